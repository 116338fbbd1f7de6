import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import java.io.IOException;
import java.time.temporal.Temporal;
import java.util.Map;

/** The calls in which Jackson 2 differs from Jackson 3. Features are keyed by constant name. */
final class Jackson {
  static final Class<?> WRITE_FEATURES = CsvGenerator.Feature.class;
  static final Class<?> READ_FEATURES = CsvParser.Feature.class;

  private final CsvMapper mapper = new CsvMapper();

  Jackson() {
    mapper.registerModule(new JavaTimeModule());
    mapper.disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS); // Else a date is an array.
  }

  ObjectWriter writer(Map<String, Boolean> features, CsvSchema schema) {
    for (var feature : CsvGenerator.Feature.values()) {
      mapper.configure(feature, features.getOrDefault(feature.name(), feature.enabledByDefault()));
    }
    return mapper.writer(schema);
  }

  CsvParser parser(Map<String, Boolean> features, CsvSchema schema, Object source) {
    // A parser takes these over when it is made, and ignores a later change to some.
    for (var feature : CsvParser.Feature.values()) {
      mapper.configure(feature, features.getOrDefault(feature.name(), feature.enabledByDefault()));
    }
    var parser = (CsvParser) Api.call(mapper.getFactory(), "createParser", source);
    parser.setSchema(schema);
    return parser;
  }

  /** {@link #writer} as an expression. */
  static String spellWriter(
      Request request, Code code, Map<String, Boolean> features, String schema) {
    return spellMapper(request, code, WRITE_FEATURES, features) + ".writer(" + schema + ")";
  }

  /** Declares "parser" as {@link #parser} makes it, and returns the variable for its mapper. */
  static String spellParser(
      Request request, Code code, Map<String, Boolean> features, String schema, String source) {
    String mapper = spellMapper(request, code, READ_FEATURES, features);
    code.add("var parser = %s.getFactory().createParser(%s);", mapper, source);
    code.add("parser.setSchema(%s);", schema);
    return mapper;
  }

  private static String spellMapper(
      Request request, Code code, Class<?> type, Map<String, Boolean> features) {
    String mapper =
        Calls.chain(
            "new CsvMapper()",
            calls ->
                features.forEach(
                    (name, on) ->
                        calls.call(on ? "enable" : "disable", new Calls.Constant(type, name))));
    boolean hasTimes =
        request.types().stream()
            .anyMatch(column -> Temporal.class.isAssignableFrom(column.kind().javaClass));
    if (hasTimes || code.isPasted() && request.hasSchema()) {
      code.imports(SerializationFeature.class.getName(), JavaTimeModule.class.getName());
      mapper =
          "(CsvMapper) "
              + mapper
              + ".registerModule(new"
              + " JavaTimeModule()).disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)";
    }
    return code.constant("mapper", mapper);
  }

  <T> T value(CsvParser parser, Class<T> type) throws IOException {
    return mapper.readValue(parser, type);
  }
}
