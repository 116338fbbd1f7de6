import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Calls by name what only some releases have, so that one adapter compiles against them all. */
final class Api {
  private static final Map<Class<?>, Class<?>> BOXES =
      Map.of(
          boolean.class,
          Boolean.class,
          char.class,
          Character.class,
          int.class,
          Integer.class,
          long.class,
          Long.class);

  private static final ClassValue<Map<String, List<Method>>> METHODS =
      new ClassValue<>() {
        @Override
        protected Map<String, List<Method>> computeValue(Class<?> type) {
          return Arrays.stream(type.getMethods()).collect(Collectors.groupingBy(Method::getName));
        }
      };

  private Api() {}

  /** Whether there is a method of this name, with these parameters if any are given. */
  static boolean has(Class<?> type, String name, Class<?>... parameters) {
    return methods(type, name).stream()
        .anyMatch(m -> parameters.length == 0 || Arrays.equals(m.getParameterTypes(), parameters));
  }

  /** Calls a method, which is a static one if the target is a class. */
  static Object call(Object target, String name, Object... arguments) {
    Class<?> type = target instanceof Class<?> itself ? itself : target.getClass();
    Method method = overload(methods(type, name), name, arguments);
    return invoke(() -> method.invoke(target, arguments));
  }

  static <T> T create(Class<T> type, Object... arguments) {
    var constructor = overload(List.of(type.getConstructors()), type.getName(), arguments);
    return type.cast(invoke(() -> constructor.newInstance(arguments)));
  }

  static Object constant(Class<?> type, String name) {
    if (!hasConstant(type, name)) {
      throw lacks(name);
    }
    return invoke(() -> type.getField(name).get(null));
  }

  static boolean hasConstant(Class<?> type, String name) {
    return Arrays.stream(type.getFields()).anyMatch(field -> field.getName().equals(name));
  }

  /** The setter of a property: "setTrim" for "trim". */
  static String setter(String property) {
    return "set" + Character.toUpperCase(property.charAt(0)) + property.substring(1);
  }

  private static List<Method> methods(Class<?> type, String name) {
    return METHODS.get(type).getOrDefault(name, List.of());
  }

  private static <E extends Executable> E overload(List<E> all, String name, Object[] arguments) {
    return all.stream()
        .filter(one -> accepts(one.getParameterTypes(), arguments))
        .findFirst()
        .orElseThrow(() -> lacks(name));
  }

  private static boolean accepts(Class<?>[] types, Object[] values) {
    return types.length == values.length
        && IntStream.range(0, types.length)
            .allMatch(
                i ->
                    values[i] == null
                        ? !types[i].isPrimitive()
                        : BOXES.getOrDefault(types[i], types[i]).isInstance(values[i]));
  }

  private static Unsupported lacks(String name) {
    return new Unsupported("this release has no such " + name);
  }

  private interface Invocation {
    Object run() throws ReflectiveOperationException;
  }

  private static Object invoke(Invocation invocation) {
    try {
      return invocation.run();
    } catch (InvocationTargetException wrapper) {
      throw Api.<RuntimeException>rethrow(wrapper.getCause());
    } catch (ReflectiveOperationException bug) {
      throw new IllegalStateException(bug);
    }
  }

  /** Throws even a checked exception as it is, just as a direct call would have. */
  @SuppressWarnings("unchecked")
  private static <T extends Throwable> T rethrow(Throwable thrown) throws T {
    throw (T) thrown;
  }
}
