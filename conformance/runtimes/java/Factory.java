/** A call of a library's static method, which an adapter makes and its scripts spell. */
record Factory(Class<?> type, String method, Object... arguments) {
  Object make() {
    return Api.call(type, method, arguments);
  }

  String source() {
    return Calls.chain(Literals.name(type), calls -> calls.call(method, arguments));
  }
}
