import com.univocity.parsers.common.ConversionProcessor;
import com.univocity.parsers.conversions.Conversion;
import com.univocity.parsers.conversions.Conversions;
import java.util.List;
import java.util.function.ObjIntConsumer;

/** The library's own conversions between text and typed values. */
final class UnivocityTypes {
  private UnivocityTypes() {}

  static <P extends ConversionProcessor> P converting(P processor, List<Type> types) {
    eachConversion(
        types,
        (conversion, i) -> processor.convertIndexes((Conversion<?, ?>) conversion.make()).set(i));
    return processor;
  }

  static void eachConversion(List<Type> types, ObjIntConsumer<Factory> withColumn) {
    for (int i = 0; i < types.size(); i++) {
      if (types.get(i).kind() != Type.Kind.STRING) {
        withColumn.accept(conversion(types.get(i)), i);
      }
    }
  }

  /** Dates are left out: they have no default pattern, and a loss would be the pattern's. */
  private static Factory conversion(Type type) {
    return switch (type.kind()) {
      case BOOL -> new Factory(Conversions.class, "toBoolean", "true", "false");
      case INT32 -> new Factory(Conversions.class, "toInteger");
      case INT64 -> new Factory(Conversions.class, "toLong");
      case FLOAT32 -> new Factory(Conversions.class, "toFloat");
      case FLOAT64 -> new Factory(Conversions.class, "toDouble");
      case DECIMAL -> new Factory(Conversions.class, "toBigDecimal");
      default -> throw new Unsupported("no conversion for " + type.kind());
    };
  }
}
