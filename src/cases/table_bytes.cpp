#include "cases/table_bytes.h"

#include <array>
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

// Rows wrap at the width, so that the table is never larger than twice its bytes.
class TableBuilder {
 public:
  void add(std::string_view text) {
    text_ += text;
    open_ = true;
  }
  void make_null() { null_ = open_ = true; }

  void end_field(Code code) {
    line_.push_back(null_ ? Field() : Field(std::move(text_)));
    text_.clear();
    null_ = open_ = false;
    if (table_.columns.empty() && code >= Code::names_end) {
      for (Field& name : std::exchange(line_, {})) table_.columns.push_back(std::move(name).value_or(""));
    } else if (table_.columns.empty() && code >= Code::row_end) {
      table_.columns = placeholder_columns(line_.size());
    }
    if (line_.size() == table_.columns.size()) table_.rows.push_back(std::exchange(line_, {}));
  }

  Table finish() && {
    while (open_ || !line_.empty()) end_field(Code::row_end);
    if (table_.columns.empty()) table_.columns = placeholder_columns(1);
    return std::move(table_);
  }

 private:
  Table table_;
  Row line_;
  std::string text_;
  bool null_ = false;
  bool open_ = false;
};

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

Table decode_table(std::string_view bytes, const Options& options) {
  TableBuilder builder;
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    const auto code = static_cast<Code>(bytes[at]);
    if (code < Code::field_end) {
      builder.add(bytes.substr(at, 1));
    } else if (code < Code::null) {
      builder.end_field(code);
    } else if (code < Code::delimiter) {
      builder.make_null();
    } else {
      builder.add(code == Code::raw_byte ? bytes.substr(++at, 1) : text_of(code, options));
    }
  }
  return std::move(builder).finish();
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
