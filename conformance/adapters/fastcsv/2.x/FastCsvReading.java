import de.siegmar.fastcsv.reader.CommentStrategy;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRow;
import de.siegmar.fastcsv.reader.NamedCsvReader;
import java.io.IOException;
import java.util.Optional;

/** The readers of FastCSV 2. */
final class FastCsvReading {
  private static final Flags FLAGS =
      new Flags(CsvReader.CsvReaderBuilder.class, name -> name)
          .with(Hello.Side.READER, true, "skipEmptyRows")
          .with(Hello.Side.READER, false, "errorOnDifferentFieldCount");

  private FastCsvReading() {}

  static void declare(Hello hello) {
    FLAGS.declare(hello);
  }

  static Reply read(Request request) throws Exception {
    Settings given = request.options();
    if (request.way().equals("string")) {
      return readFrom(given, request.string());
    }
    return readsPath(request)
        ? request.fromPath(path -> readFrom(given, path, given.charset()))
        : readFrom(given, request.reader());
  }

  static void spell(Request request, Code code) {
    Settings given = request.options();
    String source =
        request.way().equals("string")
            ? Code.STRING
            : readsPath(request)
                ? Code.PATH + ", " + Literals.of(given.charset())
                : code.reader(request);
    String type = given.header() ? "NamedCsvReader" : "CsvReader";
    code.add(
        "try (var reader = %s.build(%s)) {",
        Calls.chain(type + ".builder()", calls -> configure(given, calls)), source);
    code.names("reader.getHeader().toArray()");
    code.add(
        "for (var row : reader) %s.add(row.getFields()%s.toArray());",
        code.result(), given.header() ? ".values()" : "");
    code.add("}");
  }

  private static boolean readsPath(Request request) {
    return request.way().equals("path") || !request.options().isUtf8();
  }

  private static void configure(Settings given, Calls builder) {
    Optional<Character> comment = given.character("comment");
    builder.ifGiven("fieldSeparator", given.character("delimiter"));
    builder.ifGiven("quoteCharacter", given.character("quote"));
    builder.ifGiven("commentCharacter", comment);
    if (given.header()) {
      FLAGS.requireDefaults(given);
      builder.ifGiven("skipComments", comment.map(mark -> true));
    } else {
      builder.ifGiven("commentStrategy", comment.map(mark -> CommentStrategy.SKIP));
      FLAGS.apply(given, builder);
    }
  }

  private static Reply readFrom(Settings given, Object... source) throws IOException {
    return given.header() ? named(given, source) : plain(given, source);
  }

  private static Reply plain(Settings given, Object[] source) throws IOException {
    var builder = Calls.made(CsvReader.builder(), calls -> configure(given, calls));
    try (var reader = (CsvReader) Api.call(builder, "build", source)) {
      return Reply.rows(reader.stream().map(CsvRow::getFields).toList());
    }
  }

  private static Reply named(Settings given, Object[] source) throws IOException {
    var builder = Calls.made(NamedCsvReader.builder(), calls -> configure(given, calls));
    try (var reader = (NamedCsvReader) Api.call(builder, "build", source)) {
      Object[] names = reader.getHeader().toArray();
      return Reply.rows(reader.stream().map(row -> row.getFields().values().toArray()).toList())
          .columns(names);
    }
  }
}
