import java.util.List;

/** The calls of univocity-parsers as source. */
final class UnivocitySpelling implements Spelling {
  @Override
  public void write(Request request, Code code) {
    code.imports("com.univocity.parsers.csv.*");
    code.add("var writing = new CsvWriterSettings();");
    UnivocitySettings.writer(
        request.options(),
        Calls.statements(code, "writing"),
        Calls.statements(code, "writing.getFormat()"));
    if (request.way().equals("strings")) {
      code.add("var writer = new CsvWriter(writing);");
      code.add("try (var out = %s) {", Code.WRITER);
      code.eachRecord(
          request,
          "out.write(Optional.ofNullable(writer.writeRowToString(%s))"
              + ".map(line -> line + writing.getFormat().getLineSeparatorString()).orElse(\"\"));");
      code.add("}");
      return;
    }
    if (request.hasSchema()) {
      processor(code, "toText", "ObjectRowWriterProcessor");
      convert(code, "toText", request.types());
      code.add("writing.setRowWriterProcessor(toText);");
    }
    code.add(
        "var writer = new CsvWriter(%s, writing);",
        UnivocityAdapter.usesBytes(request) ? encoded(Code.OUTPUT_STREAM, request) : Code.WRITER);
    if (request.options().header()) {
      code.add("writer.writeHeaders(%s);", Literals.of(request.columns()));
    }
    if (request.way().equals("values")) {
      code.add(
          """
          for (var row : rows) {
            Arrays.stream(row).forEach(writer::addValue);
            writer.writeValuesToRow();
          }
          """);
    } else {
      code.add(
          "for (var row : rows) writer.%s(row);",
          request.hasSchema() ? "processRecord" : "writeRow");
    }
    code.add("writer.close();");
  }

  @Override
  public void read(Request request, Code code) {
    boolean pushes = request.way().equals("processor");
    code.imports("com.univocity.parsers.csv.*");
    code.add("var settings = new CsvParserSettings();");
    UnivocitySettings.parser(
        request,
        Calls.statements(code, "settings"),
        Calls.statements(code, "settings.getFormat()"));
    if (request.hasSchema() || pushes) {
      processor(code, "processor", "ObjectRowListProcessor");
      code.add("settings.setProcessor(processor);");
    }
    if (request.hasSchema() && code.isPasted()) {
      code.add(
          "for (int i = 0; i < schema.length; i++) if (schema[i] != null)"
              + " processor.convertIndexes(schema[i]).set(i);");
    } else if (request.hasSchema()) {
      convert(code, "processor", request.types());
    }
    code.add("var parser = new CsvParser(settings);");
    if (request.way().equals("each-column")) {
      eachColumn(request, code);
    } else if (request.hasSchema() || pushes) {
      code.add(
          "parser%s;", pushes ? ".parse(" + code.reader(request) + ")" : parseAll(request, code));
      code.add("%s.addAll(processor.getRows());", code.result());
    } else {
      code.add("%s.addAll(parser%s);", code.result(), parseAll(request, code));
    }
    code.names("parser.getContext().parsedHeaders()");
  }

  private static void eachColumn(Request request, Code code) {
    code.add(
        "int width = parser%s.stream().mapToInt(row -> row.length).findFirst().orElse(0);",
        parseAll(request, code));
    EachColumn.spell(
        code,
        "width",
        () -> {
          code.add("settings.selectIndexes(column);");
          code.add("var selected = new CsvParser(settings)%s;", parseAll(request, code));
        });
  }

  private static String parseAll(Request request, Code code) {
    boolean bytes = UnivocityAdapter.usesBytes(request);
    return ".parseAll(%s)"
        .formatted(bytes ? encoded(code.stream(request), request) : code.reader(request));
  }

  private static String encoded(String stream, Request request) {
    return stream + ", " + Literals.of(request.options().charset());
  }

  private static void processor(Code code, String variable, String type) {
    code.imports("com.univocity.parsers.common.processor.*");
    code.add("var %s = new %s();", variable, type);
  }

  private static void convert(Code code, String processor, List<Type> types) {
    code.imports("com.univocity.parsers.conversions.*");
    UnivocityTypes.eachConversion(
        types,
        (conversion, column) ->
            code.add("%s.convertIndexes(%s).set(%d);", processor, conversion.source(), column));
  }
}
