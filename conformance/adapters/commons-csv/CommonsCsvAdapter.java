import java.io.IOException;
import java.io.StringReader;
import java.io.Writer;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.csv.QuoteMode;

@SuppressWarnings("deprecation") // Builder.get() replaces build(), but only from 1.13.
final class CommonsCsvAdapter implements Adapter {
  private static final Flags FLAGS =
      new Flags(CSVFormat.Builder.class, Api::setter)
          .with(Hello.Side.BOTH, false, "trim", "trailingDelimiter", "allowMissingColumnNames")
          .with(Hello.Side.READER, true, "ignoreEmptyLines")
          .with(Hello.Side.READER, false, "ignoreSurroundingSpaces", "ignoreHeaderCase")
          .with(Hello.Side.READER, false, "lenientEof", "trailingData");

  public static void main(String[] args) throws Exception {
    Protocol.serve(new CommonsCsvAdapter());
  }

  @Override
  public Hello hello() {
    var hello =
        new Hello(
            """
            {"name": "commons-csv", "can": ["write", "read", "chunks"],
             "values": "text", "nulls": true, "escapes": "c",
             "options": {
               "delimiter": {"default": ",", "takes": "string", "native": "setDelimiter"},
               "newline": {"default": "\\r\\n", "takes": ["\\r\\n", "\\n", "\\r"],
                           "native": "setRecordSeparator"},
               "quote": {"default": "\\"", "takes": "char", "native": "setQuote"},
               "escape": {"default": null, "takes": "char", "native": "setEscape"},
               "null": {"default": null, "takes": "string", "native": "setNullString"},
               "header": {"default": false, "takes": [false, true], "native": "setHeader"},
               "quoting": {"default": "minimal", "takes": ["minimal", "all", "none"],
                           "native": "setQuoteMode"},
               "comment": {"default": null, "takes": "char", "native": "setCommentMarker"},
               "quoteMode": {"default": "MINIMAL", "takes": ["MINIMAL", "ALL_NON_NULL", "NONE"],
                             "native": "setQuoteMode"}},
             "ways": {"write": ["writer", "path", "reader-values", "format"],
                      "read": ["reader", "string", "stream", "path", "by-name"]},
             "untested": ["predefined formats other than DEFAULT", "JDBC result sets", "writing comments",
                          "values as InputStreams", "maxRows", "refusing repeated names"]}
            """);
    FLAGS.declare(hello);
    return hello.encoding("charset");
  }

  @Override
  public Class<?> library() {
    return CSVFormat.class;
  }

  @Override
  public Reply write(Request request) throws Exception {
    Settings given = request.options();
    CSVFormat.Builder builder = format(given);
    if (request.way().equals("format")) {
      return Output.text(request, out -> formatEach(request, builder.build(), out));
    }
    CSVFormat format = (given.header() ? builder.setHeader(request.columns()) : builder).build();
    // Only a path takes an encoding.
    return request.way().equals("path") || !given.isUtf8()
        ? Output.path(path -> print(request, format.print(path, given.charset())))
        : Output.text(request, out -> print(request, new CSVPrinter(out, format)));
  }

  private static void print(Request request, CSVPrinter printer) throws IOException {
    boolean asReaders = request.way().equals("reader-values");
    try (printer) {
      for (String[] row : request.rows()) {
        printer.printRecord(asReaders ? readers(row) : row);
      }
    }
  }

  private static Object[] readers(String[] row) {
    return Arrays.stream(row).map(text -> text == null ? null : new StringReader(text)).toArray();
  }

  private static void formatEach(Request request, CSVFormat format, Writer out) throws IOException {
    for (Object[] record : request.records()) {
      out.append(format.format(record)).append(format.getRecordSeparator());
    }
  }

  @Override
  public Reply read(Request request) throws Exception {
    Settings given = request.options();
    CSVFormat.Builder builder = format(given);
    if (given.header()) {
      builder.setHeader().setSkipHeaderRecord(true);
    } else if (request.way().equals("by-name")) {
      builder.setHeader(request.columns());
    }
    CSVFormat format = builder.build();
    Charset charset = given.charset();
    return switch (request.way()) {
      case "string" -> rows(request, CSVParser.parse(request.string(), format));
      case "path" ->
          request.fromPath(path -> rows(request, CSVParser.parse(path, charset, format)));
      default ->
          rows(
              request,
              request.way().equals("stream") || !given.isUtf8()
                  ? CSVParser.parse(request.stream(), charset, format)
                  : format.parse(request.reader()));
    };
  }

  private static Reply rows(Request request, CSVParser parser) throws IOException {
    try (parser) {
      List<String> names = parser.getHeaderNames();
      List<List<String>> rows =
          request.way().equals("by-name")
              ? parser.stream().map(row -> byName(row, names)).toList()
              : parser.getRecords().stream().map(CSVRecord::toList).toList();
      return Reply.rows(rows).columns(request.options().header() ? names : null);
    }
  }

  /** A field beyond the header has no name, so it is taken by its position. */
  private static List<String> byName(CSVRecord row, List<String> names) {
    return IntStream.range(0, row.size())
        .mapToObj(i -> i < names.size() ? row.get(names.get(i)) : row.get(i))
        .toList();
  }

  private static CSVFormat.Builder format(Settings given) {
    CSVFormat.Builder format = CSVFormat.DEFAULT.builder();
    given.string("delimiter").ifPresent(format::setDelimiter);
    given.string("newline").ifPresent(format::setRecordSeparator);
    given.character("quote").ifPresent(format::setQuote);
    given.character("escape").ifPresent(format::setEscape);
    given.string("null").ifPresent(format::setNullString);
    given.character("comment").ifPresent(format::setCommentMarker);
    given.string("quoteMode").ifPresent(mode -> Api.choose(format, "setQuoteMode", mode));
    if (given.quoteAll().orElse(false)) {
      Unsupported.when(
          !given.string("quoteMode").orElse("MINIMAL").equals("MINIMAL"),
          "quoting=all is itself a quoteMode");
      format.setQuoteMode(QuoteMode.ALL);
    }
    if (given.quoteNone()) {
      format.setQuote(null); // Under QuoteMode.NONE, the parser would still heed quotes.
    }
    FLAGS.apply(given, format);
    return format;
  }
}
