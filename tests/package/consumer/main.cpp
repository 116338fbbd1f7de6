#include <csvtrip/codec/parser.h>
#include <csvtrip/codec/writer.h>

#if __has_include("codec/parser.h")
#error "csvtrip's private include path has leaked"
#endif

int main() {
  const auto dialect = csvtrip::Dialect::from({.escape = "\\", .null = "NULL"});
  const csvtrip::Table table{.rows = {{"a\\b", std::nullopt, "NULL"}}};
  const auto file = csvtrip::write(*dialect, table);
  const bool as_expected = *file == "\"a\\\\b\",NULL,\"NULL\"\n" && *csvtrip::parse(*dialect, *file) == table;
  return as_expected ? 0 : 1;
}
