import java.util.List;
import java.util.stream.Collectors;

/** The calls that the filesystem connector makes of the csv format, with no cluster around them. */
final class FlinkSpelling implements Spelling {
  private static final int MOST_COLUMNS_SPELT = 8;

  @Override
  public void write(Request request, Code code) {
    code.imports(
        "org.apache.flink.core.fs.local.LocalDataOutputStream", "org.apache.flink.types.Row");
    String type = type(request, code);
    code.add(
        """
        try (var out = new LocalDataOutputStream(new File(%s))) {
        var writer = new CsvFileFormatFactory().createEncodingFormat(null, %s).createRuntimeEncoder(null, %s).create(out);
        for (Object[] row : rows) writer.addElement(%s.toInternal(Row.of(row)));
        writer.finish();
        }
        """,
        Code.FILE, options(request, code), type, converter(type, code));
  }

  @Override
  public void read(Request request, Code code) {
    code.imports(
        "org.apache.flink.connector.file.src.FileSourceSplit",
        "org.apache.flink.connector.file.src.util.Utils",
        "org.apache.flink.table.runtime.connector.source.ScanRuntimeProviderContext");
    String type = type(request, code);
    code.add(
        """
        var format = new CsvFileFormatFactory().createDecodingFormat(null, %s).createRuntimeDecoder(ScanRuntimeProviderContext.INSTANCE, %s);
        long size = new File(%s).length();
        var reader = format.createReader(new Configuration(), new FileSourceSplit("0", new org.apache.flink.core.fs.Path(%3$s), 0, size, 0, size));
        Utils.forEachRemaining(reader, row -> %s.add(IntStream.range(0, row.getArity()).mapToObj(%s.toExternal(row)::getField).toArray()));
        """,
        options(request, code), type, Code.FILE, code.result(), converter(type, code));
  }

  private static String options(Request request, Code code) {
    code.imports(
        "org.apache.flink.configuration.Configuration",
        "org.apache.flink.formats.csv.CsvFileFormatFactory");
    String entries =
        FlinkOptions.of(request.options()).values().entrySet().stream()
            .map(
                entry ->
                    "Map.entry(%s, %s)"
                        .formatted(Literals.of(entry.getKey()), Literals.of(entry.getValue())))
            .collect(Collectors.joining(", "));
    return code.constant(
        "options",
        entries.isEmpty()
            ? "new Configuration()"
            : "Configuration.fromMap(Map.ofEntries(" + entries + "))");
  }

  private static String type(Request request, Code code) {
    code.imports("org.apache.flink.table.api.DataTypes");
    FlinkTypes.row(request.types()); // Flink may not have such a precision.
    List<String> types =
        request.types().stream().map(t -> "DataTypes." + FlinkTypes.source(t)).toList();
    if (types.size() <= MOST_COLUMNS_SPELT) {
      return code.constant("type", "DataTypes.ROW(" + String.join(", ", types) + ")");
    }
    code.imports("org.apache.flink.table.types.DataType");
    return code.constant("type", "DataTypes.ROW(" + Literals.array("DataType", types) + ")");
  }

  private static String converter(String type, Code code) {
    code.imports("org.apache.flink.table.data.conversion.RowRowConverter");
    return code.constant("converter", "RowRowConverter.create(" + type + ")");
  }
}
