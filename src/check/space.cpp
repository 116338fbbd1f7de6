#include "check/space.h"

#include <algorithm>
#include <array>

#include "codec/utf8.h"
#include "model/show.h"

namespace csvtrip {
namespace {

using namespace std::string_literals;
using Claims = std::array<std::pair<std::string_view, std::string_view>, 6>;

Claims claims_of(const Options& dialect) {
  const auto text = [](const std::optional<std::string>& option) {
    return option ? std::string_view(*option) : std::string_view();
  };
  const bool doubled = dialect.escape == dialect.quote;
  return {{{"comment", text(dialect.comment)},
           {"delimiter", dialect.delimiter},
           {"escape", doubled ? "" : text(dialect.escape)},
           {"newline", newline_characters(dialect.newline)},
           {"null", text(dialect.null)},
           {"quote", dialect.quote}}};
}

std::string_view class_of_text(std::string_view text) {
  if (text.empty()) return "empty";
  if (text == "\r\n") return "crlf";
  if (!utf8::is_one_character(text)) return "long";
  if (text.size() > 1) return text.size() == 4 ? "astral" : "non-ascii";
  switch (text[0]) {
    case '\n': return "lf";
    case '\r': return "cr";
    case '\0': return "nul";
    case '\t':
    case ' ': return "blank";
    default: break;
  }
  if (text[0] < ' ') return "control";
  if (std::isalnum(text[0]) != 0) return "letter";
  return std::string_view(R"(\^$.|?*+()[]{})").find(text) == std::string_view::npos ? "punctuation" : "regex";
}

}  // namespace

Options Space::dialect(const Settings& varied) const {
  const Options fixed = *options_from(base);
  auto options = options_from(varied, fixed);
  return options ? *std::move(options) : fixed;
}

bool Space::has(Property property) const { return std::ranges::count(properties, property) > 0; }

std::optional<std::pair<std::string, std::string>> Space::overlap(const Settings& varied) const {
  if (varied.empty()) return std::nullopt;
  const Options options = dialect(varied);
  const Claims claims = claims_of(options);
  for (const auto* one = claims.begin(); one != claims.end(); ++one) {
    for (const auto* other = one + 1; other != claims.end(); ++other) {
      if (!utf8::share_a_character(one->second, other->second)) continue;
      if (!varied.contains(one->first) && !varied.contains(other->first)) continue;
      return std::pair(std::string(one->first), std::string(other->first));
    }
  }
  return std::nullopt;
}

// No empty delimiter, quote or line end, which is no dialect at all. No letter from a to m, which are filler
// in values, and no astral character from the same block as the one that values use, since Java would take
// their first halves for the same character.
std::vector<Setting> usual_values(std::string_view option) {
  if (option == "delimiter") {
    return {";", ",", "\t", "|", " ", ".", "^", "x", "\1", "\0"s, "§", "𝄞", ";;", "<>", "||", ", "};
  }
  if (option == "newline") return {"\r\n", "\n", "\r", "~", "¶", "~~", "xxy"};
  if (option == "quote") return {"'", "\"", "$", "*", "\0"s, "«", "𐍈", "''"};
  if (option == "escape") return {"\\", "/", Off{}, "\"", "?", "\0"s, "¬", "𠀀", "//"};
  if (option == "null") return {"NULL", "", "\\N", "-", Off{}};
  if (option == "comment") return {"#", "%", "[", "†", Off{}};
  return {};
}

bool is_exotic(std::string_view option, std::string_view value_class) {
  if (usual_values(option).empty()) return false;
  return value_class == "nul" || value_class == "astral" ||
         (value_class == "long" && (option == "quote" || option == "escape"));
}

bool is_mainstream(const Space& space, const std::string& option, const Setting& value) {
  return value == space.choices.at(option).front() || value == Setting("\t") || !is_standard_option(option);
}

std::vector<Settings> overlapping_sets(const Space& space) {
  // A line end whose start repeats catches a matcher that does not back up.
  std::vector<Settings> sets{{{"newline", "xxy"}, {"null", "x"}}, {{"newline", "xxy"}, {"delimiter", "x"}}};
  const Options base = space.dialect({});
  const Claims claims = claims_of(base);
  for (const auto& [option, ignored] : claims) {
    const std::string name(option);
    for (const auto& [other, characters] : claims) {
      if (other == option || (name == "escape" && other == "quote")) continue;
      if (characters.empty()) {
        sets.push_back({{name, "%"}, {std::string(other), "%"}});
      } else {
        sets.push_back({{name, std::string(utf8::first(characters).bytes)}});
      }
    }
  }
  std::erase_if(sets, [&](const Settings& set) {
    return !space.overlap(set) || !std::ranges::all_of(set, [&](const auto& option) {
      return space.can_vary(option.first, option.second);
    });
  });
  return sets;
}

std::string class_of(std::string_view option, const Setting& value, const Options& dialect) {
  if (value == Setting(Off{})) return "off";
  const auto* text = std::get_if<std::string>(&value);
  if (text == nullptr) return show_setting(value);
  if (!is_standard_option(option) || option == "quoting") return show(*text);
  if (option == "escape" && *text == dialect.quote) return "quote";
  const std::string_view text_class = class_of_text(*text);
  return std::string(option == "newline" && text_class == "punctuation" ? "custom" : text_class);
}

}  // namespace csvtrip
