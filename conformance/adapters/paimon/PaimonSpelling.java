import static java.util.stream.Collectors.joining;

import com.google.gson.JsonElement;
import java.util.List;
import java.util.stream.Stream;

/** Paimon's calls as source. Values are compared in Paimon's own classes. */
final class PaimonSpelling implements Spelling {
  private static final String FILES = "LocalFileIO.create()";
  private static final String PATH = "new Path(" + Code.FILE + ")";

  @Override
  public void write(Request request, Code code) {
    String options = prepare(request, code);
    code.add(
        """
        try (var out = %s.newOutputStream(%s, true); var writer = new CsvFormatWriter(out, %s, %s, "none")) {
          for (var row : rows) writer.addElement(GenericRow.of(row));
        }
        """,
        FILES, PATH, rowType(request, code), options);
  }

  @Override
  public void read(Request request, Code code) {
    String options = prepare(request, code);
    String type = code.isPasted() && request.hasSchema() ? "schema" : rowType(request, code);
    boolean splits = !request.sizes("splits").isEmpty();
    String range = splits ? ", offset, length" : PaimonAdapter.HAS_RANGES ? ", 0, null" : "";
    String reading =
        """
        var reader = new CsvFileReader(%s, %s, %s, %s, %s%s);
        reader.forEachRemaining(row -> %s.add(IntStream.range(0, row.getFieldCount()).mapToObj(((GenericRow) row)::getField).toArray()));
        """;
    if (splits) {
      code.eachSplit(request);
    }
    if (request.way().equals("each-column")) {
      String selected = type + ".project(new int[] {column})";
      EachColumn.spell(
          code,
          type + ".getFieldCount()",
          () -> {
            code.add("var selected = new ArrayList<Object[]>();");
            code.add(reading, FILES, PATH, type, selected, options, range, "selected");
          });
    } else {
      code.add(reading, FILES, PATH, type, type, options, range, code.result());
    }
    if (splits) {
      code.add("}");
    }
  }

  @Override
  public boolean givesNames(Request read) {
    return false;
  }

  @Override
  public String fieldClass(Request write) {
    return "Object";
  }

  @Override
  public String literal(Type type, JsonElement field) {
    if (type.kind() == Type.Kind.STRING) {
      return field.isJsonObject()
          ? "BinaryString.fromBytes(" + Literals.of(Bytes.fromJson(field)) + ")"
          : "BinaryString.fromString(" + Literals.of(field.getAsString()) + ")";
    }
    String value = Spelling.super.literal(type, field);
    return switch (type.kind()) {
      case DECIMAL ->
          "Decimal.fromBigDecimal(%s, %d, %d)".formatted(value, type.precision(), type.scale());
      case DATE -> "(int) " + value + ".toEpochDay()";
      case TIMESTAMP -> "Timestamp.fromLocalDateTime(" + value + ")";
      case TIMESTAMPTZ ->
          "Timestamp.fromLocalDateTime(LocalDateTime.ofInstant(" + value + ", ZoneOffset.UTC))";
      default -> value;
    };
  }

  /** Adds what both sides need, and returns the variable for the options. */
  private static String prepare(Request request, Code code) {
    Stream.of("data.*", "format.csv.*", "fs.Path", "fs.local.*", "options.*", "types.*")
        .forEach(name -> code.imports("org.apache.paimon." + name));
    new PaimonTypes(request.types())
        .zone()
        .map(zone -> Literals.of(zone.getId()))
        .ifPresent(
            zone ->
                code.addOnce(
                    "TimeZone.setDefault(TimeZone.getTimeZone(ZoneId.of(" + zone + ")));"));
    String pairs =
        PaimonAdapter.nativeOptions(request.options()).entrySet().stream()
            .map(pair -> Literals.of(pair.getKey()) + ", " + Literals.of(pair.getValue()))
            .collect(joining(", "));
    return code.constant("options", "new CsvOptions(Options.fromMap(Map.of(" + pairs + ")))");
  }

  private static String rowType(Request request, Code code) {
    List<String> types =
        request.types().stream().map(type -> PaimonTypes.dataType(type).source()).toList();
    return code.constant(
        "type",
        "RowType.of(%s, %s)"
            .formatted(Literals.array("DataType", types), Literals.of(request.columns())));
  }
}
