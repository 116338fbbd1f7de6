import com.google.gson.JsonElement;

/** A library's calls as Java source. Each does to table.csv just what the adapter does. */
interface Spelling {
  /** Writes the variable {@code rows}, an array of arrays of {@link #fieldClass}. */
  void write(Request request, Code code) throws Exception;

  /** Adds an array for each row to {@link Code#result}, and then gives {@link Code#names}. */
  void read(Request request, Code code) throws Exception;

  /** Whether a read takes the names from the file. */
  default boolean givesNames(Request read) {
    return read.options().header();
  }

  /** A field that is not null, as the library takes and gives it. */
  default String literal(Type type, JsonElement field) {
    return Literals.of(type.parse(Bytes.fromJson(field)));
  }

  default String fieldClass(Request write) {
    return write.hasSchema() ? "Object" : "String";
  }
}
