import com.opencsv.CSVParserBuilder;
import com.opencsv.CSVReader;
import com.opencsv.CSVReaderBuilder;
import com.opencsv.CSVWriterBuilder;
import com.opencsv.ICSVParser;
import com.opencsv.ICSVWriter;
import com.opencsv.RFC4180ParserBuilder;
import com.opencsv.enums.CSVReaderNullFieldIndicator;
import com.opencsv.exceptions.CsvException;
import java.io.IOException;
import java.io.StringWriter;

final class OpencsvAdapter implements Adapter {
  public static void main(String[] args) throws Exception {
    Protocol.serve(new OpencsvAdapter());
  }

  @Override
  public String hello() {
    return """
    {"name": "opencsv", "can": ["write", "read", "chunks"],
     "values": "text", "nulls": true, "escapes": "anywhere",
     "options": {
       "delimiter": {"default": ",", "takes": "char"},
       "newline": {"default": "\\n", "takes": ["\\n", "\\r\\n", "\\r"]},
       "quote": {"default": "\\"", "takes": "char"},
       "escape": {"default": null, "takes": "char"},
       "null": {"default": null, "takes": [null, ""]},
       "header": {"default": false, "takes": [false, true]},
       "quoting": {"default": "all", "takes": ["all", "minimal"]},
       "rfc4180Parser": {"default": false, "takes": [false, true]},
       "keepCarriageReturn": {"default": false, "takes": [false, true]}}}
    """;
  }

  @Override
  public Class<?> library() {
    return CSVReader.class;
  }

  @Override
  public Reply write(Request request) throws IOException {
    Settings given = request.options();
    var out = new StringWriter();
    var builder = new CSVWriterBuilder(out);
    given.character("delimiter").ifPresent(builder::withSeparator);
    given.string("newline").ifPresent(builder::withLineEnd);
    given.character("quote").ifPresent(builder::withQuoteChar);
    given.character("escape").or(() -> given.character("quote")).ifPresent(builder::withEscapeChar);
    boolean quoteAll = given.quoteAll().orElse(true);
    try (ICSVWriter writer = builder.build()) {
      if (given.header()) {
        writer.writeNext(request.columns(), quoteAll);
      }
      request.rows().forEach(row -> writer.writeNext(row, quoteAll));
    }
    return Reply.file(out.toString());
  }

  @Override
  public Reply read(Request request) throws IOException, CsvException {
    Settings given = request.options();
    var builder = new CSVReaderBuilder(request.reader());
    builder.withCSVParser(
        given.flag("rfc4180Parser").orElse(false) ? rfc4180Parser(given) : defaultParser(given));
    given.flag("keepCarriageReturn").ifPresent(builder::withKeepCarriageReturn);
    try (CSVReader reader = builder.build()) {
      String[] names = given.header() ? reader.readNext() : null;
      return Reply.rows(reader.readAll()).columns(names);
    }
  }

  /** With no escape option, this keeps its backslash, though the writer doubles quotes. */
  private static ICSVParser defaultParser(Settings given) {
    var parser = new CSVParserBuilder().withFieldAsNull(nulls(given));
    given.character("delimiter").ifPresent(parser::withSeparator);
    given.character("quote").ifPresent(parser::withQuoteChar);
    if (asksForDoubledQuotes(given)) {
      parser.withEscapeChar(ICSVParser.NULL_CHARACTER);
    } else {
      given.character("escape").ifPresent(parser::withEscapeChar);
    }
    return parser.build();
  }

  private static ICSVParser rfc4180Parser(Settings given) {
    if (given.character("escape").isPresent() && !asksForDoubledQuotes(given)) {
      throw new Unsupported("RFC4180Parser has no escape character");
    }
    var parser = new RFC4180ParserBuilder().withFieldAsNull(nulls(given));
    given.character("delimiter").ifPresent(parser::withSeparator);
    given.character("quote").ifPresent(parser::withQuoteChar);
    return parser.build();
  }

  private static boolean asksForDoubledQuotes(Settings given) {
    Character quote = given.character("quote").orElse(ICSVParser.DEFAULT_QUOTE_CHARACTER);
    return given.isOff("escape") || given.character("escape").filter(quote::equals).isPresent();
  }

  private static CSVReaderNullFieldIndicator nulls(Settings given) {
    return given.string("null").isPresent()
        ? CSVReaderNullFieldIndicator.EMPTY_SEPARATORS
        : ICSVParser.DEFAULT_NULL_FIELD_INDICATOR;
  }
}
