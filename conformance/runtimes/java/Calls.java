import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Takes the calls that configure a library, and either makes them or spells them. So an adapter and
 * its scripts share one mapping from options to settings.
 */
interface Calls {
  /** An argument that is a static field, which only some releases may have. */
  record Constant(Class<?> type, String name) {
    Object value() {
      return Api.constant(type, name);
    }

    String source() {
      value(); // Only a name that the library has may become source.
      return Literals.name(type) + "." + name;
    }
  }

  void call(String method, Object... arguments);

  default void ifGiven(String method, Optional<?> argument) {
    argument.ifPresent(value -> call(method, value));
  }

  static Calls on(Object target) {
    return (method, arguments) ->
        Api.call(target, method, Arrays.stream(arguments).map(Calls::value).toArray());
  }

  /** Makes the calls on a builder, and returns it. */
  static <T> T made(T builder, Consumer<Calls> calls) {
    calls.accept(on(builder));
    return builder;
  }

  /** Spells the calls as one chain, after the expression for a builder. */
  static String chain(String builder, Consumer<Calls> calls) {
    var chain = new StringBuilder(builder);
    calls.accept((method, arguments) -> chain.append(spell(method, arguments)));
    return chain.toString();
  }

  /** Spells each call as a statement. */
  static Calls statements(Code code, String target) {
    return (method, arguments) -> code.add("%s%s;", target, spell(method, arguments));
  }

  private static Object value(Object argument) {
    return argument instanceof Constant field ? field.value() : argument;
  }

  private static String spell(String method, Object[] arguments) {
    return Arrays.stream(arguments)
        .map(Calls::spell)
        .collect(joining(", ", "." + method + "(", ")"));
  }

  private static String spell(Object argument) {
    return argument instanceof Constant field ? field.source() : Literals.of(argument);
  }
}
