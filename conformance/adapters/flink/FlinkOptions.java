import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.flink.configuration.ConfigOption;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.formats.csv.CsvFileFormatFactory;

/** A request's options as those of the csv format, which a table prefixes with "csv.". */
record FlinkOptions(Map<String, String> values) {
  private static final List<String> READER_FLAGS =
      List.of(
          "ignore-parse-errors",
          "trim-spaces",
          "empty-string-as-null",
          "ignore-trailing-unmappable",
          "allow-trailing-comma",
          "fail-on-missing-columns");

  /** Declares those of the flags that the installed release has. */
  static void declareFlags(Hello hello) {
    var known = new CsvFileFormatFactory().optionalOptions();
    for (String name : READER_FLAGS) {
      for (ConfigOption<?> option : known) {
        if (option.key().equals(name) && option.defaultValue() instanceof Boolean on) {
          hello.option(name, "csv." + name, Hello.Side.READER, on, !on);
        }
      }
    }
  }

  static FlinkOptions of(Settings given) {
    var values = new LinkedHashMap<String, String>();
    // Flink undoes backslash escapes in this option alone.
    given
        .character("delimiter")
        .ifPresent(c -> values.put("field-delimiter", c.toString().replace("\\", "\\\\")));
    if (given.quoteNone()) {
      values.put("disable-quote-character", "true");
    } else {
      given.character("quote").ifPresent(c -> values.put("quote-character", c.toString()));
    }
    given
        .character("escape")
        .filter(c -> !c.equals(given.character("quote").orElse('"')))
        .ifPresent(c -> values.put("escape-character", c.toString()));
    // With no literal, the writer leaves a null's field empty.
    given.string("null").filter(s -> !s.isEmpty()).ifPresent(s -> values.put("null-literal", s));
    given.string("comment").ifPresent(hash -> values.put("allow-comments", "true"));
    for (String name : READER_FLAGS) {
      given.flag(name).ifPresent(on -> values.put(name, on.toString()));
    }
    return new FlinkOptions(values);
  }

  Configuration configuration() {
    return Configuration.fromMap(values);
  }

  /** The clause of a table that keeps its rows in table.csv. */
  String withClause() {
    return values.entrySet().stream()
        .map(entry -> ",\n  'csv." + entry.getKey() + "' = " + sqlLiteral(entry.getValue()))
        .collect(
            joining(
                "",
                "WITH (\n"
                    + "  'connector' = 'filesystem',\n"
                    + "  'path' = 'table.csv',\n"
                    + "  'format' = 'csv'",
                "\n)"));
  }

  private static String sqlLiteral(String text) {
    String quoted = "'" + text.replace("'", "''") + "'";
    if (text.chars().allMatch(FlinkOptions::isPrintable)) {
      return quoted;
    }
    return quoted
        .chars()
        .mapToObj(c -> isPrintable(c) && c != '\\' ? Character.toString(c) : "\\%04X".formatted(c))
        .collect(joining("", "U&", ""));
  }

  private static boolean isPrintable(int character) {
    return character >= ' ' && character <= '~';
  }
}
