import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.gson.JsonElement;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.time.temporal.Temporal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Values as Java expressions: on one line, in ASCII, and short where they repeat themselves. */
final class Literals {
  /** A shorter run is easier to read in full. */
  private static final int SHORTEST_TEXT_RUN = 24;

  private static final int SHORTEST_ARRAY_RUN = 8;

  /** Where numbered names start in a file. The groups are a number, and what parts two names. */
  private static final Pattern NAMES_IN_TEXT = Pattern.compile("c(\\d{1,6})(\\D{1,8}?)(?=c\\d)");

  private static final Pattern NAME_IN_SOURCE =
      Pattern.compile("([\\w.(]*)\"c([1-9]\\d{0,5})\"(\\)*)");

  private Literals() {}

  static String of(Object value) {
    if (value == null || value instanceof Boolean || value instanceof Integer) {
      return String.valueOf(value);
    } else if (value instanceof String text) {
      return string(text);
    } else if (value instanceof Character character) {
      return "'" + escape(character, '\'') + "'";
    } else if (value instanceof Long) {
      return value + "L";
    } else if (value instanceof Float || value instanceof Double) {
      return floating((Number) value);
    } else if (value instanceof BigDecimal decimal) {
      return "new BigDecimal(" + string(decimal.toPlainString()) + ")";
    } else if (value instanceof Temporal) {
      return value.getClass().getSimpleName() + ".parse(" + string(value.toString()) + ")";
    } else if (value instanceof Charset charset) {
      return "StandardCharsets." + charset.name().replace('-', '_');
    } else if (value instanceof Enum<?> constant) {
      return name(constant.getDeclaringClass()) + "." + constant.name();
    } else if (value instanceof String[] texts) {
      return array("String", Arrays.stream(texts).map(Literals::of).toList());
    } else if (value instanceof byte[] bytes) {
      return bytes(bytes);
    }
    throw new IllegalArgumentException("no literal for a " + value.getClass());
  }

  /** A class's name, where its package is imported. */
  static String name(Class<?> type) {
    return type.getCanonicalName().substring(type.getPackageName().length() + 1);
  }

  /** An array of these expressions, each of which is of the class {@code element}. */
  static String array(String element, List<String> items) {
    var parts = new ArrayList<String>();
    int done = 0;
    for (int at = 0; at < items.size(); at++) {
      Matcher name = NAME_IN_SOURCE.matcher(items.get(at));
      int count = name.matches() ? countNames(name, items.subList(at, items.size())) : 0;
      if (count >= SHORTEST_ARRAY_RUN) {
        parts.addAll(lists(element, items.subList(done, at)));
        parts.add(numbered(name.group(2), count, name.group(1), name.group(3)) + ".toList()");
        done = at + count;
        at = done - 1;
      }
    }
    parts.addAll(lists(element, items.subList(done, items.size())));
    if (parts.isEmpty() || parts.size() == 1 && parts.get(0).startsWith("Arrays.asList")) {
      return plainArray(element, items);
    }
    return concatenation(parts) + ".toArray(" + element + "[]::new)";
  }

  /** A declaration, in which a plain array need not name its class again. */
  static String declaration(String element, String variable, List<String> items) {
    String prefix = "new " + element + "[] ";
    String array = array(element, items);
    if (array.startsWith(prefix)) {
      String inner = "new " + element + " ";
      array =
          items.stream()
              .map(item -> item.startsWith(inner) ? item.substring(inner.length()) : item)
              .collect(joining(", ", "{", "}"));
    }
    return element + "[] " + variable + " = " + array + ";";
  }

  private static String plainArray(String element, List<String> items) {
    return "new " + element + "[] {" + String.join(", ", items) + "}";
  }

  /** Expressions for lists that hold the items between them. */
  private static List<String> lists(String element, List<String> items) {
    var numbers = new HashMap<String, Integer>();
    int[] numbered =
        items.stream()
            .mapToInt(item -> numbers.computeIfAbsent(item, k -> numbers.size()))
            .toArray();
    var lists = new ArrayList<String>();
    for (Runs.Run run : Runs.of(numbered, SHORTEST_ARRAY_RUN)) {
      List<String> unit = items.subList(run.start(), run.end());
      String list = "Arrays.asList(" + plainArray(element, unit) + ")";
      String copies = "Collections.nCopies(" + run.times() + ", ";
      if (run.times() == 1) {
        lists.add(list);
      } else if (unit.size() == 1) {
        lists.add(copies + unit.get(0) + ")");
      } else {
        lists.add(copies + list + ").stream().flatMap(List::stream).toList()");
      }
    }
    return lists;
  }

