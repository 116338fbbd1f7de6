import java.nio.file.Files;
import java.nio.file.Path;

/** A file that lasts for one request, since an adapter may be killed between two. */
final class TemporaryFile {
  interface Use {
    Reply of(Path path) throws Exception;
  }

  private TemporaryFile() {}

  static Reply use(Use use) throws Exception {
    Path path = Files.createTempFile("csvtrip", ".csv");
    try {
      return use.of(path);
    } finally {
      Files.delete(path);
    }
  }
}
