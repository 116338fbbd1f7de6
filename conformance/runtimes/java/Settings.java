import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** A request's options. One that is left out is empty, so the library's default stands. */
record Settings(JsonObject json) {
  /** Whether the option was sent as JSON null. */
  boolean isOff(String name) {
    return json.has(name) && json.get(name).isJsonNull();
  }

  Optional<String> string(String name) {
    return get(name).map(Bytes::text);
  }

  Optional<Character> character(String name) {
    return string(name)
        .map(
            text -> {
              if (text.length() != 1) {
                throw new Unsupported(name + " must fit in one Java char");
              }
              return text.charAt(0);
            });
  }

  Optional<Boolean> flag(String name) {
    return get(name).map(JsonElement::getAsBoolean);
  }

  Optional<Integer> number(String name) {
    return get(name).map(JsonElement::getAsInt);
  }

  boolean header() {
    return flag("header").orElse(false);
  }

  /** Whether {@code quoting} is "all". */
  Optional<Boolean> quoteAll() {
    return string("quoting").map("all"::equals);
  }

  boolean quoteNone() {
    return string("quoting").filter("none"::equals).isPresent();
  }

  Charset charset() {
    return string("encoding")
        .map(name -> Unsupported.ifThrown(() -> Charset.forName(name.replace("latin-", "latin"))))
        .orElse(StandardCharsets.UTF_8);
  }

  boolean isUtf8() {
    return charset().equals(StandardCharsets.UTF_8);
  }

  /** For a way that deals in characters, where the encoding would be ours. */
  void requireUtf8() {
    Unsupported.when(!isUtf8(), "this way takes no encoding");
  }

  private Optional<JsonElement> get(String name) {
    return Optional.ofNullable(json.get(name)).filter(value -> !value.isJsonNull());
  }
}
