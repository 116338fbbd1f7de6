import static java.time.ZoneOffset.UTC;

import java.lang.reflect.Field;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TimeZone;
import org.apache.paimon.data.BinaryString;
import org.apache.paimon.data.Decimal;
import org.apache.paimon.data.GenericRow;
import org.apache.paimon.data.InternalRow;
import org.apache.paimon.data.Timestamp;
import org.apache.paimon.format.csv.CsvFormatWriter;
import org.apache.paimon.types.DataType;
import org.apache.paimon.types.DataTypes;
import org.apache.paimon.types.RowType;

/** A table's types as Paimon has them, and the way into and out of its rows. */
record PaimonTypes(List<Type> types) {
  /** Also puts the JVM in the table's time zone. */
  static PaimonTypes enter(Request request) throws IllegalAccessException {
    var types = new PaimonTypes(request.types());
    types.enterZone();
    return types;
  }

  PaimonTypes column(int index) {
    return new PaimonTypes(List.of(types.get(index)));
  }

  RowType rowType(String[] names) {
    return RowType.of(
        Unsupported.ifThrown(
            () -> types.stream().map(type -> dataType(type).make()).toArray(DataType[]::new)),
        names);
  }

  InternalRow load(List<byte[]> fields) {
    var values = new Object[fields.size()];
    Arrays.setAll(values, i -> fields.get(i) == null ? null : load(types.get(i), fields.get(i)));
    return GenericRow.of(values);
  }

  Object[] unload(InternalRow row) {
    var values = new Object[row.getFieldCount()];
    Arrays.setAll(values, i -> row.isNullAt(i) ? null : unload(types.get(i), row, i));
    return values;
  }

  /** Paimon writes an instant as a wall time in the JVM's zone, of which there is only one. */
  Optional<ZoneId> zone() {
    List<ZoneId> zones =
        types.stream()
            .filter(type -> type.kind() == Type.Kind.TIMESTAMPTZ)
            .map(Type::zone)
            .distinct()
            .toList();
    if (zones.size() > 1) {
      throw new Unsupported("Paimon has one time zone for all columns");
    }
    return zones.stream().findFirst();
  }

  private void enterZone() throws IllegalAccessException {
    TimeZone.setDefault(TimeZone.getTimeZone(zone().orElse(UTC)));
    // The writer's casts remember the zone. A JVM that had started in this one would have none yet.
    for (Field field : CsvFormatWriter.class.getDeclaredFields()) {
      if (field.getName().equals("CAST_EXECUTOR_CACHE")) {
        field.setAccessible(true);
        ((Map<?, ?>) field.get(null)).clear();
      }
    }
  }

  static Factory dataType(Type type) {
    return switch (type.kind()) {
      case STRING -> factory("STRING");
      case BINARY -> factory("BYTES");
      case BOOL -> factory("BOOLEAN");
      case INT32 -> factory("INT");
      case INT64 -> factory("BIGINT");
      case FLOAT32 -> factory("FLOAT");
      case FLOAT64 -> factory("DOUBLE");
      case DECIMAL -> factory("DECIMAL", type.precision(), type.scale());
      case DATE -> factory("DATE");
      case TIMESTAMP -> factory("TIMESTAMP", type.precision());
      case TIMESTAMPTZ -> factory("TIMESTAMP_WITH_LOCAL_TIME_ZONE", type.precision());
    };
  }

  private static Factory factory(String name, Object... parameters) {
    return new Factory(DataTypes.class, name, parameters);
  }

  private static Object load(Type type, byte[] field) {
    if (type.kind() == Type.Kind.STRING) {
      return BinaryString.fromBytes(field); // Unlike Java's strings, it holds any bytes.
    }
    Object value = type.parse(field);
    return Unsupported.ifThrown(
        () ->
            switch (type.kind()) {
              case DECIMAL ->
                  Decimal.fromBigDecimal((BigDecimal) value, type.precision(), type.scale());
              case DATE -> Math.toIntExact(((LocalDate) value).toEpochDay());
              case TIMESTAMP -> Timestamp.fromLocalDateTime((LocalDateTime) value);
              case TIMESTAMPTZ ->
                  Timestamp.fromLocalDateTime(LocalDateTime.ofInstant((Instant) value, UTC));
              default -> value;
            });
  }

  private static Object unload(Type type, InternalRow row, int i) {
    return switch (type.kind()) {
      case STRING -> row.getString(i).toBytes();
      case BINARY -> row.getBinary(i);
      case BOOL -> row.getBoolean(i);
      case INT32 -> row.getInt(i);
      case INT64 -> row.getLong(i);
      case FLOAT32 -> row.getFloat(i);
      case FLOAT64 -> row.getDouble(i);
      case DECIMAL -> row.getDecimal(i, type.precision(), type.scale()).toBigDecimal();
      case DATE -> LocalDate.ofEpochDay(row.getInt(i));
      case TIMESTAMP -> row.getTimestamp(i, type.precision()).toLocalDateTime();
      case TIMESTAMPTZ -> row.getTimestamp(i, type.precision()).toLocalDateTime().toInstant(UTC);
    };
  }
}
