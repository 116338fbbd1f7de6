import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A request to write, read or echo. An echo has no way. */
record Request(JsonObject json, String way) {
  record Range(long offset, long length) {}

  boolean isWrite() {
    return json.get("op").getAsString().equals("write");
  }

  Settings options() {
    return new Settings(json.has("options") ? json.getAsJsonObject("options") : new JsonObject());
  }

  String[] columns() {
    return map(json.get("columns"), Bytes::text).toArray(String[]::new);
  }

  List<String[]> rows() {
    return map(json.get("rows"), row -> map(row, Bytes::text).toArray(String[]::new));
  }

  /** The rows, after the names if there is a header: for a writer that knows of no header. */
  List<String[]> records() {
    var records = new ArrayList<>(rows());
    if (options().header()) {
      records.add(0, columns());
    }
    return records;
  }

  List<List<byte[]>> byteRows() {
    return map(json.get("rows"), row -> map(row, Bytes::fromJson));
  }

  boolean hasSchema() {
    return json.has("types") && json.get("types").isJsonArray();
  }

  boolean infers() {
    return json.has("types") && !hasSchema();
  }

  /** Each column's type. With no schema, all are strings. */
  List<Type> types() {
    return hasSchema()
        ? map(json.get("types"), name -> Type.named(name.getAsString()))
        : Collections.nCopies(columns().length, Type.named("string"));
  }

  List<Object[]> typedRows() {
    List<Type> types = types();
    return byteRows().stream().map(row -> parse(types, row)).toList();
  }

  byte[] file() {
    return Bytes.fromJson(json.get("file"));
  }

  /** The sizes of the "chunks" or of a script's "splits". Empty if there are none. */
  List<Integer> sizes(String key) {
    return json.has(key) ? map(json.get(key), JsonElement::getAsInt) : List.of();
  }

  /** The file in the requested chunks. */
  InputStream stream() {
    byte[] bytes = encodedText();
    return json.has("chunks")
        ? new ChunkedStream(bytes, sizes("chunks"))
        : new ByteArrayInputStream(bytes);
  }

  Reader reader() {
    options().requireUtf8();
    return new InputStreamReader(stream(), UTF_8);
  }

  byte[] bytes() {
    Unsupported.when(json.has("chunks"), "this way takes the file whole");
    return encodedText();
  }

  String string() {
    options().requireUtf8();
    return new String(bytes(), UTF_8);
  }

  Reply fromPath(TemporaryFile.Use reading) throws Exception {
    byte[] bytes = bytes();
    return TemporaryFile.use(path -> reading.of(Files.write(path, bytes)));
  }

  Optional<Range> range() {
    return Optional.ofNullable(json.getAsJsonArray("range"))
        .map(pair -> new Range(pair.get(0).getAsLong(), pair.get(1).getAsLong()));
  }

  /** The file, which must be valid if its encoding is UTF-8. */
  private byte[] encodedText() {
    return options().isUtf8() ? Bytes.text(json.get("file")).getBytes(UTF_8) : file();
  }

  private static Object[] parse(List<Type> types, List<byte[]> row) {
    var values = new Object[row.size()];
    Arrays.setAll(values, i -> row.get(i) == null ? null : types.get(i).parse(row.get(i)));
    return values;
  }

  private static <T> List<T> map(JsonElement array, Function<JsonElement, T> convert) {
    return array.getAsJsonArray().asList().stream()
        .map(element -> element.isJsonNull() ? null : convert.apply(element))
        .toList();
  }
}
