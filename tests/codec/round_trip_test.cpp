#include "../cases/support.h"
#include "codec/parser.h"
#include "codec/writer.h"

namespace csvtrip {
namespace {

TEST(RoundTrip, HoldsForEveryShortStringOfSpecialCharacters) {
  const std::vector<std::pair<Options, std::vector<std::string>>> dialects{
      {{}, {",", "\"", "\n", "\r", kMark, " ", "a"}},
      {{.newline = "\r\n", .escape = "\\", .null = "\\N", .comment = "#"},
       {",", "\"", "\\", "N", "\n", "\r", "#"}},
      {{.delimiter = ";;", .newline = "aab", .null = "-"}, {";", "a", "b", "\"", "-", "\n"}},
      {{.delimiter = "§", .quote = "«", .escape = "¬"}, {"§", "«", "¬", "\xC2", "\xAB", "\0"s}},
  };
  for (const auto& [options, pieces] : dialects) {
    const Dialect dialect = *Dialect::from(options);
    for (const std::string& value : all_strings(pieces, 5)) {
      const Rows rows{{value, kNull, value}, {value}};
      const std::string file = *write(dialect, {{}, rows});
      const auto read = parse(dialect, file);
      ASSERT_TRUE(read && read->rows == rows) << show(value) << " as " << show(file);
    }
  }
}

Dialect some_dialect_of(const Case& input) {
  const auto options = options_from(input.options);
  RC_PRE(options && options->null);
  const auto dialect = Dialect::from(*options);
  RC_PRE(static_cast<bool>(dialect));
  return *dialect;
}

RC_GTEST_PROP(RoundTrip, HoldsForGeneratedCases, ()) {
  const Case input = decode_case(*case_bytes());
  RC_LOG() << input;
  const Dialect dialect = some_dialect_of(input);
  const auto read = parse(dialect, *write(dialect, input.table));
  RC_ASSERT(read && read->rows == input.table.rows);
  RC_ASSERT(!dialect.options().header || read->columns == input.table.columns);
}

RC_GTEST_PROP(RoundTrip, HoldsHoweverManyFieldsAreQuoted, (std::uint64_t also_quote)) {
  Case input = decode_case(*case_bytes());
  input.options.erase("header");
  RC_LOG() << input;
  const Dialect dialect = some_dialect_of(input);
  Writer writer(dialect);
  std::string file;
  for (const Row& row : input.table.rows) RC_ASSERT(!writer.append_row(row, file, also_quote));
  RC_ASSERT(parse(dialect, file)->rows == input.table.rows);
}

}  // namespace
}  // namespace csvtrip
