#include "model/notation.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <string>

#include "codec/utf8.h"
#include "model/moment.h"
#include "model/number_text.h"
#include "model/symbols.h"
#include "model/value.h"

namespace csvtrip {
namespace {

using enum Trait;

constexpr std::string_view kDigits = "0123456789";

bool is_made_of(std::string_view text, std::string_view characters) {
  return !text.empty() && text.find_first_not_of(characters) == std::string_view::npos;
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

// The text is a decimal number.
Traits notation_of_number(std::string_view number) {
  constexpr std::size_t kSafeDigits = 15;
  const bool is_whole = number.find_first_of(".e") == std::string_view::npos;
  Traits traits{is_whole ? integer : real};
  traits.add(plus_sign, number[0] == '+');
  traits.add(negative_zero, number[0] == '-' && normal_decimal(number) == "0");
  if (number[0] == '+' || number[0] == '-') number.remove_prefix(1);
  const std::string_view digits = number.substr(0, number.find('e'));
  traits.add(exponent, digits != number);
  traits.add(leading_zero, digits.size() > 1 && digits[0] == '0' && digits[1] != '.');
  traits.add(bare_point, digits.starts_with('.') || digits.ends_with('.'));
  traits.add(trailing_zero, digits.find('.') != std::string_view::npos && digits.ends_with('0'));
  traits.add(many_digits, digits.size() > kSafeDigits);
  traits.add(beyond_int64,
             is_whole && digits.size() > kSafeDigits && !normal_form(Type::Kind::int64, digits));
  return traits;
}

bool has_foreign_digits(std::string_view value) {
  constexpr std::array<char32_t, 4> kZeros{0x660, 0x6F0, 0x966,
                                           0xFF10};  // Arabic, Persian, Hindi, full width.
  bool all = true;
  utf8::for_each(value, [&](const utf8::Character& character) {
    all &= std::ranges::any_of(kZeros, [&](char32_t zero) { return character.code.value_or(0) - zero < 10; });
  });
  return all;
}

bool names_a_month(std::string_view value) {
  return std::ranges::any_of(
      std::array{"jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"},
      [&](const char* month) { return value.find(month) != std::string_view::npos; });
}

Traits notation_of_moment(std::string_view value) {
  const bool has_time = value.find(':') != std::string_view::npos;
  const std::string_view day = value.substr(0, value.find_first_of("t :"));
  const bool is_numeric_day =
      is_made_of(day, "0123456789-/.w+") && day.size() > 2 &&
      (day.find_first_of("-/", 1) != std::string_view::npos || std::ranges::count(day, '.') == 2);
  const bool is_numeric = is_made_of(value, "0123456789-/.:+ twzapmuc");
  Traits traits;
  traits.add(date_like, (is_numeric && is_numeric_day) || names_a_month(value));
  traits.add(time_like, has_time && (is_numeric || !traits.empty()));
  if (traits.empty()) return traits;
  std::string upper(value);
  std::ranges::transform(upper, upper.begin(), [](unsigned char c) { return std::toupper(c); });
  const auto moment = parse_moment(upper);
  traits.add(not_iso, !moment);
  traits.add(with_offset, moment && moment->is_utc);
  traits.add(nanoseconds, moment && moment->fraction.size() > 6);
  return traits;
}

// The text is in lower case, and has no blanks round it.
Traits notation_of_word(std::string_view word) {
  if (normal_decimal(word)) return notation_of_number(word);
  if (is_one_of(word, {"true", "false", "t", "f", "yes", "no", "y", "n", "on", "off"})) return {boolean_word};
  if (const auto special = normal_float(word, true)) return {special == "NaN" ? not_a_number : infinite};
  if (is_one_of(word, {"epoch", "now", "today", "tomorrow", "yesterday"})) return {date_like, not_iso};
  if (has_foreign_digits(word)) return {foreign_digits};
  if (word.find_first_of(kDigits) == std::string_view::npos) return {};
  const std::string_view size = word.substr(word[0] == '-' ? 1 : 0);
  if (is_one_of(size.substr(0, 2), {"0x", "0o", "0b"}) && is_made_of(size.substr(2), "0123456789abcdef.p"))
    return {radix};
  if (const Traits moment = notation_of_moment(word); !moment.empty()) return moment;
  const std::size_t first = size.find_first_of(kDigits);
  const std::size_t end = size.find_last_of(kDigits) + 1;
  if (!is_made_of(size.substr(first, end - first), "0123456789.,_' d")) return {};
  if (end - first == size.size()) return {separators};
  const bool has_unit = is_one_of(size.substr(0, first), {"", "$", "€", "£", "("}) &&
                        is_one_of(size.substr(end), {"", "%", ")", "-", "f", "d", "l", "n", "j", " €"});
  return has_unit ? Traits{unit} : Traits{};
}

}  // namespace

Traits notation_of(std::string_view value) {
  constexpr std::size_t kLongest = 400;
  const std::size_t begin = value.find_first_not_of(" \t");
  if (begin == std::string_view::npos || value.size() > kLongest) return {};
  std::string word(value.substr(begin, value.find_last_not_of(" \t") + 1 - begin));
  const bool is_padded = word.size() < value.size();
  const bool is_missing = word_class_of(word) == &null_words();
  std::ranges::transform(word, word.begin(), [](unsigned char c) { return std::tolower(c); });
  Traits traits = is_missing ? Traits{missing_word} : notation_of_word(word);
  traits.add(padded, is_padded && !traits.empty());
  return traits;
}

}  // namespace csvtrip
