#include "model/number_text.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <cstdlib>

namespace csvtrip {
namespace {

bool take_minus(std::string_view& text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  return negative;
}

std::optional<std::ptrdiff_t> exponent_of(std::string_view text) {
  constexpr unsigned kLargest = 2000;
  const bool negative = take_minus(text);
  unsigned size = 0;
  const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), size);
  if (fault != std::errc() || end != text.data() + text.size() || size > kLargest) return std::nullopt;
  return negative ? -std::ptrdiff_t{size} : std::ptrdiff_t{size};
}

// It parses with strtod, since libc++ has from_chars for floats only from version 20.
template <class... Format>
std::string respelt(const std::string& text, bool is_double, Format... format) {
  std::array<char, 400> digits{};
  char* const last = digits.data() + digits.size();
  return {digits.data(),
          is_double ? std::to_chars(digits.data(), last, std::strtod(text.c_str(), nullptr), format...).ptr
                    : std::to_chars(digits.data(), last, std::strtof(text.c_str(), nullptr), format...).ptr};
}

}  // namespace

std::optional<std::string> normal_decimal(std::string_view text) {
  const bool negative = take_minus(text);
  const std::size_t mark = text.find_first_of("eE");
  const auto exponent = mark == std::string_view::npos ? 0 : exponent_of(text.substr(mark + 1));
  std::string digits(text.substr(0, mark));
  const std::size_t whole = std::min(digits.find('.'), digits.size());
  digits.erase(whole, 1);
  if (!exponent || digits.empty() || digits.find_first_not_of("0123456789") != std::string::npos)
    return std::nullopt;

  const std::string zeros(std::abs(*exponent) + 1, '0');
  digits = zeros + digits + zeros;
  digits.insert(static_cast<std::ptrdiff_t>(zeros.size() + whole) + *exponent, 1, '.');
  digits.erase(0, std::min(digits.find_first_not_of('0'), digits.find('.') - 1));
  digits.erase(digits.find_last_not_of('0') + 1);
  if (digits.ends_with('.')) digits.pop_back();
  return negative && digits != "0" ? '-' + digits : digits;
}

std::optional<std::string> normal_float(std::string_view text, bool is_double) {
  std::string_view size = text;
  take_minus(size);
  std::string word(size);
  std::ranges::transform(word, word.begin(), [](unsigned char c) { return std::tolower(c); });
  if (word == "nan") return "NaN";
  if (word != "inf" && word != "infinity" && !normal_decimal(text)) return std::nullopt;
  const std::string shortest = respelt(std::string(text), is_double);
  return shortest.find_first_of(".ei") == std::string::npos ? shortest + ".0" : shortest;
}

std::string plain_float(std::string_view text, bool is_double) {
  return respelt(std::string(text), is_double, std::chars_format::fixed);
}

}  // namespace csvtrip
