/** The calls of FastCSV as source. */
final class FastCsvSpelling implements Spelling {
  @Override
  public void write(Request request, Code code) {
    String charset = Literals.of(request.options().charset());
    String target =
        switch (FastCsvAdapter.target(request)) {
          case "stream" -> Code.OUTPUT_STREAM + ", " + charset;
          case "path" -> Code.PATH + ", " + charset;
          default -> Code.WRITER;
        };
    code.imports("de.siegmar.fastcsv.writer.*");
    code.add(
        "try (var writer = %s.build(%s)) {",
        Calls.chain("CsvWriter.builder()", b -> FastCsvAdapter.configure(request.options(), b)),
        target);
    code.eachRecord(
        request,
        request.way().equals("fields")
            ? "{ var record = writer.writeRecord(); for (String field : %s)"
                + " record.writeField(field); record.endRecord(); }"
            : "writer.writeRecord(%s);");
    code.add("}");
  }

  @Override
  public void read(Request request, Code code) {
    code.imports("de.siegmar.fastcsv.reader.*");
    FastCsvReading.spell(request, code);
  }
}
