import com.univocity.parsers.csv.CsvParserSettings;
import com.univocity.parsers.csv.CsvWriterSettings;
import com.univocity.parsers.csv.UnescapedQuoteHandling;
import java.util.stream.Stream;

/** A request's options as the library's settings. */
final class UnivocitySettings {
  private static final Flags WRITER_FLAGS =
      withShared(CsvWriterSettings.class)
          .with(Hello.Side.WRITER, false, "quoteEscapingEnabled")
          .with(Hello.Side.WRITER, true, "quoteNulls");

  private static final Flags PARSER_FLAGS =
      withShared(CsvParserSettings.class)
          .with(Hello.Side.READER, false, "ignoreLeadingWhitespacesInQuotes")
          .with(Hello.Side.READER, false, "ignoreTrailingWhitespacesInQuotes")
          .with(Hello.Side.READER, false, "lineSeparatorDetectionEnabled", "quoteDetectionEnabled");

  private UnivocitySettings() {}

  private static Flags withShared(Class<?> settings) {
    return new Flags(settings, Api::setter)
        .with(Hello.Side.BOTH, true, "ignoreLeadingWhitespaces", "ignoreTrailingWhitespaces")
        .with(Hello.Side.BOTH, true, "skipEmptyLines", "skipBitsAsWhitespace")
        .with(Hello.Side.BOTH, true, "normalizeLineEndingsWithinQuotes")
        .with(Hello.Side.BOTH, false, "escapeUnquotedValues");
  }

  static void declare(Hello hello) {
    WRITER_FLAGS.declare(hello);
    PARSER_FLAGS.declare(hello);
    Object[] handlings =
        Stream.of("STOP_AT_DELIMITER", "STOP_AT_CLOSING_QUOTE", "BACK_TO_DELIMITER", "RAISE_ERROR")
            .filter(name -> Api.hasConstant(UnescapedQuoteHandling.class, name))
            .toArray();
    hello.option(
        "unescapedQuoteHandling", "setUnescapedQuoteHandling", Hello.Side.READER, handlings);
  }

  static CsvWriterSettings writer(Settings given) {
    var settings = new CsvWriterSettings();
    writer(given, Calls.on(settings), Calls.on(settings.getFormat()));
    return settings;
  }

  static void writer(Settings given, Calls settings, Calls format) {
    configure(given, CsvWriterSettings.class, WRITER_FLAGS, settings, format);
    settings.ifGiven("setQuoteAllFields", given.quoteAll());
  }

  static CsvParserSettings parser(Request request) {
    var settings = new CsvParserSettings();
    parser(request, Calls.on(settings), Calls.on(settings.getFormat()));
    return settings;
  }

  static void parser(Request request, Calls settings, Calls format) {
    Settings given = request.options();
    configure(given, CsvParserSettings.class, PARSER_FLAGS, settings, format);
    settings.ifGiven("setHeaderExtractionEnabled", given.flag("header"));
    settings.ifGiven("setInputBufferSize", given.number("inputBufferSize"));
    settings.ifGiven(
        "setUnescapedQuoteHandling",
        given.string("unescapedQuoteHandling").map(UnescapedQuoteHandling::valueOf));
    // The default varies with the number of cores.
    settings.call("setReadInputOnSeparateThread", request.way().equals("thread"));
    if (request.infers() && given.flag("detectFormatAutomatically").orElse(false)) {
      settings.call("detectFormatAutomatically");
    }
  }

  private static void configure(
      Settings given, Class<?> type, Flags flags, Calls settings, Calls format) {
    format.ifGiven("setDelimiter", given.string("delimiter"));
    format.ifGiven("setLineSeparator", given.string("newline"));
    format.ifGiven("setQuote", given.character("quote"));
    format.ifGiven("setQuoteEscape", given.character("escape").or(() -> given.character("quote")));
    format.ifGiven("setCharToEscapeQuoteEscaping", given.character("charToEscapeQuoteEscaping"));
    format.ifGiven("setComment", given.character("comment"));
    if (given.isOff("comment")) {
      format.call("setComment", '\0'); // The library's value for "no comments".
      if (Api.has(type, "setCommentProcessingEnabled", boolean.class)) {
        settings.call("setCommentProcessingEnabled", false);
      }
    }
    flags.apply(given, settings);
    // It sets both trims, so its default must not undo either's own option.
    settings.ifGiven("trimValues", given.flag("trimValues").filter(on -> !on));
    settings.ifGiven("setMaxCharsPerColumn", given.number("maxCharsPerColumn"));
    settings.ifGiven("setMaxColumns", given.number("maxColumns"));
    settings.ifGiven("setEmptyValue", given.string("emptyValue"));
  }
}
