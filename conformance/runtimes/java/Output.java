import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;

/** Gives a library somewhere to write, and replies with what it wrote there. */
final class Output {
  interface Writing<T> {
    void to(T target) throws Exception;
  }

  private Output() {}

  static Reply text(Request request, Writing<Writer> writing) throws Exception {
    request.options().requireUtf8();
    var out = new StringWriter();
    writing.to(out);
    return Reply.file(out.toString());
  }

  static Reply stream(Writing<OutputStream> writing) throws Exception {
    var out = new ByteArrayOutputStream();
    writing.to(out);
    return Reply.file(out.toByteArray());
  }

  static Reply path(Writing<Path> writing) throws Exception {
    return TemporaryFile.use(
        path -> {
          writing.to(path);
          return Reply.file(Files.readAllBytes(path));
        });
  }
}
