import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** A library's own true-or-false settings, each of which is one method of a builder. */
final class Flags {
  private record Flag(String name, Hello.Side side, boolean byDefault) {}

  private final List<Flag> flags = new ArrayList<>();
  private final Class<?> builder;
  private final UnaryOperator<String> method;

  /** {@code method} gives the name of a flag's method. */
  Flags(Class<?> builder, UnaryOperator<String> method) {
    this.builder = builder;
    this.method = method;
  }

  /** Adds those of the flags that the installed release has. */
  Flags with(Hello.Side side, boolean byDefault, String... names) {
    for (String name : names) {
      if (Api.has(builder, method.apply(name), boolean.class)) {
        flags.add(new Flag(name, side, byDefault));
      }
    }
    return this;
  }

  void declare(Hello hello) {
    for (Flag flag : flags) {
      boolean first = flag.byDefault();
      hello.option(flag.name(), method.apply(flag.name()), flag.side(), first, !first);
    }
  }

  void apply(Settings given, Calls target) {
    for (Flag flag : flags) {
      target.ifGiven(method.apply(flag.name()), given.flag(flag.name()));
    }
  }

  /** For a way that has none of these flags. */
  void requireDefaults(Settings given) {
    for (Flag flag : flags) {
      Unsupported.when(
          given.flag(flag.name()).orElse(flag.byDefault()) != flag.byDefault(),
          "this way has no " + flag.name());
    }
  }
}
