/** The calls of opencsv as source. */
final class OpencsvSpelling implements Spelling {
  @Override
  public void write(Request request, Code code) {
    Settings given = request.options();
    code.imports("com.opencsv.*");
    String builder =
        Calls.chain(
            "new CSVWriterBuilder(" + Code.WRITER + ")",
            calls -> OpencsvSettings.writer(request, calls));
    if (request.way().equals("parser")) {
      builder += ".withParser(" + parser(given, code) + ")";
    }
    code.add("try (var writer = %s.build()) {", builder);
    code.eachRecord(request, "writer.writeNext(%s, " + given.quoteAll().orElse(true) + ");");
    code.add("}");
  }

  @Override
  public void read(Request request, Code code) {
    boolean header = request.options().header();
    String rows = code.result();
    code.imports("com.opencsv.*");
    code.add("try (var reader = %s) {", reader("CSVReaderBuilder", request, code));
    if (header) {
      code.add("String[] names = reader.readNext();");
    }
    if (request.way().equals("iterator")) {
      code.add("reader.forEach(%s::add);", rows);
    } else if (request.way().equals("peek")) {
      code.add("while (reader.peek() != null) %s.add(reader.readNext());", rows);
    } else if (request.way().equals("maps") && header) {
      code.add(
          """
          var maps = (CSVReaderHeaderAware) %s;
          for (Map<String, String> map; (map = maps.readMap()) != null; ) %s.add(Arrays.stream(names).map(map::get).toArray());
          """,
          reader("CSVReaderHeaderAwareBuilder", request, code), rows);
    } else {
      code.add("%s.addAll(reader.readAll());", rows);
    }
    code.names("names");
    code.add("}");
  }

  private static String reader(String builder, Request request, Code code) {
    Settings given = request.options();
    String start =
        "new %s(%s).withCSVParser(%s)"
            .formatted(builder, code.reader(request), parser(given, code));
    return Calls.chain(start, calls -> OpencsvSettings.reader(given, calls)) + ".build()";
  }

  /** A parser has state, so each use gets its own. */
  private static String parser(Settings given, Code code) {
    String builder = "new " + Literals.name(OpencsvSettings.parserBuilder(given)) + "()";
    if (OpencsvSettings.nulls(given).isPresent()) {
      code.imports("com.opencsv.enums.*");
    }
    return Calls.chain(builder, calls -> OpencsvSettings.parser(given, calls)) + ".build()";
  }
}
