#include "recover/row_rewriter.h"

#include <algorithm>

#include "paimon/java_string.h"
#include "paimon/model.h"

namespace csvtrip::paimon {

RowRewriter::RowRewriter(const Dialect& dialect)
    : options_(dialect.options()),
      after_a_line_(options_),
      blank_delimiter_(is_blank(to_java(options_.delimiter))),
      writer_(dialect) {
  after_a_line_.header = true;
  troublesome_.add_first_of(options_.quote);
  troublesome_.add_first_of(dialect.escape());
  troublesome_.add_first_of("\r");
  troublesome_.add_first_of("\n");
}

std::optional<std::vector<Row>> RowRewriter::misreading(const OldRow& row) const {
  if (is_plain(row.spelling)) return std::nullopt;
  const std::string_view lines = first_lines(row.spelling);
  const std::size_t width = row.fields.size();
  // A later row is read behind a line that is skipped, since the start of a file is special.
  std::vector<Row> rows = row.is_first()
                              ? *read(kV210, options_, width, lines)
                              : *read(kV210, after_a_line_, width, options_.newline + std::string(lines));
  const bool right = row.is_header ? rows.empty() : rows.size() == 1 && rows[0] == row.fields;
  if (right) return std::nullopt;
  return rows;
}

bool RowRewriter::append(const OldRow& row, std::string& file) {
  // Paimon takes a line of whitespace for a row of nulls, unless it has quotes.
  const auto blank = [](const Field& field) { return !field || is_blank(to_java(*field)); };
  const bool quote_all =
      (row.fields.size() == 1 || blank_delimiter_) && std::ranges::all_of(row.fields, blank);
  const std::size_t start = file.size();
  return !writer_.append_row(row.fields, file, quote_all ? ~std::uint64_t{0} : 0) &&
         !misreading({row.fields, std::string_view(file).substr(start), row.line, row.is_header});
}

// Most rows need no model: with no quote, escape or line break, and a visible start, they are read right.
bool RowRewriter::is_plain(std::string_view spelling) const {
  spelling.remove_suffix(options_.newline.size());
  return !spelling.empty() && spelling[0] > ' ' && spelling[0] <= '~' &&
         troublesome_.find_in(spelling, 0) == spelling.size();
}

// Each line becomes a whole row, so a value of many lines would otherwise fill the memory.
std::string_view RowRewriter::first_lines(std::string_view spelling) const {
  std::size_t end = 0;
  for (std::size_t lines = 0; lines < kMaxMisreadRows && end < spelling.size(); ++lines) {
    if (is_standard_newline(options_.newline)) {
      end = spelling.find_first_of("\r\n", end);
      end += spelling.substr(end).starts_with("\r\n") ? 2 : 1;
    } else {
      end = spelling.find(options_.newline, end) + options_.newline.size();
    }
  }
  return spelling.substr(0, end);
}

}  // namespace csvtrip::paimon
