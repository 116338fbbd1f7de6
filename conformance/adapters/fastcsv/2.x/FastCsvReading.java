import de.siegmar.fastcsv.reader.CommentStrategy;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRow;
import de.siegmar.fastcsv.reader.NamedCsvReader;
import java.io.IOException;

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
    return request.way().equals("path") || !given.isUtf8()
        ? request.fromPath(path -> readFrom(given, path, given.charset()))
        : readFrom(given, request.reader());
  }

  private static Reply readFrom(Settings given, Object... source) throws IOException {
    return given.header() ? named(given, source) : plain(given, source);
  }

  private static Reply plain(Settings given, Object[] source) throws IOException {
    var builder = CsvReader.builder();
    given.character("delimiter").ifPresent(builder::fieldSeparator);
    given.character("quote").ifPresent(builder::quoteCharacter);
    given
        .character("comment")
        .ifPresent(mark -> builder.commentCharacter(mark).commentStrategy(CommentStrategy.SKIP));
    FLAGS.apply(given, builder);
    try (var reader = (CsvReader) Api.call(builder, "build", source)) {
      return Reply.rows(reader.stream().map(CsvRow::getFields).toList());
    }
  }

  private static Reply named(Settings given, Object[] source) throws IOException {
    FLAGS.requireDefaults(given);
    var builder = NamedCsvReader.builder();
    given.character("delimiter").ifPresent(builder::fieldSeparator);
    given.character("quote").ifPresent(builder::quoteCharacter);
    given.character("comment").ifPresent(mark -> builder.commentCharacter(mark).skipComments(true));
    try (var reader = (NamedCsvReader) Api.call(builder, "build", source)) {
      Object[] names = reader.getHeader().toArray();
      return Reply.rows(reader.stream().map(row -> row.getFields().values().toArray()).toList())
          .columns(names);
    }
  }
}
