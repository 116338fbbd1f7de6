#include "codec/writer.h"

#include <algorithm>
#include <utility>

#include "codec/utf8.h"

namespace csvtrip {

using detail::opens_with;

Writer::Writer(Dialect dialect)
    : dialect_(std::move(dialect)), standard_newline_(is_standard_newline(dialect_.options().newline)) {
  const Options& options = dialect_.options();
  escaped_.add_first_of(options.quote);
  escaped_.add_first_of(dialect_.escape());
  special_ = escaped_;
  special_.add_first_of(options.delimiter);
  special_.add_first_of(options.newline);
  if (standard_newline_) {
    special_.add_first_of("\r");
    special_.add_first_of("\n");
  }
}

// A delimiter's first character is enough: "a;" before the delimiter ";;" would otherwise end early.
bool Writer::holds_special(std::string_view value) const {
  const Options& options = dialect_.options();
  for (auto at = special_.find_in(value, 0); at < value.size(); at = special_.find_in(value, at + 1)) {
    if (static_cast<unsigned char>(value[at]) < 0x80) return true;  // The byte is the whole character.
    const std::string_view character = utf8::first(value.substr(at)).bytes;
    const auto opens = [&](std::string_view token) { return utf8::first(token).bytes == character; };
    if (opens(options.delimiter) || opens(options.newline)) return true;
    if (opens(options.quote) || opens(dialect_.escape())) return true;
  }
  return false;
}

bool Writer::is_misread_at_line_start(std::string_view value, bool alone) const {
  const Options& options = dialect_.options();
  if (options.comment && value.starts_with(*options.comment)) return true;
  if (at_file_start_ && standard_newline_ && value.starts_with(utf8::kByteOrderMark)) return true;
  return alone && value.empty();  // We would read the blank line back, but most readers skip it.
}

void Writer::append_quoted(std::string_view value, std::string& file) const {
  const std::string& quote = dialect_.options().quote;
  const std::string& escape = dialect_.escape();
  const std::size_t start = file.size();
  file.resize(start + value.size() * (1 + escape.size()) + 2 * quote.size());  // Room to escape every byte.
  char* end = &file[start];
  const auto put = [&](std::string_view token) {
    for (const char byte : token) *end++ = byte;
  };
  put(quote);
  for (; !value.empty(); value.remove_prefix(1)) {
    if (escaped_.has(value[0]) && (opens_with(value, quote) || opens_with(value, escape))) put(escape);
    *end++ = value[0];
  }
  put(quote);
  file.resize(end - file.data());
}

std::optional<WriteError> Writer::append_row(std::span<const Field> row, std::string& file,
                                             std::uint64_t also_quote) {
  const Options& options = dialect_.options();
  if (row.empty()) return WriteError{"a row has no fields"};
  if (!options.null && std::ranges::any_of(row, [](const Field& field) { return !field; })) {
    return WriteError{"a field is null, but the dialect has no null literal"};
  }
  for (std::size_t column = 0; column < row.size(); ++column) {
    if (column > 0) file += options.delimiter;
    const Field& field = row[column];
    if (!field) {
      file += *options.null;
    } else if (options.quoting == Quoting::all || (also_quote >> column % 64 & 1) != 0 ||
               field == options.null || holds_special(*field) ||
               (column == 0 && is_misread_at_line_start(*field, row.size() == 1))) {
      append_quoted(*field, file);
    } else {
      file += *field;
    }
  }
  file += options.newline;
  at_file_start_ = false;
  return std::nullopt;
}

Result<std::string, WriteError> write(const Dialect& dialect, const Table& table) {
  Writer writer(dialect);
  std::string file;
  if (dialect.options().header) {
    if (auto error = writer.append_row(Row(table.columns.begin(), table.columns.end()), file)) return *error;
  }
  for (const Row& row : table.rows) {
    if (auto error = writer.append_row(row, file)) return *error;
  }
  return file;
}

}  // namespace csvtrip
