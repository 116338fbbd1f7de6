import com.univocity.parsers.common.CommonSettings;
import com.univocity.parsers.csv.CsvFormat;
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
    configure(settings, WRITER_FLAGS, given);
    given.quoteAll().ifPresent(settings::setQuoteAllFields);
    given.string("emptyValue").ifPresent(settings::setEmptyValue);
    return settings;
  }

  static CsvParserSettings parser(Request request) {
    Settings given = request.options();
    var settings = new CsvParserSettings();
    configure(settings, PARSER_FLAGS, given);
    settings.setHeaderExtractionEnabled(given.header());
    given.string("emptyValue").ifPresent(settings::setEmptyValue);
    given.number("inputBufferSize").ifPresent(settings::setInputBufferSize);
    given
        .string("unescapedQuoteHandling")
        .map(UnescapedQuoteHandling::valueOf)
        .ifPresent(settings::setUnescapedQuoteHandling);
    // The default varies with the number of cores.
    settings.setReadInputOnSeparateThread(request.way().equals("thread"));
    if (request.infers() && given.flag("detectFormatAutomatically").orElse(false)) {
      settings.detectFormatAutomatically();
    }
    return settings;
  }

  private static void configure(CommonSettings<CsvFormat> settings, Flags flags, Settings given) {
    CsvFormat format = settings.getFormat();
    given.string("delimiter").ifPresent(format::setDelimiter);
    given.string("newline").ifPresent(format::setLineSeparator);
    given.character("quote").ifPresent(format::setQuote);
    format.setQuoteEscape(given.character("escape").orElse(format.getQuote()));
    given.character("charToEscapeQuoteEscaping").ifPresent(format::setCharToEscapeQuoteEscaping);
    given.character("comment").ifPresent(format::setComment);
    if (given.isOff("comment")) {
      format.setComment('\0'); // The library's value for "no comments".
      if (Api.has(settings.getClass(), "setCommentProcessingEnabled", boolean.class)) {
        Api.call(settings, "setCommentProcessingEnabled", false);
      }
    }
    flags.apply(given, settings);
    // It sets both trims, so its default must not undo either's own option.
    if (!given.flag("trimValues").orElse(true)) {
      settings.trimValues(false);
    }
    given.number("maxCharsPerColumn").ifPresent(settings::setMaxCharsPerColumn);
    given.number("maxColumns").ifPresent(settings::setMaxColumns);
  }
}
