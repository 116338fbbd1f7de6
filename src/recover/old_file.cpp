#include "recover/old_file.h"

#include <array>

#include "codec/utf8.h"
#include "paimon/format.h"
#include "recover/old_quoting.h"
#include "recover/quote_lookahead.h"

namespace csvtrip::paimon {
namespace {

using Cause = RecoverError::Cause;
using Fault = std::optional<Cause>;

std::size_t occurrences(std::string_view text, std::string_view token) {
  std::size_t count = 0;
  for (auto at = text.find(token); at != std::string_view::npos; at = text.find(token, at + token.size())) {
    ++count;
  }
  return count;
}

class OldFileParser {
 public:
  OldFileParser(const Dialect& dialect, const ReadAt& read_at, std::size_t max_row_bytes)
      : options_(dialect.options()),
        escaped_quote_(dialect.escape() + options_.quote),
        max_row_bytes_(max_row_bytes),
        quoting_(options_),
        cursor_(read_at),
        lookahead_(dialect, read_at) {
    bare_stops_.add_first_of(options_.delimiter);
    bare_stops_.add_first_of(options_.newline);
    quoted_stops_.add_first_of(options_.quote);
    quoted_stops_.add_first_of(escaped_quote_);
  }

  std::optional<RecoverError> run(const std::function<void(const OldRow&)>& on_row) {
    for (; !cursor_.at_end(); cursor_.mark(cursor_.offset())) {
      const std::size_t line = line_;
      if (const Fault fault = read_row()) return RecoverError{field_line_, column_, *fault};
      on_row({row_, cursor_.since_mark(), line, in_header()});
      first_row_ = false;
      ++line_;
    }
    return std::nullopt;
  }

 private:
  bool in_header() const { return first_row_ && options_.header; }
  bool row_fits() const { return cursor_.since_mark().size() <= max_row_bytes_; }

  // The first row fixes the width.
  Fault read_row() {
    column_ = 0;
    do {
      field_line_ = line_;
      if (++column_ > row_.size()) {
        if (!first_row_) return Cause::too_many_fields;
        if (column_ > kMaxColumns) return Cause::row_too_wide;
        row_.emplace_back();
      }
      if (const Fault fault = read_field(row_[column_ - 1])) return fault;
    } while (cursor_.take(options_.delimiter));
    const bool blank = cursor_.since_mark().empty();
    if (!cursor_.take(options_.newline)) return Cause::no_line_end;
    if (column_ < row_.size()) return blank ? Cause::blank_line : Cause::too_few_fields;
    return std::nullopt;
  }

  Fault read_field(Field& field) {
    const std::size_t start = cursor_.since_mark().size();
    const bool quoted = cursor_.take(options_.quote);
    const bool ended = quoted ? pass_quoted() : pass_bare();
    if (!row_fits()) return Cause::row_too_long;
    if (!ended) return quoted ? Cause::unclosed_quote : Cause::no_line_end;
    if (!cursor_.at_end() && !sees_separator(cursor_, options_)) return Cause::text_after_quote;
    const std::string_view spelling = cursor_.since_mark().substr(start);
    if (!utf8::is_valid(spelling)) return Cause::invalid_utf8;
    if (quoted) {
      field = unquoted(spelling);
      line_ += occurrences(spelling, options_.newline);
      return quoting_.quotes(*field) ? Fault() : Cause::needless_quotes;
    }
    field = spelling == *options_.null && !in_header() ? std::nullopt : std::optional(spelling);
    return field && quoting_.quotes(*field) ? Cause::missing_quotes : Fault();
  }

  // These two move past a field, and say whether it ended before the file did.
  bool pass_bare() {
    while (!cursor_.at_end() && row_fits()) {
      if (sees_separator(cursor_, options_)) return true;
      cursor_.advance(bare_stops_);
    }
    return false;
  }

  bool pass_quoted() {
    const bool quotes_are_doubled = options_.escape == options_.quote;
    while (!cursor_.at_end() && row_fits()) {
      if (cursor_.take(escaped_quote_)) {
        const bool may_close = !quotes_are_doubled && (cursor_.at_end() || sees_separator(cursor_, options_));
        if (may_close && !lookahead_.is_inside_quotes(cursor_.offset())) return true;
      } else if (cursor_.take(options_.quote)) {
        return true;
      } else {
        cursor_.advance(quoted_stops_);
      }
    }
    return false;
  }

  // Each quote between the outer two has one escape before it that the writer put there.
  std::string unquoted(std::string_view spelling) const {
    const std::string& quote = options_.quote;
    std::string_view rest = spelling.substr(quote.size(), spelling.size() - 2 * quote.size());
    std::string value;
    value.reserve(rest.size());
    for (auto at = rest.find(escaped_quote_); at != std::string_view::npos; at = rest.find(escaped_quote_)) {
      value.append(rest.substr(0, at)).append(quote);
      rest.remove_prefix(at + escaped_quote_.size());
    }
    value += rest;
    return value;
  }

  const Options& options_;
  std::string escaped_quote_;
  std::size_t max_row_bytes_;
  OldQuoting quoting_;
  detail::ByteSet bare_stops_;
  detail::ByteSet quoted_stops_;

  Cursor cursor_;  // Marked at the start of the row.
  QuoteLookahead lookahead_;
  Row row_;
  bool first_row_ = true;
  std::size_t line_ = 1;
  std::size_t field_line_ = 1;
  std::size_t column_ = 0;
};

}  // namespace

Result<Dialect, DialectError> recoverable_dialect(const Options& options) {
  if (!supports(options)) {
    return DialectError{"Paimon has no comments or quoting mode, and cannot turn off its escape or null"};
  }
  if (options.escape->empty()) return DialectError{"escape is empty, so a file could be read in two ways"};
  return Dialect::from(options);
}

std::string RecoverError::message() const {
  constexpr std::array kCauses{
      "this quote is never closed",
      "a closing quote is followed by neither a delimiter nor a line end",
      "this value is quoted, though it holds no delimiter, line end or quote",
      "this value is not quoted, though it holds a quote or the start of a delimiter or line end",
      "this value is not valid UTF-8",
      "the line is blank, though the first row has several fields",
      "the row ends here, with fewer fields than the first row",
      "the row has more fields than the first row",
      "the last line has no line end",
      "the row is longer than the limit",
      "the row has more than 100,000 fields",
  };
  return "line " + std::to_string(line) + ", column " + std::to_string(column) + ": " +
         kCauses[static_cast<std::size_t>(cause)];
}

std::optional<RecoverError> recover(const Dialect& dialect, const ReadAt& read_at,
                                    const std::function<void(const OldRow&)>& on_row,
                                    std::size_t max_row_bytes) {
  return OldFileParser(dialect, read_at, max_row_bytes).run(on_row);
}

Result<Table, RecoverError> recover(const Dialect& dialect, std::string_view file) {
  Table table;
  const auto keep = [&](const OldRow& row) {
    if (!row.is_header) return table.rows.push_back(row.fields);
    for (const Field& name : row.fields) table.columns.push_back(*name);
  };
  const auto read_at = [&](std::size_t offset) { return file.substr(offset); };
  if (const auto error = recover(dialect, read_at, keep)) return *error;
  return table;
}

}  // namespace csvtrip::paimon
