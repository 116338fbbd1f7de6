import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.CsvWriter.CsvWriterBuilder;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategies;
import java.io.IOException;
import java.io.OutputStream;
import java.util.stream.Stream;

final class FastCsvAdapter implements Adapter {
  private static final boolean HAS_STREAMS =
      Api.has(CsvWriterBuilder.class, "build", OutputStream.class);

  public static void main(String[] args) throws Exception {
    Protocol.serve(new FastCsvAdapter());
  }

  @Override
  public Hello hello() {
    var hello =
        new Hello(
            """
            {"name": "fastcsv", "can": ["write", "read", "settings", "script", "chunks"],
             "values": "text", "nulls": false,
             "options": {
               "delimiter": {"default": ",", "takes": "char", "native": "fieldSeparator"},
               "newline": {"default": "\\r\\n", "takes": ["\\r\\n", "\\n", "\\r"],
                           "native": "lineDelimiter"},
               "quote": {"default": "\\"", "takes": "char", "native": "quoteCharacter"},
               "header": {"default": false, "takes": [false, true]},
               "quoting": {"default": "minimal", "takes": ["minimal", "all"], "native": "quoteStrategy"},
               "comment": {"default": null, "takes": "char", "native": "commentCharacter"}},
             "ways": {"write": ["writer", "path"], "read": ["reader", "string", "path"]},
             "untested": ["long delimiters, which only the reader takes", "comments as records",
                          "skipping lines or uneven records", "callbacks", "lowered limits"]}
            """);
    if (Api.has(CsvWriterBuilder.class, "bufferSize")) {
      hello.option("bufferSize", "bufferSize", Hello.Side.WRITER, 8192, 16, 0);
    }
    Object[] strategies =
        Stream.of(null, "EMPTY", "NON_EMPTY")
            .filter(name -> name == null || Api.hasConstant(QuoteStrategies.class, name))
            .toArray();
    hello
        .option("quoteStrategy", "quoteStrategy", Hello.Side.WRITER, strategies)
        .encoding("charset")
        .wayIf(HAS_STREAMS, "write", "stream")
        .wayIf(writesFields(), "write", "fields");
    FastCsvReading.declare(hello);
    return hello;
  }

  private static boolean writesFields() {
    return Stream.of(CsvWriter.class.getClasses()).anyMatch(type -> Api.has(type, "writeField"));
  }

  @Override
  public Class<?> library() {
    return CsvWriter.class;
  }

  @Override
  public Spelling spelling() {
    return new FastCsvSpelling();
  }

  @Override
  public Reply write(Request request) throws Exception {
    Settings given = request.options();
    CsvWriterBuilder builder = Calls.made(CsvWriter.builder(), calls -> configure(given, calls));
    return switch (target(request)) {
      case "stream" ->
          Output.stream(
              out -> write(request, (CsvWriter) Api.call(builder, "build", out, given.charset())));
      case "path" -> Output.path(path -> write(request, builder.build(path, given.charset())));
      default -> Output.text(request, out -> write(request, builder.build(out)));
    };
  }

  /** The way that says what is written to. In every release, a path takes an encoding. */
  static String target(Request request) {
    return request.options().isUtf8() || request.way().equals("stream") ? request.way() : "path";
  }

  private static void write(Request request, CsvWriter writer) throws IOException {
    try (writer) {
      if (request.way().equals("fields")) {
        request.records().forEach(fields -> writeFields(writer, fields));
      } else {
        request.records().forEach(writer::writeRecord);
      }
    }
  }

  private static void writeFields(CsvWriter writer, String[] fields) {
    Object record = Api.call(writer, "writeRecord");
    for (String field : fields) {
      Api.call(record, "writeField", field);
    }
    Api.call(record, "endRecord");
  }

  @Override
  public Reply read(Request request) throws Exception {
    return FastCsvReading.read(request);
  }

  static void configure(Settings given, Calls builder) {
    builder.ifGiven("fieldSeparator", given.character("delimiter"));
    builder.ifGiven("lineDelimiter", given.string("newline").map(LineDelimiter::of));
    builder.ifGiven("quoteCharacter", given.character("quote"));
    builder.ifGiven("commentCharacter", given.character("comment"));
    builder.ifGiven("bufferSize", given.number("bufferSize"));
    builder.ifGiven(
        "quoteStrategy",
        given.string("quoteStrategy").map(name -> new Calls.Constant(QuoteStrategies.class, name)));
    if (given.quoteAll().orElse(false)) {
      Unsupported.when(
          given.string("quoteStrategy").isPresent(), "quoting=all is itself a quoteStrategy");
      builder.call("quoteStrategy", new Calls.Constant(QuoteStrategies.class, "ALWAYS"));
    }
  }
}