  private static String concatenation(List<String> lists) {
    return lists.size() == 1
        ? lists.get(0)
        : "Stream.<List<?>>of(" + String.join(", ", lists) + ").flatMap(List::stream)";
  }

  private static int countNames(Matcher first, List<String> items) {
    int from = Integer.parseInt(first.group(2));
    int count = 0;
    while (count < items.size()
        && items
            .get(count)
            .equals(first.group(1) + "\"c" + (from + count) + '"' + first.group(3))) {
      count++;
    }
    return count;
  }

  /** A stream of names such as c1, c2 and c3. */
  private static String numbered(String first, int count, String before, String after) {
    int from = Integer.parseInt(first);
    return "IntStream.rangeClosed(%d, %d).mapToObj(n -> %s\"c\" + n%s)"
        .formatted(from, from + count - 1, before, after);
  }

  private static String string(String text) {
    return String.join(" + ", terms(text));
  }

  /** The text as an expression on which a method can be called. */
  private static String receiver(String text) {
    List<String> terms = terms(text);
    return terms.size() == 1 ? terms.get(0) : "(" + String.join(" + ", terms) + ")";
  }

  private static List<String> terms(String text) {
    var terms = new ArrayList<String>();
    int done = 0;
    for (Matcher name = NAMES_IN_TEXT.matcher(text); name.find(); ) {
      int from = Integer.parseInt(name.group(1));
      int count = 0;
      int end = name.start();
      for (String next = "c" + from; text.startsWith(next, end); ) {
        end += next.length();
        next = name.group(2) + "c" + (from + ++count);
      }
      if (count >= SHORTEST_ARRAY_RUN) {
        terms.addAll(repeats(text.substring(done, name.start())));
        String names = numbered(name.group(1), count, "", "");
        terms.add(names + ".collect(Collectors.joining(" + quoted(name.group(2)) + "))");
        done = end;
        name.region(end, text.length());
      }
    }
    terms.addAll(repeats(text.substring(done)));
    return terms.isEmpty() ? List.of(quoted("")) : terms;
  }

  private static List<String> repeats(String text) {
    var terms = new ArrayList<String>();
    for (Runs.Run run : Runs.of(text.chars().toArray(), SHORTEST_TEXT_RUN)) {
      String unit = text.substring(run.start(), run.end());
      terms.add(run.times() == 1 ? quoted(unit) : receiver(unit) + ".repeat(" + run.times() + ")");
    }
    return terms;
  }

  private static String quoted(String text) {
    return text.chars().mapToObj(unit -> escape((char) unit, '"')).collect(joining("", "\"", "\""));
  }

  /** The compiler undoes Unicode escapes first, so no line break, quote or backslash gets one. */
  private static String escape(char character, char quote) {
    return switch (character) {
      case '\n' -> "\\n";
      case '\r' -> "\\r";
      case '\t' -> "\\t";
      case '\\' -> "\\\\";
      default -> {
        if (character < ' ' || character > '~') {
          yield "\\u%04x".formatted((int) character);
        }
        yield (character == quote ? "\\" : "") + character;
      }
    };
  }

  private static String bytes(byte[] bytes) {
    JsonElement json = Bytes.toJson(bytes);
    Charset charset = json.isJsonObject() ? ISO_8859_1 : UTF_8;
    return receiver(new String(bytes, charset)) + ".getBytes(" + of(charset) + ")";
  }

  private static String floating(Number number) {
    String type = number.getClass().getSimpleName();
    return switch (number.toString()) {
      case "NaN" -> type + ".NaN";
      case "Infinity" -> type + ".POSITIVE_INFINITY";
      case "-Infinity" -> type + ".NEGATIVE_INFINITY";
      default -> number + (number instanceof Float ? "f" : "");
    };
  }
}
