import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.SequenceWriter;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;

final class JacksonCsvAdapter implements Adapter {
  private final CsvMapper mapper = new CsvMapper();

  private JacksonCsvAdapter() {
    mapper.registerModule(new JavaTimeModule());
    mapper.disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS); // Else a date is an array.
  }

  public static void main(String[] args) throws Exception {
    Protocol.serve(new JacksonCsvAdapter());
  }

  @Override
  public String hello() {
    return """
    {"name": "jackson-csv", "can": ["write", "read", "chunks"],
     "values": "text", "nulls": true, "escapes": "c",
     "types": ["binary", "bool", "int32", "int64", "float32", "float64", "decimal",
               "date", "timestamp", "timestamptz"],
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
    ObjectWriter writer = mapper.writer(schema(given, request.columns()));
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
      rows.writeAll(request.hasSchema() ? request.typedRows() : request.rows());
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
      // Given names, Jackson would skip the header and not read it.
      boolean named = request.hasSchema() && !given.header();
      parser.setSchema(named ? schema(given, request.columns()) : schema(given));
      Reply reply = Reply.rows(rows(parser, request.hasSchema() ? request.types() : List.of()));
      var names = new ArrayList<String>();
      parser.getSchema().forEach(column -> names.add(column.getName()));
      return reply.columns(given.header() ? names : null);
    }
  }

  /** Under a header a row is an object. Its tokens keep repeated names apart; a Map would not. */
  private List<List<Object>> rows(CsvParser parser, List<Type> types) throws IOException {
    var rows = new ArrayList<List<Object>>();
    var row = new ArrayList<Object>();
    for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
      if (token.isStructStart()) {
        row = new ArrayList<>();
        rows.add(row);
      } else if (token.isScalarValue() && row.size() < types.size()) {
        row.add(mapper.readValue(parser, types.get(row.size()).kind().javaClass));
      } else if (token.isScalarValue()) {
        row.add(token == JsonToken.VALUE_NULL ? null : parser.getText());
      }
    }
    return rows;
  }

  /** Given byte streams, Jackson encodes and decodes UTF-8 with code of its own. */
  private static boolean usesBytes(Settings given) {
    return given.flag("byteStreams").orElse(false);
  }

  private static CsvSchema schema(Settings given, String... columns) {
    CsvSchema.Builder schema = CsvSchema.builder().setUseHeader(given.header());
    for (String name : columns) {
      schema.addColumn(name);
    }
    given.character("delimiter").ifPresent(schema::setColumnSeparator);
    given.string("newline").ifPresent(schema::setLineSeparator);
    given.character("quote").ifPresent(schema::setQuoteChar);
    given.character("escape").ifPresent(schema::setEscapeChar);
    given.string("null").ifPresent(schema::setNullValue);
    return schema.setAllowComments(given.string("comment").isPresent()).build();
  }
}
