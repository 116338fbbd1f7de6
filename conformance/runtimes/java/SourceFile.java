import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Lays statements out as a program that "java FILE" runs. */
final class SourceFile {
  private static final int MOST_LINES = 40;

  /** The JDK's packages, and the names that show a need for each. */
  private static final Map<String, String> PACKAGES =
      Map.of(
          "java.io", "File|File(Reader|Writer)|\\w*(In|Out)putStream|String(Reader|Writer)",
          "java.math", "BigDecimal",
          "java.nio.charset", "StandardCharsets",
          "java.nio.file", "Files|Paths",
          "java.time", "Instant|LocalDate|LocalDateTime|ZoneId|ZoneOffset",
          "java.util", "Arrays|ArrayList|Collections|List|\\w*Map|TimeZone|Vector",
          "java.util.stream", "Collectors|IntStream|Stream");

  private static final Pattern LITERAL =
      Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]|\\\\.)++'");

  private SourceFile() {}

  static String of(Code code, List<String> methods) {
    var body = new ArrayList<String>();
    body.add("class Repro {");
    body.add("  public static void main(String[] args) throws Exception {");
    code.lines().forEach(line -> body.add("    " + line));
    body.add("  }");
    for (String method : methods) {
      body.add("");
      method.lines().forEach(line -> body.add("  " + line));
    }
    body.add("}");
    List<String> imports = imports(code, String.join("\n", body));
    body.add(0, "");
    // A long script gives up its blank lines, and then a line for each import.
    if (imports.size() + body.size() > MOST_LINES) {
      body.removeIf(String::isEmpty);
    }
    String between = imports.size() + body.size() > MOST_LINES ? " " : "\n";
    return String.join(between, imports) + "\n" + String.join("\n", body) + "\n";
  }

  private static List<String> imports(Code code, String body) {
    String bare = LITERAL.matcher(body).replaceAll("");
    var names = new TreeSet<>(code.imported());
    PACKAGES.forEach(
        (name, classes) -> {
          if (Pattern.compile("\\b(" + classes + ")\\b").matcher(bare).find()) {
            names.add(name + ".*");
          }
        });
    return names.stream().map(name -> "import " + name + ";").toList();
  }
}
