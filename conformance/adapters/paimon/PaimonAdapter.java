import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.paimon.format.csv.CsvFileReader;
import org.apache.paimon.format.csv.CsvFormatWriter;
import org.apache.paimon.format.csv.CsvOptions;
import org.apache.paimon.fs.Path;
import org.apache.paimon.fs.PositionOutputStream;
import org.apache.paimon.fs.SeekableInputStream;
import org.apache.paimon.fs.local.LocalFileIO;
import org.apache.paimon.options.Options;
import org.apache.paimon.types.RowType;

final class PaimonAdapter implements Adapter {
  /** The time to open a reader grows with the square of the width: seconds at 17,000 columns. */
  private static final int MOST_COLUMNS_READ = 4096;

  static final boolean HAS_RANGES =
      Arrays.stream(CsvFileReader.class.getConstructors())
          .anyMatch(constructor -> List.of(constructor.getParameterTypes()).contains(long.class));

  public static void main(String[] args) throws Exception {
    Protocol.serve(new PaimonAdapter());
  }

  @Override
  public Hello hello() {
    var hello =
        new Hello(
            """
            {"name": "paimon", "can": ["write", "read", "settings", "script"%s],
             "values": "bytes", "nulls": true, "escapes": "quoted",
             "types": ["binary", "bool", "int32", "int64", "float32", "float64", "decimal",
                       "date", "timestamp", "timestamptz"],
             "options": {
               "delimiter": {"default": ",", "takes": "string", "native": "csv.field-delimiter"},
               "newline": {"default": "\\n", "takes": "string", "native": "csv.line-delimiter"},
               "quote": {"default": "\\"", "takes": "string", "native": "csv.quote-character"},
               "escape": {"default": "\\\\", "takes": "string", "native": "csv.escape-character"},
               "null": {"default": "", "takes": "string", "native": "csv.null-literal"},
               "header": {"default": false, "takes": [false, true], "native": "csv.include-header"}},
             "ways": {"write": ["stream"], "read": ["stream", "each-column"]},
             "untested": ["compression", "reading more than 4,096 columns",
                      "each column alone, above 64 columns"]}
            """
                .formatted(HAS_RANGES ? ", \"range\"" : ""));
    if (Api.has(CsvOptions.class, "mode")) {
      hello.option(
          "mode", "csv.mode", Hello.Side.READER, "PERMISSIVE", "DROPMALFORMED", "FAILFAST");
    }
    return hello;
  }

  @Override
  public Class<?> library() {
    return CsvFormatWriter.class;
  }

  @Override
  public Spelling spelling() {
    return new PaimonSpelling();
  }

  @Override
  public Reply write(Request request) throws Exception {
    CsvOptions options = options(request.options());
    PaimonTypes types = PaimonTypes.enter(request);
    var out = new MemoryOutput();
    try (var writer = new CsvFormatWriter(out, types.rowType(request.columns()), options, "none")) {
      for (List<byte[]> row : request.byteRows()) {
        writer.addElement(types.load(row));
      }
    }
    return Reply.file(out.bytes.toByteArray());
  }

  @Override
  public Reply read(Request request) throws Exception {
    CsvOptions options = options(request.options());
    PaimonTypes types = PaimonTypes.enter(request);
    RowType type = types.rowType(request.columns());
    Unsupported.when(type.getFieldCount() > MOST_COLUMNS_READ, "too many columns to read in time");
    if (request.way().equals("each-column")) {
      return Reply.rows(
          EachColumn.read(
              type.getFieldCount(),
              i ->
                  rows(
                      open(request, options, type, type.project(new int[] {i})), types.column(i))));
    }
    return Reply.rows(rows(open(request, options, type, type), types));
  }

  private static List<Object[]> rows(CsvFileReader reader, PaimonTypes types) throws IOException {
    var rows = new ArrayList<Object[]>();
    reader.forEachRemaining(row -> rows.add(types.unload(row))); // Closes the reader.
    return rows;
  }

  private static CsvFileReader open(
      Request request, CsvOptions options, RowType all, RowType selected) {
    byte[] file = request.file();
    @SuppressWarnings("serial")
    var files =
        new LocalFileIO() {
          @Override
          public SeekableInputStream newInputStream(Path path) {
            return new MemoryInput(file);
          }
        };
    var path = new Path("table.csv");
    if (!HAS_RANGES && request.range().isEmpty()) {
      return Api.create(CsvFileReader.class, files, path, all, selected, options);
    }
    long offset = request.range().map(Request.Range::offset).orElse(0L);
    Long length = request.range().map(Request.Range::length).orElse(null);
    return Api.create(CsvFileReader.class, files, path, all, selected, options, offset, length);
  }

  @Override
  public Reply echo(Request request) throws Exception {
    PaimonTypes types = PaimonTypes.enter(request);
    types.rowType(request.columns()); // Paimon may not have such a precision.
    return Reply.rows(request.byteRows().stream().map(types::load).map(types::unload).toList());
  }

  /** The JDK words these itself, and differently in each release. */
  @Override
  public String describe(Exception refusal) {
    return refusal instanceof IndexOutOfBoundsException
        ? refusal.getClass().getName()
        : refusal.toString();
  }

  private static CsvOptions options(Settings given) {
    return new CsvOptions(Options.fromMap(nativeOptions(given)));
  }

  static Map<String, String> nativeOptions(Settings given) {
    if (given.isOff("escape") || given.isOff("null")) {
      throw new Unsupported("Paimon cannot turn its escape or its null literal off");
    }
    var options = new LinkedHashMap<String, String>();
    given.string("delimiter").ifPresent(value -> options.put("csv.field-delimiter", value));
    given.string("newline").ifPresent(value -> options.put("csv.line-delimiter", value));
    given.string("quote").ifPresent(value -> options.put("csv.quote-character", value));
    given.string("escape").ifPresent(value -> options.put("csv.escape-character", value));
    given.string("null").ifPresent(value -> options.put("csv.null-literal", value));
    given.flag("header").ifPresent(value -> options.put("csv.include-header", value.toString()));
    given.string("mode").ifPresent(value -> options.put("csv.mode", value));
    return options;
  }

  private static final class MemoryOutput extends PositionOutputStream {
    final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    @Override
    public long getPos() {
      return bytes.size();
    }

    @Override
    public void write(int value) {
      bytes.write(value);
    }

    @Override
    public void write(byte[] buffer) {
      bytes.writeBytes(buffer);
    }

    @Override
    public void write(byte[] buffer, int offset, int length) {
      bytes.write(buffer, offset, length);
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
  }

  /** Seeks to its end and beyond, as a file does and Paimon's ByteArraySeekableStream does not. */
  private static final class MemoryInput extends SeekableInputStream {
    private final byte[] bytes;
    private long position;

    MemoryInput(byte[] bytes) {
      this.bytes = bytes;
    }

    @Override
    public void seek(long target) {
      position = target;
    }

    @Override
    public long getPos() {
      return position;
    }

    @Override
    public int read() {
      return position < bytes.length ? Byte.toUnsignedInt(bytes[(int) position++]) : -1;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) {
      if (position >= bytes.length) {
        return -1;
      }
      int count = (int) Math.min(length, bytes.length - position);
      System.arraycopy(bytes, (int) position, buffer, offset, count);
      position += count;
      return count;
    }

    @Override
    public void close() {}
  }
}
