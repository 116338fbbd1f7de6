import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Base64;

/** Bytes in JSON: a string if they are UTF-8, else {"base64": "..."}. */
final class Bytes {
  private Bytes() {}

  static JsonElement toJson(byte[] bytes) {
    try {
      return new JsonPrimitive(UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
    } catch (CharacterCodingException notText) {
      var json = new JsonObject();
      json.addProperty("base64", Base64.getEncoder().encodeToString(bytes));
      return json;
    }
  }

  static byte[] fromJson(JsonElement json) {
    return json.isJsonObject()
        ? Base64.getDecoder().decode(json.getAsJsonObject().get("base64").getAsString())
        : json.getAsString().getBytes(UTF_8);
  }

  static String text(JsonElement json) {
    if (json.isJsonObject()) {
      throw new Unsupported("the library takes text here, and this is not UTF-8");
    }
    return json.getAsString();
  }
}
