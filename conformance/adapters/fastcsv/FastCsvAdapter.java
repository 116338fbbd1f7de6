import de.siegmar.fastcsv.reader.CommentStrategy;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategies;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;

final class FastCsvAdapter implements Adapter {
  public static void main(String[] args) throws Exception {
    Protocol.serve(new FastCsvAdapter());
  }

  @Override
  public String hello() {
    return """
    {"name": "fastcsv", "can": ["write", "read", "chunks"],
     "values": "text", "nulls": false,
     "options": {
       "delimiter": {"default": ",", "takes": "char"},
       "newline": {"default": "\\r\\n", "takes": ["\\r\\n", "\\n", "\\r"]},
       "quote": {"default": "\\"", "takes": "char"},
       "header": {"default": false, "takes": [false, true]},
       "quoting": {"default": "minimal", "takes": ["minimal", "all"]},
       "comment": {"default": null, "takes": "char"},
       "skipEmptyLines": {"default": true, "takes": [true, false]},
       "bufferSize": {"default": 8192, "takes": [8192, 16]}}}
    """;
  }

  @Override
  public Class<?> library() {
    return CsvReader.class;
  }

  @Override
  public Reply write(Request request) throws IOException {
    Settings given = request.options();
    var builder = CsvWriter.builder();
    given.character("delimiter").ifPresent(builder::fieldSeparator);
    given.string("newline").map(LineDelimiter::of).ifPresent(builder::lineDelimiter);
    given.character("quote").ifPresent(builder::quoteCharacter);
    given.character("comment").ifPresent(builder::commentCharacter);
    given.number("bufferSize").ifPresent(builder::bufferSize);
    if (given.quoteAll().orElse(false)) {
      builder.quoteStrategy(QuoteStrategies.ALWAYS);
    }
    var out = new StringWriter();
    try (CsvWriter writer = builder.build(out)) {
      if (given.header()) {
        writer.writeRecord(request.columns());
      }
      request.rows().forEach(writer::writeRecord);
    }
    return Reply.file(out.toString());
  }

  @Override
  public Reply read(Request request) throws IOException {
    Settings given = request.options();
    var builder = CsvReader.builder();
    given.character("delimiter").ifPresent(builder::fieldSeparator);
    given.character("quote").ifPresent(builder::quoteCharacter);
    given
        .character("comment")
        .ifPresent(mark -> builder.commentCharacter(mark).commentStrategy(CommentStrategy.SKIP));
    given.flag("skipEmptyLines").ifPresent(builder::skipEmptyLines);
    try (CsvReader<? extends CsvRecord> reader =
        given.header()
            ? builder.ofNamedCsvRecord(request.reader())
            : builder.ofCsvRecord(request.reader())) {
      List<? extends CsvRecord> records = reader.stream().toList();
      return Reply.rows(records.stream().map(CsvRecord::getFields).toList())
          .columns(names(records));
    }
  }

  /** Only a record gives the names, and that of an empty line does not. Null if none does. */
  private static List<String> names(List<? extends CsvRecord> records) {
    for (CsvRecord record : records) {
      if (record instanceof NamedCsvRecord named && !named.getHeader().isEmpty()) {
        return named.getHeader();
      }
    }
    return null;
  }
}
