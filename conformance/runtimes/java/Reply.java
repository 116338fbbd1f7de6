import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The answer to a request. A field is of a {@link Type}'s class; a row, a List or an array. */
record Reply(JsonObject json) {
  static Reply file(Object file) {
    return of("file", file);
  }

  static Reply rows(List<?> rows) {
    return of("rows", rows);
  }

  static Reply of(String key, Object value) {
    return new Reply(new JsonObject()).with(key, value);
  }

  Reply with(String key, Object value) {
    json.add(key, toJson(value));
    return this;
  }

  /** Adds the names that the library took from the file, unless they are null. */
  Reply columns(Object names) {
    if (names != null) {
      json.add("columns", toJson(names));
    }
    return this;
  }

  /** Adds the types, if any were sent. These libraries keep to a schema, and guess no types. */
  Reply types(JsonElement sent) {
    if (sent != null) {
      json.add("types", sent.isJsonArray() ? sent : toJson(Collections.nCopies(width(), "string")));
    }
    return this;
  }

  private int width() {
    int width = json.has("columns") ? json.getAsJsonArray("columns").size() : 0;
    for (JsonElement row : json.getAsJsonArray("rows")) {
      width = Math.max(width, row.getAsJsonArray().size());
    }
    return width;
  }

  /** One line of JSON. A lone surrogate is escaped, since UTF-8 would turn it into "?". */
  String line() {
    var line = new StringBuilder();
    json.toString()
        .codePoints()
        .forEach(
            point -> {
              if (Character.getType(point) == Character.SURROGATE) {
                line.append("\\u").append(Integer.toHexString(point));
              } else {
                line.appendCodePoint(point);
              }
            });
    return line.append('\n').toString();
  }

  private static JsonElement toJson(Object value) {
    if (value == null) {
      return JsonNull.INSTANCE;
    }
    if (value instanceof byte[] bytes) {
      return Bytes.toJson(bytes);
    }
    if (value instanceof Object[] array) {
      return toJson(Arrays.asList(array));
    }
    if (value instanceof List<?> list) {
      var array = new JsonArray(list.size());
      list.forEach(element -> array.add(toJson(element)));
      return array;
    }
    return new JsonPrimitive(Type.text(value));
  }
}
