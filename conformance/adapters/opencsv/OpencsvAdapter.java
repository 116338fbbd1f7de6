import com.opencsv.CSVReader;
import com.opencsv.CSVReaderBuilder;
import com.opencsv.CSVReaderHeaderAware;
import com.opencsv.CSVReaderHeaderAwareBuilder;
import com.opencsv.CSVWriterBuilder;
import com.opencsv.ICSVParser;
import com.opencsv.ICSVWriter;
import com.opencsv.exceptions.CsvException;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

final class OpencsvAdapter implements Adapter {
  public static void main(String[] args) throws Exception {
    Protocol.serve(new OpencsvAdapter());
  }

  @Override
  public Hello hello() {
    var hello =
        new Hello(
            """
            {"name": "opencsv", "can": ["write", "read", "settings", "script", "chunks"],
             "values": "text", "nulls": true, "escapes": "anywhere",
             "options": {
               "delimiter": {"default": ",", "takes": "char", "native": "withSeparator"},
               "newline": {"default": "\\n", "takes": ["\\n", "\\r\\n", "\\r"], "native": "withLineEnd"},
               "quote": {"default": "\\"", "takes": "char", "native": "withQuoteChar"},
               "escape": {"default": null, "takes": "char", "native": "withEscapeChar"},
               "null": {"default": null, "takes": [null, ""], "native": "withFieldAsNull"},
               "header": {"default": false, "takes": [false, true]},
               "quoting": {"default": "all", "takes": ["all", "minimal", "none"],
                           "native": "applyQuotesToAll"},
               "rfc4180Parser": {"default": false, "takes": [false, true], "native": "RFC4180Parser"},
               "fieldAsNull": {"default": null, "takes": [null, "EMPTY_QUOTES", "BOTH"],
                               "native": "withFieldAsNull"},
               "keepCarriageReturn": {"default": false, "takes": [false, true], "side": "reader",
                                      "native": "withKeepCarriageReturn"}},
             "ways": {"write": ["writer", "parser"], "read": ["all", "iterator", "peek", "maps"]},
             "untested": ["beans", "JDBC result sets", "skipping lines", "validators and row processors",
                          "multilineLimit", "verifyReader"]}
            """);
    OpencsvSettings.PARSER_FLAGS.declare(hello);
    return hello;
  }

  @Override
  public Class<?> library() {
    return CSVReader.class;
  }

  @Override
  public Spelling spelling() {
    return new OpencsvSpelling();
  }

  @Override
  public Reply write(Request request) throws Exception {
    boolean quoteAll = request.options().quoteAll().orElse(true);
    return Output.text(
        request,
        out -> {
          try (ICSVWriter writer = writer(request, out)) {
            request.records().forEach(record -> writer.writeNext(record, quoteAll));
          }
        });
  }

  private static ICSVWriter writer(Request request, Writer out) {
    var builder =
        Calls.made(new CSVWriterBuilder(out), calls -> OpencsvSettings.writer(request, calls));
    if (request.way().equals("parser")) {
      builder.withParser(parser(request.options()));
    }
    return builder.build();
  }

  @Override
  public Reply read(Request request) throws IOException, CsvException {
    boolean header = request.options().header();
    try (CSVReader reader = open(request, new CSVReaderBuilder(request.reader()))) {
      String[] names = header ? reader.readNext() : null;
      List<?> rows =
          switch (request.way()) {
            case "iterator" -> iterated(reader);
            case "peek" -> peeked(reader);
            case "maps" ->
                header ? byName(request, names) : reader.readAll(); // Keys need a header.
            default -> reader.readAll();
          };
      return Reply.rows(rows).columns(names);
    }
  }

  private static List<String[]> iterated(CSVReader reader) {
    var rows = new ArrayList<String[]>();
    reader.forEach(rows::add);
    return rows;
  }

  private static List<String[]> peeked(CSVReader reader) throws IOException, CsvException {
    var rows = new ArrayList<String[]>();
    while (reader.peek() != null) {
      rows.add(reader.readNext());
    }
    return rows;
  }

  /** This reader does not tell the order of its names, so they come from a plain one. */
  private static List<Object[]> byName(Request request, String[] names)
      throws IOException, CsvException {
    var rows = new ArrayList<Object[]>();
    var builder = new CSVReaderHeaderAwareBuilder(request.reader());
    try (var reader = (CSVReaderHeaderAware) open(request, builder)) {
      for (var map = reader.readMap(); map != null; map = reader.readMap()) {
        rows.add(Arrays.stream(names).map(map::get).toArray());
      }
    }
    return rows;
  }

  /** The two builders have the same methods, but not from a common class in every release. */
  private static CSVReader open(Request request, Object builder) {
    Settings given = request.options();
    Api.call(builder, "withCSVParser", parser(given));
    OpencsvSettings.reader(given, Calls.on(builder));
    return (CSVReader) Api.call(builder, "build");
  }

  private static ICSVParser parser(Settings given) {
    Object builder = Api.create(OpencsvSettings.parserBuilder(given));
    OpencsvSettings.parser(given, Calls.on(builder));
    return (ICSVParser) Api.call(builder, "build");
  }
}
