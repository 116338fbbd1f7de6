#pragma once

#include <optional>
#include <string>
#include <string_view>

// Strings on the wire. Through nlohmann/json, a run's 70 MB of them cost as much as a quick adapter's own
// work, and a faster library is ruled out because the fuzz build may add headers only.
namespace csvtrip {

// Removes the \uXXXX that `json` starts with, if it does.
std::optional<char32_t> take_utf16_unit(std::string_view& json);

// The text must be valid UTF-8.
void append_json_string(std::string_view text, std::string& json);

// Moves the string that `json` starts with into `text`. False unless there is one, of valid UTF-8.
bool take_json_string(std::string_view& json, std::string& text);

}  // namespace csvtrip
