#pragma once

#include <string>
#include <string_view>

// Paimon works on Java's UTF-16 strings, so the model does too.
namespace csvtrip::paimon {

// Each malformed sequence becomes U+FFFD.
std::u16string to_java(std::string_view bytes);

// Half a surrogate pair becomes a question mark.
std::string from_java(std::u16string_view units);

// Empty, or all whitespace by Character.isWhitespace.
bool is_blank(std::u16string_view units);

}  // namespace csvtrip::paimon
