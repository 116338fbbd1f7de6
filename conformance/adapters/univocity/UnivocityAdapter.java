import com.univocity.parsers.common.processor.ObjectRowListProcessor;
import com.univocity.parsers.common.processor.ObjectRowWriterProcessor;
import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import com.univocity.parsers.csv.CsvWriter;
import com.univocity.parsers.csv.CsvWriterSettings;
import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.List;

final class UnivocityAdapter implements Adapter {
  public static void main(String[] args) throws Exception {
    Protocol.serve(new UnivocityAdapter());
  }

  @Override
  public Hello hello() {
    var hello =
        new Hello(
            """
            {"name": "univocity", "can": ["write", "read", "settings", "script", "chunks", "infer"],
             "values": "text", "nulls": true, "escapes": "quoted",
             "types": ["bool", "int32", "int64", "float32", "float64", "decimal"],
             "options": {
               "delimiter": {"default": ",", "takes": "string", "native": "setDelimiter"},
               "newline": {"default": "\\n", "takes": "string", "native": "setLineSeparator"},
               "quote": {"default": "\\"", "takes": "char", "native": "setQuote"},
               "escape": {"default": null, "takes": "char", "native": "setQuoteEscape"},
               "header": {"default": false, "takes": [false, true],
                          "native": "setHeaderExtractionEnabled"},
               "quoting": {"default": "minimal", "takes": ["minimal", "all"],
                           "native": "setQuoteAllFields"},
               "comment": {"default": "#", "takes": "char", "native": "setComment"},
               "trimValues": {"default": true, "takes": [true, false]},
               "emptyValue": {"default": null, "takes": [null, ""]},
               "charToEscapeQuoteEscaping": {"default": null, "takes": [null, "\\\\"]},
               "maxCharsPerColumn": {"default": 4096, "takes": [4096, -1]},
               "maxColumns": {"default": 512, "takes": [512, 20000]},
               "inputBufferSize": {"default": 1048576, "takes": [1048576, 16], "side": "reader"},
               "detectFormatAutomatically": {"default": false, "takes": [false, true], "typed": true,
                                             "side": "reader"}},
             "ways": {"write": ["writer", "stream", "values", "strings"],
                      "read": ["reader", "stream", "processor", "thread", "each-column"]},
             "untested": ["beans and maps", "nullValue", "keeping quotes or escapes", "skipping lines",
                          "quotation triggers", "each column alone, above 64 columns"]}
            """);
    UnivocitySettings.declare(hello);
    return hello.encoding("encoding");
  }

  @Override
  public Class<?> library() {
    return CsvParser.class;
  }

  @Override
  public Spelling spelling() {
    return new UnivocitySpelling();
  }

  @Override
  public Reply write(Request request) throws Exception {
    Settings given = request.options();
    CsvWriterSettings settings = UnivocitySettings.writer(given);
    if (request.hasSchema()) {
      Unsupported.when(
          List.of("values", "strings").contains(request.way()), "this way takes only strings");
      settings.setRowWriterProcessor(
          UnivocityTypes.converting(new ObjectRowWriterProcessor(), request.types()));
    }
    if (request.way().equals("strings")) {
      return Output.text(request, out -> writeStrings(request, settings, out));
    }
    return usesBytes(request)
        ? Output.stream(out -> write(request, new CsvWriter(out, given.charset(), settings)))
        : Output.text(request, out -> write(request, new CsvWriter(out, settings)));
  }

  private static void write(Request request, CsvWriter writer) {
    if (request.options().header()) {
      writer.writeHeaders(request.columns());
    }
    if (request.hasSchema()) {
      request.typedRows().forEach(writer::processRecord);
    } else if (request.way().equals("values")) {
      for (String[] row : request.rows()) {
        Arrays.stream(row).forEach(writer::addValue);
        writer.writeValuesToRow();
      }
    } else {
      request.rows().forEach(writer::writeRow);
    }
    writer.close();
  }

  private static void writeStrings(Request request, CsvWriterSettings settings, Writer out)
      throws IOException {
    var writer = new CsvWriter(settings);
    String newline = settings.getFormat().getLineSeparatorString();
    for (String[] row : request.records()) {
      String line = writer.writeRowToString(row);
      if (line != null) {
        out.append(line).append(newline);
      }
    }
  }

  @Override
  public Reply read(Request request) throws Exception {
    CsvParserSettings settings = UnivocitySettings.parser(request);
    var processor = new ObjectRowListProcessor();
    boolean pushes = request.way().equals("processor");
    if (request.hasSchema()) {
      UnivocityTypes.converting(processor, request.types());
    }
    if (request.hasSchema() || pushes) {
      settings.setProcessor(processor);
    }
    var parser = new CsvParser(settings);
    List<? extends Object[]> rows;
    if (pushes) {
      parser.parse(request.reader());
      rows = processor.getRows();
    } else {
      List<String[]> strings = parseAll(request, parser);
      rows = request.hasSchema() ? processor.getRows() : strings;
    }
    // Not headers(), which gives the keys for looking up a column and not the file's own names.
    return Reply.rows(request.way().equals("each-column") ? eachColumn(request, rows) : rows)
        .columns(request.options().header() ? parser.getContext().parsedHeaders() : null);
  }

  private static List<String[]> parseAll(Request request, CsvParser parser) {
    return usesBytes(request)
        ? parser.parseAll(request.stream(), request.options().charset())
        : parser.parseAll(request.reader());
  }

  /** A selected field that a row lacks is null, so only the whole rows show an uneven table. */
  private static List<?> eachColumn(Request request, List<? extends Object[]> whole)
      throws Exception {
    Unsupported.when(request.hasSchema(), "this way gives only strings");
    int width = whole.isEmpty() ? 0 : whole.get(0).length;
    Unsupported.when(
        whole.stream().anyMatch(row -> row.length != width), "this way fills up short rows");
    return EachColumn.read(
        width,
        column -> {
          CsvParserSettings settings = UnivocitySettings.parser(request);
          settings.selectIndexes(column);
          return parseAll(request, new CsvParser(settings));
        });
  }

  /** Only a stream takes an encoding. */
  static boolean usesBytes(Request request) {
    return request.way().equals("stream") || !request.options().isUtf8();
  }

  /** The lines after the first dump every setting. */
  @Override
  public String describe(Exception refusal) {
    return refusal.toString().lines().findFirst().orElseThrow();
  }
}
