import java.util.List;
import org.apache.flink.table.api.DataTypes;
import org.apache.flink.table.types.DataType;

/** A table's types as Flink has them. A file has no header, so the names play no part. */
final class FlinkTypes {
  private FlinkTypes() {}

  static DataType row(List<Type> types) {
    return Unsupported.ifThrown(
        () -> DataTypes.ROW(types.stream().map(FlinkTypes::dataType).toArray(DataType[]::new)));
  }

  /** The call of a method of DataTypes, each of which is named as the type is in SQL. */
  static String source(Type type) {
    return switch (type.kind()) {
      case TIMESTAMPTZ -> "TIMESTAMP_LTZ(" + type.precision() + ")";
      case DECIMAL, TIMESTAMP -> dataType(type).toString();
      default -> dataType(type) + "()";
    };
  }

  private static DataType dataType(Type type) {
    return switch (type.kind()) {
      case STRING -> DataTypes.STRING();
      case BINARY -> DataTypes.BYTES();
      case BOOL -> DataTypes.BOOLEAN();
      case INT32 -> DataTypes.INT();
      case INT64 -> DataTypes.BIGINT();
      case FLOAT32 -> DataTypes.FLOAT();
      case FLOAT64 -> DataTypes.DOUBLE();
      case DECIMAL -> DataTypes.DECIMAL(type.precision(), type.scale());
      case DATE -> DataTypes.DATE();
      case TIMESTAMP -> DataTypes.TIMESTAMP(type.precision());
      case TIMESTAMPTZ -> DataTypes.TIMESTAMP_LTZ(type.precision());
    };
  }
}
