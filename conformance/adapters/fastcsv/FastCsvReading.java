import de.siegmar.fastcsv.reader.CommentStrategy;
import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvIndex;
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
  private static final boolean HAS_PAGE_COUNT = Api.has(CsvIndex.class, "getPageCount");

  private static final int SMALLEST_PAGE = 2;

  /** Each page costs a whole buffer, so a page gets one more record for so many bytes of file. */
  private static final int BYTES_A_RECORD = 4096;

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
    CsvReaderBuilder builder = Calls.made(CsvReader.builder(), calls -> configure(given, calls));
    CsvCallbackHandler<?> handler = handler(given);
    return switch (source(request)) {
      case "string" -> rows(builder.build(handler, request.string()));
      case "stream" ->
          rows((CsvReader<?>) Api.call(builder, "build", handler, request.stream(), charset));
      case "path" -> request.fromPath(path -> rows(builder.build(handler, path, charset)));
      case "indexed" -> request.fromPath(path -> pages(given, handler, path));
      default -> rows(builder.build(handler, request.reader()));
    };
  }

  static void spell(Request request, Code code) {
    Settings given = request.options();
    String charset = Literals.of(given.charset());
    String way = source(request);
    String source =
        switch (way) {
          case "string" -> Code.STRING;
          case "stream" -> code.stream(request) + ", " + charset;
          case "path", "indexed" -> Code.PATH + ", " + charset;
          default -> code.reader(request);
        };
    String builder =
        way.equals("indexed")
            ? Calls.chain("IndexedCsvReader.builder()", calls -> configureIndexed(given, calls))
                + ".pageSize(%d + (int) (Files.size(%s) / %d))"
                    .formatted(SMALLEST_PAGE, Code.PATH, BYTES_A_RECORD)
            : Calls.chain("CsvReader.builder()", calls -> configure(given, calls));
    code.add("try (var reader = %s.build(%s, %s)) {", builder, spellHandler(given), source);
    if (way.equals("indexed")) {
      code.add(
          "var records = new ArrayList<%s>();", given.header() ? "NamedCsvRecord" : "CsvRecord");
      code.add(
          "for (int page = 0; page < reader.getIndex().%s; page++)"
              + " records.addAll(reader.readPage(page));",
          HAS_PAGE_COUNT ? "getPageCount()" : "pages().size()");
    } else {
      code.add("var records = reader.stream().toList();");
    }
    code.add("for (var record : records) %s.add(record.getFields().toArray());", code.result());
    code.names(
        "records.stream().map(r -> r.getHeader().toArray()).filter(names -> names.length >"
            + " 0).findFirst().orElse(null)");
    code.add("}");
  }

  /** The way that says what is read from. Only bytes have an encoding or a byte order mark. */
  private static String source(Request request) {
    Settings given = request.options();
    if (given.isUtf8() && !given.flag("detectBomHeader").orElse(false)) {
      return request.way();
    }
    Unsupported.when(request.way().equals("string"), "a string is not decoded");
    return !request.way().equals("reader") ? request.way() : HAS_STREAMS ? "stream" : "path";
  }

  private static void configure(Settings given, Calls builder) {
    separatorAndQuote(given, builder);
    builder.ifGiven("commentCharacter", given.character("comment"));
    builder.ifGiven(
        "commentStrategy", given.character("comment").map(mark -> CommentStrategy.SKIP));
    builder.ifGiven("skipEmptyLines", given.flag("skipEmptyLines"));
    FLAGS.apply(given, builder);
  }

  private static void configureIndexed(Settings given, Calls builder) {
    FLAGS.requireDefaults(given);
    Unsupported.when(given.string("comment").isPresent(), "this way cannot skip comments");
    separatorAndQuote(given, builder);
  }

  private static void separatorAndQuote(Settings given, Calls builder) {
    builder.ifGiven("fieldSeparator", given.character("delimiter"));
    builder.ifGiven("quoteCharacter", given.character("quote"));
  }

  private static CsvCallbackHandler<?> handler(Settings given) {
    var type = handlerClass(given);
    if (!HAS_HANDLER_BUILDERS) {
      return Api.create(type, modifier(given).map(Calls.Constant::value).stream().toArray());
    }
    Object builder = Calls.made(Api.call(type, "builder"), calls -> configureHandler(given, calls));
    return type.cast(Api.call(builder, "build"));
  }

  private static String spellHandler(Settings given) {
    String type = Literals.name(handlerClass(given));
    return HAS_HANDLER_BUILDERS
        ? Calls.chain(type + ".builder()", calls -> configureHandler(given, calls)) + ".build()"
        : "new " + type + "(" + modifier(given).map(Calls.Constant::source).orElse("") + ")";
  }

  private static Class<? extends CsvCallbackHandler<?>> handlerClass(Settings given) {
    return given.header() ? NamedCsvRecordHandler.class : CsvRecordHandler.class;
  }

  private static void configureHandler(Settings given, Calls builder) {
    builder.ifGiven("fieldModifier", modifier(given));
    builder.ifGiven("maxFields", given.number("maxFields"));
    if (given.header()) {
      HEADER_FLAGS.apply(given, builder);
    }
  }

  private static Optional<Calls.Constant> modifier(Settings given) {
    return given
        .string("fieldModifier")
        .map(name -> new Calls.Constant(FieldModifiers.class, name));
  }

  private static Reply pages(Settings given, CsvCallbackHandler<?> handler, Path path)
      throws IOException {
    var builder = Calls.made(IndexedCsvReader.builder(), calls -> configureIndexed(given, calls));
    builder.pageSize(SMALLEST_PAGE + (int) (Files.size(path) / BYTES_A_RECORD));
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
    return HAS_PAGE_COUNT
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
