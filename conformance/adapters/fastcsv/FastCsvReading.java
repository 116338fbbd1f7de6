import de.siegmar.fastcsv.reader.CommentStrategy;
import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvReader.CsvReaderBuilder;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldModifiers;
import de.siegmar.fastcsv.reader.IndexedCsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import de.siegmar.fastcsv.reader.NamedCsvRecordHandler;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The readers of FastCSV 3 and later. */
final class FastCsvReading {
  private static final boolean HAS_STREAMS =
      Api.has(CsvReaderBuilder.class, "ofCsvRecord", InputStream.class);
  private static final boolean HAS_HANDLER_BUILDERS = Api.has(CsvRecordHandler.class, "builder");

  private static final Flags FLAGS =
      new Flags(CsvReaderBuilder.class, name -> name)
          .with(Hello.Side.READER, true, "ignoreDifferentFieldCount", "acceptCharsAfterQuotes")
          .with(Hello.Side.READER, true, "allowUnclosedQuote")
          .with(Hello.Side.READER, false, "allowExtraFields", "allowMissingFields")
          .with(Hello.Side.READER, false, "allowExtraCharsAfterClosingQuote")
          .with(Hello.Side.READER, false, "trimWhitespacesAroundQuotes", "detectBomHeader");

  private static final Flags HEADER_FLAGS =
      new Flags(
              HAS_HANDLER_BUILDERS
                  ? Api.call(NamedCsvRecordHandler.class, "builder").getClass()
                  : NamedCsvRecordHandler.class,
              name -> name)
          .with(Hello.Side.READER, false, "allowDuplicateHeaderFields");

  private FastCsvReading() {}

  static void declare(Hello hello) {
    hello.option("skipEmptyLines", "skipEmptyLines", Hello.Side.READER, true, false);
    hello.option("fieldModifier", "fieldModifier", Hello.Side.READER, "NOP", "TRIM", "STRIP");
    if (HAS_HANDLER_BUILDERS) {
      hello.option("maxFields", "maxFields", Hello.Side.READER, 16384, 32768);
    }
    FLAGS.declare(hello);
    HEADER_FLAGS.declare(hello);
    hello.wayIf(HAS_STREAMS, "read", "stream").wayIf(true, "read", "indexed");
  }

  static Reply read(Request request) throws Exception {
    Settings given = request.options();
    Charset charset = given.charset();
    CsvReaderBuilder builder = builder(given);
    CsvCallbackHandler<?> handler = handler(given);
    String way = request.way();
    // Only bytes have an encoding or a byte order mark.
    if (!given.isUtf8() || given.flag("detectBomHeader").orElse(false)) {
      Unsupported.when(way.equals("string"), "a string is not decoded");
      if (way.equals("reader")) {
        way = HAS_STREAMS ? "stream" : "path";
      }
    }
    return switch (way) {
      case "string" -> rows(builder.build(handler, request.string()));
      case "stream" ->
          rows((CsvReader<?>) Api.call(builder, "build", handler, request.stream(), charset));
      case "path" -> request.fromPath(path -> rows(builder.build(handler, path, charset)));
      case "indexed" -> request.fromPath(path -> pages(given, handler, path));
      default -> rows(builder.build(handler, request.reader()));
    };
  }

  private static CsvReaderBuilder builder(Settings given) {
    var builder = CsvReader.builder();
    given.character("delimiter").ifPresent(builder::fieldSeparator);
    given.character("quote").ifPresent(builder::quoteCharacter);
    given
        .character("comment")
        .ifPresent(mark -> builder.commentCharacter(mark).commentStrategy(CommentStrategy.SKIP));
    given.flag("skipEmptyLines").ifPresent(builder::skipEmptyLines);
    FLAGS.apply(given, builder);
    return builder;
  }

  private static CsvCallbackHandler<?> handler(Settings given) {
    Class<? extends CsvCallbackHandler<?>> type =
        given.header() ? NamedCsvRecordHandler.class : CsvRecordHandler.class;
    Optional<Object> modifier =
        given.string("fieldModifier").map(name -> Api.constant(FieldModifiers.class, name));
    if (!HAS_HANDLER_BUILDERS) {
      return Api.create(type, modifier.stream().toArray());
    }
    Object builder = Api.call(type, "builder");
    modifier.ifPresent(chosen -> Api.call(builder, "fieldModifier", chosen));
    given.number("maxFields").ifPresent(most -> Api.call(builder, "maxFields", most));
    if (given.header()) {
      HEADER_FLAGS.apply(given, builder);
    }
    return type.cast(Api.call(builder, "build"));
  }

  private static Reply pages(Settings given, CsvCallbackHandler<?> handler, Path path)
      throws IOException {
    FLAGS.requireDefaults(given);
    Unsupported.when(given.string("comment").isPresent(), "this way cannot skip comments");
    // Each page costs a whole buffer, so a larger file gets larger pages.
    var builder = IndexedCsvReader.builder().pageSize(2 + (int) (Files.size(path) / 4096));
    given.character("delimiter").ifPresent(builder::fieldSeparator);
    given.character("quote").ifPresent(builder::quoteCharacter);
    var records = new ArrayList<Object>();
    try (IndexedCsvReader<?> reader = builder.build(handler, path, given.charset())) {
      int count = pageCount(reader.getIndex());
      for (int page = 0; page < count; page++) {
        records.addAll(reader.readPage(page));
      }
    }
    Unsupported.when(
        given.flag("skipEmptyLines").orElse(true)
            && hasEmptyLine(new String(Files.readAllBytes(path), given.charset())),
        "this way cannot skip empty lines");
    return reply(records);
  }

  private static boolean hasEmptyLine(String file) {
    return file.lines().anyMatch(String::isEmpty);
  }

  private static int pageCount(Object index) {
    return Api.has(index.getClass(), "getPageCount")
        ? (Integer) Api.call(index, "getPageCount")
        : ((List<?>) Api.call(index, "pages")).size();
  }

  private static Reply rows(CsvReader<?> reader) throws IOException {
    try (reader) {
      return reply(reader.stream().toList());
    }
  }

  private static Reply reply(List<?> records) {
    return Reply.rows(records.stream().map(record -> ((CsvRecord) record).getFields()).toList())
        .columns(names(records));
  }

  /** Only a record gives the names, and that of an empty line does not. Null if none does. */
  private static List<String> names(List<?> records) {
    for (Object record : records) {
      if (record instanceof NamedCsvRecord named && !named.getHeader().isEmpty()) {
        return named.getHeader();
      }
    }
    return null;
  }
}
