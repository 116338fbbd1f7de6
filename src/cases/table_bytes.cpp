#include "cases/table_bytes.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include "codec/utf8.h"

namespace csvtrip {
namespace {

constexpr std::array<std::string_view, 23> kNonAscii{
    "\uFEFF", "\uFEFF", "\uFEFF", "é", "é", "€", "😀", "😀", "\u00A0", "\u0085", "\u2003",    "\u2028",
    "\uFFFD", "\uFFFF", "\u3000", "§", "«", "¬", "¶",  "ß",  "\u0301", "\u0122", "\U0010FFFF"};

std::string_view first_character(std::string_view text) {
  return text.empty() ? text : utf8::first(text).bytes;
}

// With no escape or comment set, the usual one is still worth trying.
std::string_view text_of(Code code, const Options& options) {
  const auto or_else = [](const std::optional<std::string>& option, std::string_view usual) {
    return option ? std::string_view(*option) : usual;
  };
  if (code < Code::delimiter_start) return options.delimiter;
  if (code < Code::quote) return first_character(options.delimiter);
  if (code < Code::escape) return options.quote;
  if (code < Code::null_literal) return or_else(options.escape, "\\");
  if (code < Code::comment) return or_else(options.null, "");
  if (code < Code::newline_start) return or_else(options.comment, "#");
  if (code < Code::newline) return first_character(options.newline);
  if (code < Code::space) return options.newline;
  if (code < Code::letter) return " ";
  if (code < Code::non_ascii) return std::string_view("abcd").substr(static_cast<std::size_t>(code) % 4, 1);
  return kNonAscii[static_cast<std::size_t>(code) - static_cast<std::size_t>(Code::non_ascii)];
}

void encode_line(const Row& line, Code end, std::string& bytes) {
  for (const Field& field : line) {
    if (!field) bytes += static_cast<char>(Code::null);
    for (const char byte : field.value_or("")) {
      if (static_cast<Code>(byte) >= Code::field_end) bytes += static_cast<char>(Code::raw_byte);
      bytes += byte;
    }
    bytes += static_cast<char>(&field == &line.back() ? end : Code::field_end);
  }
}

}  // namespace

// Rows wrap at the width, so that the table is never larger than twice its bytes.
void FlatTable::decode(std::string_view bytes, const Options& options) {
  names_.clear();
  fields_.clear();
  width_ = 0;
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    const auto code = static_cast<Code>(bytes[at]);
    if (code < Code::field_end) {
      add(bytes.substr(at, 1));
    } else if (code < Code::null) {
      end_field(code);
    } else if (code < Code::delimiter) {
      open_field().reset();
    } else {
      add(code == Code::raw_byte ? bytes.substr(++at, 1) : text_of(code, options));
    }
  }
  while (open_ || (width_ == 0 ? !fields_.empty() : fields_.size() % width_ != 0)) end_field(Code::row_end);
  if (width_ == 0) width_ = 1;
}

std::span<Field> FlatTable::names() {
  while (names_.size() < width_) names_.emplace_back(placeholder_column(names_.size()));
  return names_;
}

Field& FlatTable::open_field() {
  return std::exchange(open_, true) ? fields_.back() : fields_.emplace_back(std::in_place);
}

void FlatTable::add(std::string_view text) {
  if (Field& field = open_field()) {
    for (const char byte : text) *field += byte;
  }
}

void FlatTable::end_field(Code code) {
  open_field();
  open_ = false;
  if (width_ > 0 || code < Code::row_end) return;
  width_ = fields_.size();
  if (code < Code::names_end) return;
  names_.swap(fields_);
  std::ranges::replace(names_, Field(), Field(""));
}

Table decode_table(std::string_view bytes, const Options& options) {
  FlatTable flat;
  flat.decode(bytes, options);
  Table table;
  for (Field& name : flat.names()) table.columns.push_back(std::move(name).value());
  for (std::size_t number = 0; number < flat.row_count(); ++number) {
    const std::span<Field> row = flat.row(number);
    table.rows.emplace_back(std::move_iterator(row.begin()), std::move_iterator(row.end()));
  }
  return table;
}

std::string encode_table(const Table& table) {
  std::string bytes;
  if (table.rows.empty() || table.columns != placeholder_columns(table.columns.size())) {
    encode_line(Row(table.columns.begin(), table.columns.end()), Code::names_end, bytes);
  }
  for (const Row& row : table.rows) encode_line(row, Code::row_end, bytes);
  return bytes;
}

}  // namespace csvtrip
