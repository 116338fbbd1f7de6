#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace csvtrip::detail {

// The first bytes of the tokens that matter, so that a scan can pass over all other bytes.
class ByteSet {
 public:
  void add_first_of(std::string_view token) { members_[static_cast<unsigned char>(token.front())] = true; }
  bool has(char byte) const { return members_[static_cast<unsigned char>(byte)]; }

  // The position of the first member from `position` on, or the size of the text.
  std::size_t find_in(std::string_view text, std::size_t position) const {
    // Four bytes to a branch, since most bytes are not members.
    const auto bit = [&](std::size_t i) { return static_cast<unsigned>(has(text[position + i])); };
    while (position + 4 <= text.size() && (bit(0) | bit(1) | bit(2) | bit(3)) == 0) position += 4;
    while (position < text.size() && !has(text[position])) ++position;
    return position;
  }

 private:
  std::array<bool, 256> members_{};
};

// As text.starts_with(token), without a call to memcmp for a token of a byte or two.
inline bool opens_with(std::string_view text, std::string_view token) {
  if (text.size() < token.size()) return false;
  for (std::size_t i = 0; i < token.size(); ++i) {
    if (text[i] != token[i]) return false;
  }
  return true;
}

}  // namespace csvtrip::detail
