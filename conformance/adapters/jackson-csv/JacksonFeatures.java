import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** One side's features, as options: TRIM_SPACES is trimSpaces. */
final class JacksonFeatures {
  static final JacksonFeatures WRITE =
      new JacksonFeatures(
          Jackson.WRITE_FEATURES,
          Hello.Side.WRITER,
          "strictCheckForQuoting",
          "alwaysQuoteEmptyStrings",
          "alwaysQuoteNumbers",
          "quoteStringsWithLeadingTrailingWhitespace",
          "escapeQuoteCharWithEscapeChar",
          "escapeControlCharsWithEscapeChar",
          "writeLinefeedAfterLastRow");

  static final JacksonFeatures READ =
      new JacksonFeatures(
          Jackson.READ_FEATURES,
          Hello.Side.READER,
          "trimSpaces",
          "trimHeaderSpaces",
          "skipEmptyLines",
          "allowTrailingComma",
          "failOnMissingColumns",
          "failOnDuplicateHeaderColumns",
          "insertNullsForMissingColumns",
          "emptyStringAsNull",
          "emptyUnquotedStringAsNull",
          "onlyUnquotedNullValuesAsNull");

  private final Map<String, Enum<?>> byOption = new LinkedHashMap<>();
  private final Hello.Side side;

  /** Keeps those that the installed release has. */
  private JacksonFeatures(Class<?> features, Hello.Side side, String... options) {
    this.side = side;
    for (String option : options) {
      String constant = option.replaceAll("[A-Z]", "_$0").toUpperCase(Locale.ROOT);
      if (Api.hasConstant(features, constant)) {
        byOption.put(option, (Enum<?>) Api.constant(features, constant));
      }
    }
  }

  void declare(Hello hello) {
    byOption.forEach(
        (option, feature) -> {
          boolean on = (Boolean) Api.call(feature, "enabledByDefault");
          hello.option(option, feature.name(), side, on, !on);
          if (option.equals("alwaysQuoteNumbers")) {
            hello.typed(option);
          }
        });
  }

  /** Those that the request sets, by constant name. */
  Map<String, Boolean> in(Settings given) {
    var set = new TreeMap<String, Boolean>();
    byOption.forEach(
        (option, feature) -> given.flag(option).ifPresent(on -> set.put(feature.name(), on)));
    Unsupported.when(
        given.string("escape").isEmpty()
            && set.entrySet().stream()
                .anyMatch(feature -> feature.getValue() && feature.getKey().startsWith("ESCAPE_")),
        "this feature needs an escape character");
    return set;
  }
}
