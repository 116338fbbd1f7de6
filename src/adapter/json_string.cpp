#include "adapter/json_string.h"

#include <fmt/format.h>

#include <charconv>

#include "codec/byte_set.h"
#include "codec/utf8.h"

namespace csvtrip {
namespace {

// Each of these bytes is spelt as a backslash and the letter in the same place.
constexpr std::string_view kEscapedBytes = "\"\\\b\f\n\r\t/";
constexpr std::string_view kEscapeLetters = "\"\\bfnrt/";

// Removes and returns the start that stands for itself in a JSON string.
std::string_view take_literal(std::string_view& text) {
  static const detail::ByteSet kNeverLiteral = [] {
    detail::ByteSet bytes;
    bytes.add_first_of("\"");
    bytes.add_first_of("\\");
    for (char control = 0; control < ' '; ++control) bytes.add_first_of({&control, 1});
    return bytes;
  }();
  const std::string_view literal = text.substr(0, kNeverLiteral.find_in(text, 0));
  text.remove_prefix(literal.size());
  return literal;
}

bool take_escape(std::string_view& json, std::string& text) {
  if (json.size() < 2 || json[0] != '\\') return false;
  if (const std::size_t known = kEscapeLetters.find(json[1]); known != std::string_view::npos) {
    text += kEscapedBytes[known];
    json.remove_prefix(2);
    return true;
  }
  std::optional<char32_t> code = take_utf16_unit(json);
  if (!code) return false;
  if ((*code & 0xF800) == 0xD800) {
    const char32_t low = take_utf16_unit(json).value_or(0);
    if (*code >= 0xDC00 || (low & 0xFC00) != 0xDC00) return false;
    code = 0x10000 + ((*code & 0x3FF) << 10 | (low & 0x3FF));
  }
  utf8::append(*code, text);
  return true;
}

}  // namespace

std::optional<char32_t> take_utf16_unit(std::string_view& json) {
  constexpr std::size_t kSize = 6;
  if (json.size() < kSize || !json.starts_with("\\u")) return std::nullopt;
  unsigned unit = 0;
  const char* const end = json.data() + kSize;
  if (std::from_chars(&json[2], end, unit, 16).ptr != end) return std::nullopt;
  json.remove_prefix(kSize);
  return unit;
}

void append_json_string(std::string_view text, std::string& json) {
  json += '"';
  for (json += take_literal(text); !text.empty(); json += take_literal(text)) {
    json += '\\';
    if (const std::size_t known = kEscapedBytes.find(text[0]); known != std::string_view::npos) {
      json += kEscapeLetters[known];
    } else {
      json += fmt::format("u{:04x}", static_cast<int>(text[0]));
    }
    text.remove_prefix(1);
  }
  json += '"';
}

bool take_json_string(std::string_view& json, std::string& text) {
  if (!json.starts_with('"')) return false;
  json.remove_prefix(1);
  for (text = take_literal(json); !json.starts_with('"'); text += take_literal(json)) {
    if (!take_escape(json, text)) return false;
  }
  json.remove_prefix(1);
  return utf8::is_valid(text);
}

}  // namespace csvtrip
