#include "paimon/java_string.h"

#include <algorithm>
#include <bit>

#include "codec/utf8.h"

namespace csvtrip::paimon {
namespace {

// How many bytes one U+FFFD stands for: the longest start of a sequence. Unlike Unicode's advice, Java
// counts an encoded surrogate as one sequence.
std::size_t malformed_size(std::string_view bytes) {
  const auto at = [&](std::size_t i) { return static_cast<unsigned char>(bytes[i]); };
  if (at(0) < 0xE0 || at(0) > 0xF4 || bytes.size() < 2) return 1;
  if ((at(0) == 0xE0 && at(1) < 0xA0) || (at(0) == 0xF0 && at(1) < 0x90)) return 1;
  if (at(0) == 0xF4 && at(1) > 0x8F) return 1;
  const std::size_t most = std::min<std::size_t>(std::countl_one(at(0)), bytes.size());
  std::size_t size = 1;
  while (size < most && (at(size) & 0xC0) == 0x80) ++size;
  return size;
}

bool is_high_surrogate(char16_t unit) { return (unit & 0xFC00) == 0xD800; }
bool is_low_surrogate(char16_t unit) { return (unit & 0xFC00) == 0xDC00; }

}  // namespace

std::u16string to_java(std::string_view bytes) {
  std::u16string units;
  units.reserve(bytes.size());
  while (!bytes.empty()) {
    const auto [sequence, code] = utf8::first(bytes);
    if (code > 0xFFFFU) {
      units += static_cast<char16_t>(0xD800 + ((*code - 0x10000) >> 10));
      units += static_cast<char16_t>(0xDC00 + (*code & 0x3FF));
    } else {
      units += static_cast<char16_t>(code.value_or(0xFFFD));
    }
    bytes.remove_prefix(code ? sequence.size() : malformed_size(bytes));
  }
  return units;
}

std::string from_java(std::u16string_view units) {
  std::string bytes;
  for (std::size_t i = 0; i < units.size(); ++i) {
    const char16_t unit = units[i];
    if (is_high_surrogate(unit) && i + 1 < units.size() && is_low_surrogate(units[i + 1])) {
      utf8::append(0x10000 + ((unit & 0x3FF) << 10) + (units[++i] & 0x3FF), bytes);
    } else {
      utf8::append(is_high_surrogate(unit) || is_low_surrogate(unit) ? u'?' : unit, bytes);
    }
  }
  return bytes;
}

bool is_blank(std::u16string_view units) {
  constexpr std::u16string_view kWhitespace =
      u"\t\n\v\f\r\x1C\x1D\x1E\x1F \u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2008\u2009\u200A"
      u"\u2028\u2029\u205F\u3000";
  return units.find_first_not_of(kWhitespace) == std::u16string_view::npos;
}

}  // namespace csvtrip::paimon
