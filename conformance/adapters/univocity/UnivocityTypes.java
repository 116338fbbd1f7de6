import com.univocity.parsers.common.ConversionProcessor;
import com.univocity.parsers.conversions.Conversion;
import com.univocity.parsers.conversions.Conversions;
import java.util.List;

/** The library's own conversions between text and typed values. */
final class UnivocityTypes {
  private UnivocityTypes() {}

  static <P extends ConversionProcessor> P converting(P processor, List<Type> types) {
    for (int i = 0; i < types.size(); i++) {
      if (types.get(i).kind() != Type.Kind.STRING) {
        processor.convertIndexes(conversion(types.get(i))).set(i);
      }
    }
    return processor;
  }

  /** Dates are left out: they have no default pattern, and a loss would be the pattern's. */
  private static Conversion<?, ?> conversion(Type type) {
    return switch (type.kind()) {
      case BOOL -> Conversions.toBoolean("true", "false");
      case INT32 -> Conversions.toInteger();
      case INT64 -> Conversions.toLong();
      case FLOAT32 -> Conversions.toFloat();
      case FLOAT64 -> Conversions.toDouble();
      case DECIMAL -> Conversions.toBigDecimal();
      default -> throw new Unsupported("no conversion for " + type.kind());
    };
  }
}
