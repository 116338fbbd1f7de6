import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The adapter protocol: one JSON request a line in, one JSON reply a line out. */
final class Protocol {
  private Protocol() {}

  static void serve(Adapter adapter) throws Exception {
    System.setOut(System.err); // A library that prints must not corrupt the replies.
    Hello hello = adapter.hello();
    try (var in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        var out = new FileOutputStream(FileDescriptor.out)) {
      for (String line = in.readLine(); line != null; line = in.readLine()) {
        JsonObject request = JsonParser.parseString(line).getAsJsonObject();
        Reply reply = answer(adapter, hello, request);
        if (Coverage.IS_ON) {
          reply.with("features", Coverage.newFeatures());
        }
        out.write(reply.line().getBytes(UTF_8));
      }
    }
  }

  private static Reply answer(Adapter adapter, Hello hello, JsonObject request) throws Exception {
    String op = request.get("op").getAsString();
    try {
      return switch (op) {
        case "hello" -> hello(adapter, hello.json());
        case "write" -> adapter.write(new Request(request, hello.way(op, request)));
        case "read" ->
            adapter.read(new Request(request, hello.way(op, request))).types(request.get("types"));
        case "echo" -> adapter.echo(new Request(request, null)).types(request.get("types"));
        case "settings" -> Reply.file(adapter.settings(steps(hello, request).get(0)));
        case "script" ->
            Script.reply(
                adapter.spelling(), steps(hello, request), request.getAsJsonObject("expected"));
        default -> throw new Unsupported("unknown op: " + op);
      };
    } catch (Unsupported limit) {
      return Reply.of("unsupported", limit.getMessage());
    } catch (Exception exception) {
      if (!isFromLibrary(exception)) {
        throw exception;
      }
      return Reply.of("error", adapter.describe(exception) + causes(exception));
    }
  }

  private static List<Request> steps(Hello hello, JsonObject request) {
    return request.getAsJsonArray("steps").asList().stream()
        .map(JsonElement::getAsJsonObject)
        .map(step -> new Request(step, hello.way(step.get("op").getAsString(), step)))
        .toList();
  }

  /** Libraries wrap what they catch, and a crash must not pass for a refusal. */
  private static String causes(Exception exception) {
    return Stream.iterate(exception.getCause(), Objects::nonNull, Throwable::getCause)
        .map(cause -> " (caused by " + cause.getClass().getName() + ")")
        .collect(Collectors.joining());
  }

  private static Reply hello(Adapter adapter, JsonObject hello) throws IOException {
    hello.addProperty("protocol", 1);
    hello.addProperty("version", Version.of(adapter.library()));
    return new Reply(hello);
  }

  /** Looks at the innermost caller outside the JDK and Gson. Only our classes have no package. */
  private static boolean isFromLibrary(Exception exception) {
    return Arrays.stream(exception.getStackTrace())
        .filter(frame -> frame.getModuleName() == null)
        .map(StackTraceElement::getClassName)
        .filter(name -> !name.startsWith("com.google.gson."))
        .findFirst()
        .map(name -> name.contains("."))
        .orElse(true);
  }
}
