import com.opencsv.CSVParserBuilder;
import com.opencsv.CSVReader;
import com.opencsv.CSVReaderBuilder;
import com.opencsv.CSVReaderHeaderAware;
import com.opencsv.CSVReaderHeaderAwareBuilder;
import com.opencsv.CSVWriterBuilder;
import com.opencsv.ICSVParser;
import com.opencsv.ICSVWriter;
import com.opencsv.RFC4180ParserBuilder;
import com.opencsv.enums.CSVReaderNullFieldIndicator;
import com.opencsv.exceptions.CsvException;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

final class OpencsvAdapter implements Adapter {
  private static final Flags PARSER_FLAGS =
      new Flags(CSVParserBuilder.class, name -> Api.setter(name).replaceFirst("set", "with"))
          .with(Hello.Side.READER, false, "strictQuotes", "ignoreQuotations")
          .with(Hello.Side.READER, true, "ignoreLeadingWhiteSpace");

  public static void main(String[] args) throws Exception {
    Protocol.serve(new OpencsvAdapter());
  }

  @Override
  public Hello hello() {
    var hello =
        new Hello(
            """
            {"name": "opencsv", "can": ["write", "read", "chunks"],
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
    PARSER_FLAGS.declare(hello);
    return hello;
  }

  @Override
  public Class<?> library() {
    return CSVReader.class;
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
    Settings given = request.options();
    var builder = new CSVWriterBuilder(out);
    given.string("newline").ifPresent(builder::withLineEnd);
    if (request.way().equals("parser")) {
      Unsupported.when(given.quoteNone(), "a parser that writes cannot leave quotes out");
      return builder.withParser(parser(given)).build();
    }
    given.character("delimiter").ifPresent(builder::withSeparator);
    quote(given).ifPresent(builder::withQuoteChar);
    // With no quotes, none are doubled.
    given
        .character("escape")
        .or(() -> given.quoteNone() ? Optional.of(ICSVWriter.NO_ESCAPE_CHARACTER) : quote(given))
        .ifPresent(builder::withEscapeChar);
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
    if (given.flag("keepCarriageReturn").orElse(false)) {
      Api.call(builder, "withKeepCarriageReturn", true);
    }
    return (CSVReader) Api.call(builder, "build");
  }

  private static ICSVParser parser(Settings given) {
    return given.flag("rfc4180Parser").orElse(false) ? rfc4180Parser(given) : defaultParser(given);
  }

  /** With no escape option, this keeps its backslash, though the writer doubles quotes. */
  private static ICSVParser defaultParser(Settings given) {
    var parser = new CSVParserBuilder().withFieldAsNull(nulls(given));
    given.character("delimiter").ifPresent(parser::withSeparator);
    quote(given).ifPresent(parser::withQuoteChar);
    if (asksForDoubledQuotes(given)) {
      parser.withEscapeChar(ICSVParser.NULL_CHARACTER);
    } else {
      given.character("escape").ifPresent(parser::withEscapeChar);
    }
    PARSER_FLAGS.apply(given, parser);
    return parser.build();
  }

  private static ICSVParser rfc4180Parser(Settings given) {
    if (given.character("escape").isPresent() && !asksForDoubledQuotes(given)) {
      throw new Unsupported("RFC4180Parser has no escape character");
    }
    PARSER_FLAGS.requireDefaults(given);
    var parser = new RFC4180ParserBuilder().withFieldAsNull(nulls(given));
    given.character("delimiter").ifPresent(parser::withSeparator);
    quote(given).ifPresent(parser::withQuoteChar);
    return parser.build();
  }

  private static Optional<Character> quote(Settings given) {
    return given.quoteNone()
        ? Optional.of(ICSVWriter.NO_QUOTE_CHARACTER)
        : given.character("quote");
  }

  private static boolean asksForDoubledQuotes(Settings given) {
    Character quote = given.character("quote").orElse(ICSVParser.DEFAULT_QUOTE_CHARACTER);
    return given.isOff("escape") || given.character("escape").filter(quote::equals).isPresent();
  }

  private static CSVReaderNullFieldIndicator nulls(Settings given) {
    Optional<String> named = given.string("fieldAsNull");
    if (given.string("null").isPresent()) {
      Unsupported.when(named.isPresent(), "an empty null is itself a fieldAsNull");
      return CSVReaderNullFieldIndicator.EMPTY_SEPARATORS;
    }
    return named
        .map(CSVReaderNullFieldIndicator::valueOf)
        .orElse(ICSVParser.DEFAULT_NULL_FIELD_INDICATOR);
  }
}
