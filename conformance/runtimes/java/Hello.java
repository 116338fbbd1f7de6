import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.util.Arrays;
import java.util.Locale;

/** What an adapter declares: a fixed part in JSON, and what depends on the installed release. */
record Hello(JsonObject json) {
  enum Side {
    WRITER,
    READER,
    BOTH
  }

  private static final Gson GSON = new Gson();

  Hello(String json) {
    this(JsonParser.parseString(json).getAsJsonObject());
  }

  /** Declares an option. The first value is its default. */
  Hello option(String name, String nativeName, Side side, Object... values) {
    var option = new JsonObject();
    JsonArray takes = GSON.toJsonTree(Arrays.asList(values)).getAsJsonArray();
    option.add("default", takes.get(0));
    option.add("takes", takes);
    option.addProperty("native", nativeName);
    if (side != Side.BOTH) {
      option.addProperty("side", side.name().toLowerCase(Locale.ROOT));
    }
    json.getAsJsonObject("options").add(name, option);
    return this;
  }

  Hello encoding(String nativeName) {
    return option("encoding", nativeName, Side.BOTH, "utf-8", "utf-16", "utf-16le", "latin-1");
  }

  /** Marks an option as one that matters only to typed values. */
  void typed(String name) {
    json.getAsJsonObject("options").getAsJsonObject(name).addProperty("typed", true);
  }

  Hello wayIf(boolean present, String op, String name) {
    if (present) {
      ways(op).add(name);
    }
    return this;
  }

  /** The way that a write or a read names, or else the first. */
  String way(String op, JsonObject request) {
    JsonPrimitive named = request.getAsJsonPrimitive("way");
    if (named != null && !ways(op).contains(named)) {
      throw new Unsupported("no such way: " + named.getAsString());
    }
    return (named == null ? ways(op).get(0) : named).getAsString();
  }

  private JsonArray ways(String op) {
    return json.getAsJsonObject("ways").getAsJsonArray(op);
  }
}
