import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.format.DateTimeFormatter.ISO_LOCAL_DATE_TIME;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;

/** A column's type, and the way between its canonical text and Java's own class for it. */
record Type(Kind kind, List<String> parameters) {
  enum Kind {
    STRING(String.class),
    BINARY(byte[].class),
    BOOL(Boolean.class),
    INT32(Integer.class),
    INT64(Long.class),
    FLOAT32(Float.class),
    FLOAT64(Double.class),
    DECIMAL(BigDecimal.class),
    DATE(LocalDate.class),
    TIMESTAMP(LocalDateTime.class),
    TIMESTAMPTZ(Instant.class);

    final Class<?> javaClass;

    Kind(Class<?> javaClass) {
      this.javaClass = javaClass;
    }
  }

  static Type named(String name) {
    List<String> words = List.of(name.split("[(,)]"));
    Kind kind = Unsupported.ifThrown(() -> Kind.valueOf(words.get(0).toUpperCase(Locale.ROOT)));
    return new Type(kind, words.subList(1, words.size()));
  }

  int precision() {
    return Integer.parseInt(parameters.get(0));
  }

  int scale() {
    return Integer.parseInt(parameters.get(1));
  }

  ZoneId zone() {
    return Unsupported.ifThrown(() -> ZoneId.of(parameters.size() > 1 ? parameters.get(1) : "UTC"));
  }

  /** The value of this canonical text, as an instance of the kind's class. */
  Object parse(byte[] field) {
    String text = new String(field, UTF_8);
    return Unsupported.ifThrown(
        () ->
            switch (kind) {
              case STRING -> Bytes.text(Bytes.toJson(field));
              case BINARY -> field;
              case BOOL -> Boolean.valueOf(text);
              case INT32 -> Integer.valueOf(text);
              case INT64 -> Long.valueOf(text);
              case FLOAT32 -> Float.valueOf(text.replace("inf", "Infinity"));
              case FLOAT64 -> Double.valueOf(text.replace("inf", "Infinity"));
              case DECIMAL -> new BigDecimal(text);
              case DATE -> LocalDate.parse(text);
              case TIMESTAMP -> LocalDateTime.parse(text);
              case TIMESTAMPTZ -> Instant.parse(text);
            });
  }

  /** The text of a value of any kind but binary. */
  static String text(Object value) {
    if (value instanceof Float || value instanceof Double) {
      return value.toString().replace("Infinity", "inf");
    }
    if (value instanceof Instant instant) {
      return text(LocalDateTime.ofInstant(instant, ZoneOffset.UTC)) + "Z";
    }
    // A LocalDateTime's own text may leave out the seconds.
    return value instanceof LocalDateTime time
        ? ISO_LOCAL_DATE_TIME.format(time)
        : value.toString();
  }
}
