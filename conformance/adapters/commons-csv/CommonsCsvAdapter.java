import java.io.IOException;
import java.io.StringWriter;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.csv.QuoteMode;

@SuppressWarnings("deprecation") // Builder.get() replaces build(), but only from 1.13.
final class CommonsCsvAdapter implements Adapter {
  public static void main(String[] args) throws Exception {
    Protocol.serve(new CommonsCsvAdapter());
  }

  @Override
  public String hello() {
    return """
    {"name": "commons-csv", "can": ["write", "read", "chunks"],
     "values": "text", "nulls": true, "escapes": "c",
     "options": {
       "delimiter": {"default": ",", "takes": "string"},
       "newline": {"default": "\\r\\n", "takes": ["\\r\\n", "\\n", "\\r"]},
       "quote": {"default": "\\"", "takes": "char"},
       "escape": {"default": null, "takes": "char"},
       "null": {"default": null, "takes": "string"},
       "header": {"default": false, "takes": [false, true]},
       "quoting": {"default": "minimal", "takes": ["minimal", "all"]},
       "comment": {"default": null, "takes": "char"},
       "trim": {"default": false, "takes": [false, true]},
       "ignoreSurroundingSpaces": {"default": false, "takes": [false, true]},
       "ignoreEmptyLines": {"default": true, "takes": [true, false]}}}
    """;
  }

  @Override
  public Class<?> library() {
    return CSVFormat.class;
  }

  @Override
  public Reply write(Request request) throws IOException {
    CSVFormat.Builder format = format(request.options());
    if (request.options().header()) {
      format.setHeader(request.columns());
    }
    var out = new StringWriter();
    try (var printer = new CSVPrinter(out, format.build())) {
      for (Object[] row : request.rows()) {
        printer.printRecord(row);
      }
    }
    return Reply.file(out.toString());
  }

  @Override
  public Reply read(Request request) throws IOException {
    CSVFormat.Builder format = format(request.options());
    boolean header = request.options().header();
    if (header) {
      format.setHeader().setSkipHeaderRecord(true);
    }
    try (CSVParser parser = format.build().parse(request.reader())) {
      return Reply.rows(parser.getRecords().stream().map(CSVRecord::toList).toList())
          .columns(header ? parser.getHeaderNames() : null);
    }
  }

  private static CSVFormat.Builder format(Settings given) {
    CSVFormat.Builder format = CSVFormat.DEFAULT.builder();
    given.string("delimiter").ifPresent(format::setDelimiter);
    given.string("newline").ifPresent(format::setRecordSeparator);
    given.character("quote").ifPresent(format::setQuote);
    given.character("escape").ifPresent(format::setEscape);
    given.string("null").ifPresent(format::setNullString);
    given
        .quoteAll()
        .ifPresent(all -> format.setQuoteMode(all ? QuoteMode.ALL_NON_NULL : QuoteMode.MINIMAL));
    given.character("comment").ifPresent(format::setCommentMarker);
    given.flag("trim").ifPresent(format::setTrim);
    given.flag("ignoreSurroundingSpaces").ifPresent(format::setIgnoreSurroundingSpaces);
    given.flag("ignoreEmptyLines").ifPresent(format::setIgnoreEmptyLines);
    return format;
  }
}
