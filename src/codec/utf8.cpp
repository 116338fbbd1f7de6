#include "codec/utf8.h"

#include <algorithm>
#include <array>
#include <bit>

namespace csvtrip::utf8 {

Character first(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const auto size = static_cast<std::size_t>(std::countl_one(lead));
  if (size == 0) return {text.substr(0, 1), lead};

  const Character invalid{text.substr(0, 1), std::nullopt};
  if (size == 1 || size > 4 || size > text.size()) return invalid;
  char32_t code = lead & (0xFFU >> size);
  for (const char byte : text.substr(1, size - 1)) {
    if ((byte & 0xC0) != 0x80) return invalid;
    code = code << 6 | (byte & 0x3F);
  }
  constexpr std::array<char32_t, 3> kSmallestOfSize{0x80, 0x800, 0x10000};
  const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
  if (code < kSmallestOfSize[size - 2] || code > 0x10FFFF || surrogate) return invalid;
  return {text.substr(0, size), code};
}

bool is_valid(std::string_view text) {
  unsigned char bits = 0;  // Most text is ASCII, which this loop tells many bytes at a time.
  for (const char byte : text) bits |= byte;
  if (bits < 0x80) return true;

  for (std::size_t at = 0; at < text.size(); ++at) {
    if (static_cast<unsigned char>(text[at]) < 0x80) continue;
    const Character character = first(text.substr(at));
    if (!character.code) return false;
    at += character.bytes.size() - 1;
  }
  return true;
}

bool is_one_character(std::string_view text) {
  if (text.empty()) return false;
  const Character character = first(text);
  return character.code && character.bytes.size() == text.size();
}

bool share_a_character(std::string_view one, std::string_view other) {
  if (std::ranges::find_first_of(one, other) == one.end()) return false;  // Not even a byte.
  bool shared = false;
  for_each(one, [&](const Character& c) { shared |= other.find(c.bytes) != std::string_view::npos; });
  return shared;
}

void append(char32_t code, std::string& text) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  const int followers = 1 + static_cast<int>(code >= 0x800) + static_cast<int>(code >= 0x10000);
  text += static_cast<char>(0xFF80U >> followers | code >> 6 * followers);
  for (int i = followers - 1; i >= 0; --i) text += static_cast<char>(0x80 | (code >> 6 * i & 0x3F));
}

}  // namespace csvtrip::utf8
