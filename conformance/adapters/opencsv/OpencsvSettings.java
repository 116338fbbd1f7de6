import com.opencsv.CSVParserBuilder;
import com.opencsv.ICSVParser;
import com.opencsv.ICSVWriter;
import com.opencsv.RFC4180ParserBuilder;
import com.opencsv.enums.CSVReaderNullFieldIndicator;
import java.util.Optional;

/** A request's options as calls on the library's builders. */
final class OpencsvSettings {
  static final Flags PARSER_FLAGS =
      new Flags(CSVParserBuilder.class, name -> Api.setter(name).replaceFirst("set", "with"))
          .with(Hello.Side.READER, false, "strictQuotes", "ignoreQuotations")
          .with(Hello.Side.READER, true, "ignoreLeadingWhiteSpace");

  private OpencsvSettings() {}

  /** A writer that is given a parser takes the rest from that. */
  static void writer(Request request, Calls builder) {
    Settings given = request.options();
    builder.ifGiven("withLineEnd", given.string("newline"));
    if (request.way().equals("parser")) {
      Unsupported.when(given.quoteNone(), "a parser that writes cannot leave quotes out");
      return;
    }
    separatorAndQuote(given, builder);
    // With no quotes, none are doubled.
    builder.ifGiven(
        "withEscapeChar",
        given
            .character("escape")
            .or(
                () ->
                    given.quoteNone()
                        ? Optional.of(ICSVWriter.NO_ESCAPE_CHARACTER)
                        : quote(given)));
  }

  static void reader(Settings given, Calls builder) {
    builder.ifGiven("withKeepCarriageReturn", given.flag("keepCarriageReturn").filter(on -> on));
  }

  static Class<?> parserBuilder(Settings given) {
    return isRfc4180(given) ? RFC4180ParserBuilder.class : CSVParserBuilder.class;
  }

  static void parser(Settings given, Calls builder) {
    if (isRfc4180(given)) {
      Unsupported.when(
          given.character("escape").isPresent() && !asksForDoubledQuotes(given),
          "RFC4180Parser has no escape character");
      PARSER_FLAGS.requireDefaults(given);
    }
    builder.ifGiven("withFieldAsNull", nulls(given));
    separatorAndQuote(given, builder);
    if (!isRfc4180(given)) {
      // With no escape option, this parser keeps its backslash, though the writer doubles quotes.
      builder.ifGiven(
          "withEscapeChar",
          asksForDoubledQuotes(given)
              ? Optional.of(ICSVParser.NULL_CHARACTER)
              : given.character("escape"));
      PARSER_FLAGS.apply(given, builder);
    }
  }

  static Optional<CSVReaderNullFieldIndicator> nulls(Settings given) {
    Optional<String> named = given.string("fieldAsNull");
    if (given.string("null").isPresent()) {
      Unsupported.when(named.isPresent(), "an empty null is itself a fieldAsNull");
      return Optional.of(CSVReaderNullFieldIndicator.EMPTY_SEPARATORS);
    }
    return named.map(CSVReaderNullFieldIndicator::valueOf);
  }

  private static boolean isRfc4180(Settings given) {
    return given.flag("rfc4180Parser").orElse(false);
  }

  private static void separatorAndQuote(Settings given, Calls builder) {
    builder.ifGiven("withSeparator", given.character("delimiter"));
    builder.ifGiven("withQuoteChar", quote(given));
  }

  private static Optional<Character> quote(Settings given) {
    return given.quoteNone()
        ? Optional.of(ICSVWriter.NO_QUOTE_CHARACTER)
        : given.character("quote");
  }

  private static boolean asksForDoubledQuotes(Settings given) {
    Character quote = given.character("quote").orElse(ICSVParser.DEFAULT_QUOTE_CHARACTER);
    return given.isOff("escape") || given.character("escape").filter(quote::equals).isPresent();
  }
}
