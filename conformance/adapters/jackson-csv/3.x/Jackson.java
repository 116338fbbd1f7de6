import java.util.Map;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvParser;
import tools.jackson.dataformat.csv.CsvReadFeature;
import tools.jackson.dataformat.csv.CsvSchema;
import tools.jackson.dataformat.csv.CsvWriteFeature;

/** The calls in which Jackson 3 differs from Jackson 2. Features are keyed by constant name. */
final class Jackson {
  static final Class<?> WRITE_FEATURES = CsvWriteFeature.class;
  static final Class<?> READ_FEATURES = CsvReadFeature.class;

  /** A field is bound in the middle of a file, so tokens do follow it. */
  private final CsvMapper mapper =
      CsvMapper.builder().disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS).build();

  ObjectWriter writer(Map<String, Boolean> features, CsvSchema schema) {
    ObjectWriter writer = mapper.writer(schema);
    for (var entry : features.entrySet()) {
      var feature = CsvWriteFeature.valueOf(entry.getKey());
      writer = entry.getValue() ? writer.with(feature) : writer.without(feature);
    }
    return writer;
  }

  CsvParser parser(Map<String, Boolean> features, CsvSchema schema, Object source) {
    ObjectReader reader = mapper.reader(schema);
    for (var entry : features.entrySet()) {
      var feature = CsvReadFeature.valueOf(entry.getKey());
      reader = entry.getValue() ? reader.with(feature) : reader.without(feature);
    }
    return (CsvParser) Api.call(reader, "createParser", source);
  }

  /** {@link #writer} as an expression. */
  static String spellWriter(
      Request request, Code code, Map<String, Boolean> features, String schema) {
    return spellFeatures("new CsvMapper().writer(" + schema + ")", WRITE_FEATURES, features);
  }

  /** Declares "parser" as {@link #parser} makes it, and returns the variable for its mapper. */
  static String spellParser(
      Request request, Code code, Map<String, Boolean> features, String schema, String source) {
    code.imports(DeserializationFeature.class.getName());
    String mapper =
        code.constant(
            "mapper",
            "CsvMapper.builder().disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS).build()");
    String reader = spellFeatures(mapper + ".reader(" + schema + ")", READ_FEATURES, features);
    code.add("var parser = (CsvParser) %s.createParser(%s);", reader, source);
    return mapper;
  }

  private static String spellFeatures(String start, Class<?> type, Map<String, Boolean> features) {
    return Calls.chain(
        start,
        calls ->
            features.forEach(
                (name, on) -> calls.call(on ? "with" : "without", new Calls.Constant(type, name))));
  }

  <T> T value(CsvParser parser, Class<T> type) {
    return mapper.readValue(parser, type);
  }
}
