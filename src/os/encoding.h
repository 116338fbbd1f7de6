#pragma once

#include <optional>
#include <string>
#include <string_view>

// Encodings are named as in the protocol. A result is unset if the text does not fit, or the name is unknown.
namespace csvtrip {

std::optional<std::string> encoded(std::string text, std::string_view encoding);
std::optional<std::string> decoded(std::string bytes, std::string_view encoding);

}  // namespace csvtrip
