import com.univocity.parsers.common.CommonSettings;
import com.univocity.parsers.common.ConversionProcessor;
import com.univocity.parsers.common.processor.ObjectRowListProcessor;
import com.univocity.parsers.common.processor.ObjectRowWriterProcessor;
import com.univocity.parsers.conversions.Conversion;
import com.univocity.parsers.conversions.Conversions;
import com.univocity.parsers.csv.CsvFormat;
import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import com.univocity.parsers.csv.CsvWriter;
import com.univocity.parsers.csv.CsvWriterSettings;
import java.io.StringWriter;
import java.util.List;

final class UnivocityAdapter implements Adapter {
  public static void main(String[] args) throws Exception {
    Protocol.serve(new UnivocityAdapter());
  }

  @Override
  public String hello() {
    return """
    {"name": "univocity", "can": ["write", "read", "chunks", "infer"],
     "values": "text", "nulls": true, "escapes": "quoted",
     "types": ["bool", "int32", "int64", "float32", "float64", "decimal"],
     "options": {
       "delimiter": {"default": ",", "takes": "string"},
       "newline": {"default": "\\n", "takes": "string"},
       "quote": {"default": "\\"", "takes": "char"},
       "escape": {"default": null, "takes": "char"},
       "header": {"default": false, "takes": [false, true]},
       "quoting": {"default": "minimal", "takes": ["minimal", "all"]},
       "comment": {"default": "#", "takes": "char"},
       "trimValues": {"default": true, "takes": [true, false]},
       "skipEmptyLines": {"default": true, "takes": [true, false]},
       "maxCharsPerColumn": {"default": 4096, "takes": [4096, -1]},
       "inputBufferSize": {"default": 1048576, "takes": [1048576, 16]},
       "detectFormatAutomatically": {"default": false, "takes": [false, true], "typed": true}}}
    """;
  }

  @Override
  public Class<?> library() {
    return CsvParser.class;
  }

  @Override
  public Reply write(Request request) {
    Settings given = request.options();
    var settings = new CsvWriterSettings();
    configure(settings, given);
    given.quoteAll().ifPresent(settings::setQuoteAllFields);
    if (request.hasSchema()) {
      settings.setRowWriterProcessor(converting(new ObjectRowWriterProcessor(), request.types()));
    }
    var out = new StringWriter();
    var writer = new CsvWriter(out, settings);
    if (given.header()) {
      writer.writeHeaders(request.columns());
    }
    if (request.hasSchema()) {
      request.typedRows().forEach(writer::processRecord);
    } else {
      request.rows().forEach(writer::writeRow);
    }
    writer.close();
    return Reply.file(out.toString());
  }

  @Override
  public Reply read(Request request) {
    Settings given = request.options();
    var settings = new CsvParserSettings();
    configure(settings, given);
    settings.setHeaderExtractionEnabled(given.header());
    given.number("inputBufferSize").ifPresent(settings::setInputBufferSize);
    settings.setReadInputOnSeparateThread(false); // The default varies with the number of cores.
    if (request.infers() && given.flag("detectFormatAutomatically").orElse(false)) {
      settings.detectFormatAutomatically();
    }
    var typed = new ObjectRowListProcessor();
    if (request.hasSchema()) {
      settings.setProcessor(converting(typed, request.types()));
    }
    var parser = new CsvParser(settings);
    List<String[]> strings = parser.parseAll(request.reader());
    // Not headers(), which gives the keys for looking up a column and not the file's own names.
    return Reply.rows(request.hasSchema() ? typed.getRows() : strings)
        .columns(given.header() ? parser.getContext().parsedHeaders() : null);
  }

  /** The lines after the first dump every setting. */
  @Override
  public String describe(Exception refusal) {
    return refusal.toString().lines().findFirst().orElseThrow();
  }

  private static <P extends ConversionProcessor> P converting(P processor, List<Type> types) {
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

  private static void configure(CommonSettings<CsvFormat> settings, Settings given) {
    CsvFormat format = settings.getFormat();
    given.string("delimiter").ifPresent(format::setDelimiter);
    given.string("newline").ifPresent(format::setLineSeparator);
    given.character("quote").ifPresent(format::setQuote);
    format.setQuoteEscape(given.character("escape").orElse(format.getQuote()));
    given.character("comment").ifPresent(format::setComment);
    if (given.isOff("comment")) {
      format.setComment('\0'); // The library's value for "no comments".
    }
    given.flag("trimValues").ifPresent(settings::trimValues);
    given.flag("skipEmptyLines").ifPresent(settings::setSkipEmptyLines);
    given.number("maxCharsPerColumn").ifPresent(settings::setMaxCharsPerColumn);
  }
}
