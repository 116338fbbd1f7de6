#pragma once

#include <optional>
#include <string>
#include <string_view>

// Numbers as text. Each function gives one text for all spellings of a value, or none if it is not a number.
namespace csvtrip {

// With no exponent, no plus sign, and no zero that says nothing.
std::optional<std::string> normal_decimal(std::string_view text);

// The fewest digits that read back as the same bits. A whole number ends in .0, unless it has an exponent.
std::optional<std::string> normal_float(std::string_view text, bool is_double);

// Of a finite float: its fewest digits with no exponent, and all its digits if it is whole.
std::string plain_float(std::string_view text, bool is_double);

}  // namespace csvtrip
