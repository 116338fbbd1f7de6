import java.util.function.Supplier;

/** The library's API cannot express a request. */
final class Unsupported extends RuntimeException {
  private static final long serialVersionUID = 1;

  Unsupported(String reason) {
    super(reason);
  }

  static void when(boolean condition, String reason) {
    if (condition) {
      throw new Unsupported(reason);
    }
  }

  /** Loads a type or a value. No CSV code runs in that, so a failure is not a refusal. */
  static <T> T ifThrown(Supplier<T> load) {
    try {
      return load.get();
    } catch (RuntimeException failure) {
      throw new Unsupported("cannot be loaded: " + failure.getMessage());
    }
  }
}
