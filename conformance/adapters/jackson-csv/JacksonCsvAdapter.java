import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.SequenceWriter;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;

final class JacksonCsvAdapter implements Adapter {
  private final CsvMapper mapper = new CsvMapper();

  public static void main(String[] args) throws Exception {
    Protocol.serve(new JacksonCsvAdapter());
  }

  @Override
  public String hello() {
    return """
    {"name": "jackson-csv", "can": ["write", "read", "chunks"],
     "values": "text", "nulls": true, "escapes": "c",
     "options": {
       "delimiter": {"default": ",", "takes": "char"},
       "newline": {"default": "\\n", "takes": ["\\n", "\\r\\n", "\\r"]},
       "quote": {"default": "\\"", "takes": "char"},
       "escape": {"default": null, "takes": "char"},
       "null": {"default": null, "takes": "string"},
       "header": {"default": false, "takes": [false, true]},
       "quoting": {"default": "minimal", "takes": ["minimal", "all"]},
       "comment": {"default": null, "takes": [null, "#"]},
       "strictCheckForQuoting": {"default": false, "takes": [false, true]},
       "trimSpaces": {"default": false, "takes": [false, true]},
       "byteStreams": {"default": false, "takes": [false, true]}}}
    """;
  }

  @Override
  public Class<?> library() {
    return CsvMapper.class;
  }

  @Override
  public Reply write(Request request) throws IOException {
    Settings given = request.options();
    CsvSchema.Builder schema = schema(given);
    for (String name : request.columns()) {
      schema.addColumn(name);
    }
    ObjectWriter writer = mapper.writer(schema.build());
    if (given.quoteAll().orElse(false)) {
      writer = writer.with(CsvGenerator.Feature.ALWAYS_QUOTE_STRINGS);
    }
    if (given.flag("strictCheckForQuoting").orElse(false)) {
      writer = writer.with(CsvGenerator.Feature.STRICT_CHECK_FOR_QUOTING);
    }
    var bytes = new ByteArrayOutputStream();
    var text = new StringWriter();
    try (SequenceWriter rows =
        usesBytes(given) ? writer.writeValues(bytes) : writer.writeValues(text)) {
      rows.writeAll(request.rows());
    }
    return Reply.file(usesBytes(given) ? bytes.toByteArray() : text.toString());
  }

  @Override
  public Reply read(Request request) throws IOException {
    Settings given = request.options();
    CsvFactory factory = mapper.getFactory();
    // A parser takes this over when it is made, and ignores a later change.
    factory.configure(CsvParser.Feature.TRIM_SPACES, given.flag("trimSpaces").orElse(false));
    try (CsvParser parser =
        usesBytes(given)
            ? factory.createParser(request.textStream())
            : factory.createParser(request.reader())) {
      parser.setSchema(schema(given).build());
      Reply reply = Reply.rows(rows(parser));
      var names = new ArrayList<String>();
      parser.getSchema().forEach(column -> names.add(column.getName()));
      return reply.columns(given.header() ? names : null);
    }
  }

  /** Under a header a row is an object. Its tokens keep repeated names apart; a Map would not. */
  private static List<List<String>> rows(CsvParser parser) throws IOException {
    var rows = new ArrayList<List<String>>();
    for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
      if (token.isStructStart()) {
        rows.add(new ArrayList<>());
      } else if (token.isScalarValue()) {
        rows.get(rows.size() - 1).add(token == JsonToken.VALUE_NULL ? null : parser.getText());
      }
    }
    return rows;
  }

  /** Given byte streams, Jackson encodes and decodes UTF-8 with code of its own. */
  private static boolean usesBytes(Settings given) {
    return given.flag("byteStreams").orElse(false);
  }

  private static CsvSchema.Builder schema(Settings given) {
    CsvSchema.Builder schema = CsvSchema.builder().setUseHeader(given.header());
    given.character("delimiter").ifPresent(schema::setColumnSeparator);
    given.string("newline").ifPresent(schema::setLineSeparator);
    given.character("quote").ifPresent(schema::setQuoteChar);
    given.character("escape").ifPresent(schema::setEscapeChar);
    given.string("null").ifPresent(schema::setNullValue);
    return schema.setAllowComments(given.string("comment").isPresent());
  }
}
