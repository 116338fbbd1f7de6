/** One CSV library. Its exceptions are left to {@link Protocol}, which reports them. */
interface Adapter {
  /** The reply to {@code hello}, less the protocol and the version. */
  Hello hello();

  /** Any class of the library: the jar that holds it gives the version. */
  Class<?> library();

  Reply write(Request request) throws Exception;

  Reply read(Request request) throws Exception;

  /** The default is for a library that takes and gives Java's own classes. */
  default Reply echo(Request request) throws Exception {
    return Reply.rows(request.typedRows());
  }

  /** For an adapter that can {@code script}. */
  default Spelling spelling() {
    throw new Unsupported("this adapter writes no source");
  }

  /** For an adapter that can {@code settings}. The default is a script's own statements. */
  default String settings(Request step) throws Exception {
    return Script.settings(spelling(), step);
  }

  /** The text of a refusal, which must be the same in every run. */
  default String describe(Exception refusal) {
    return refusal.toString();
  }
}
