import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A request to write, read or echo. */
record Request(JsonObject json) {
  record Range(long offset, long length) {}

  Settings options() {
    return new Settings(json.has("options") ? json.getAsJsonObject("options") : new JsonObject());
  }

  String[] columns() {
    return map(json.get("columns"), Bytes::text).toArray(String[]::new);
  }

  List<String[]> rows() {
    return map(json.get("rows"), row -> map(row, Bytes::text).toArray(String[]::new));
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

  /** The file, which must be UTF-8, in the requested chunks. */
  InputStream textStream() {
    byte[] bytes = Bytes.text(json.get("file")).getBytes(UTF_8);
    return json.has("chunks")
        ? new ChunkedStream(bytes, map(json.get("chunks"), JsonElement::getAsInt))
        : new ByteArrayInputStream(bytes);
  }

  Reader reader() {
    return new InputStreamReader(textStream(), UTF_8);
  }

  Optional<Range> range() {
    return Optional.ofNullable(json.getAsJsonArray("range"))
        .map(pair -> new Range(pair.get(0).getAsLong(), pair.get(1).getAsLong()));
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
