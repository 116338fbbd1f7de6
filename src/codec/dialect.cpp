#include "codec/dialect.h"

#include <array>

#include "codec/utf8.h"

namespace csvtrip {
namespace {

enum class Length : std::uint8_t { any, not_empty, one_character };

struct Claim {
  std::string_view option;
  std::optional<std::string_view> characters;
  Length length;
};

std::optional<std::string_view> fault_of(std::string_view text, Length length) {
  if (!utf8::is_valid(text)) return " is not valid UTF-8";
  if (length == Length::not_empty && text.empty()) return " is empty";
  if (length == Length::one_character && !utf8::is_one_character(text)) return " must be one character";
  return std::nullopt;
}

bool clash(const Claim& one, const Claim& other) {
  // The escape acts inside quotes only, where a null never stands, so \N is safe beside a backslash.
  if (one.option == "escape" && (other.option == "quote" || other.option == "null")) return false;
  return utf8::share_a_character(*one.characters, *other.characters);
}

std::array<Claim, 6> claims_of(const Options& options) {
  return {{
      {"delimiter", options.delimiter, Length::not_empty},
      {"newline", newline_characters(options.newline), Length::not_empty},
      {"escape", options.escape, Length::one_character},
      {"quote", options.quote, Length::one_character},
      {"null", options.null, Length::any},
      {"comment", options.comment, Length::one_character},
  }};
}

}  // namespace

bool is_standard_newline(std::string_view newline) {
  return newline == "\n" || newline == "\r\n" || newline == "\r";
}

std::string_view newline_characters(std::string_view newline) {
  return is_standard_newline(newline) ? "\r\n\xEF\xBB\xBF" : newline;
}

std::vector<std::pair<std::string, std::string>> detail::clashes_of(const Options& options) {
  std::vector<std::pair<std::string, std::string>> pairs;
  const std::array<Claim, 6> claims = claims_of(options);
  for (std::size_t later = 0; later < claims.size(); ++later) {
    for (std::size_t earlier = 0; earlier < later && claims[later].characters; ++earlier) {
      if (claims[earlier].characters && clash(claims[earlier], claims[later]))
        pairs.emplace_back(claims[earlier].option, claims[later].option);
    }
  }
  return pairs;
}

Result<Dialect, DialectError> Dialect::from(Options options) {
  for (const Claim& claim : claims_of(options)) {
    if (const auto fault = claim.characters ? fault_of(*claim.characters, claim.length) : std::nullopt)
      return DialectError{std::string(claim.option).append(*fault)};
  }
  if (const auto pairs = detail::clashes_of(options); !pairs.empty()) {
    return DialectError{pairs[0].first + " and " + pairs[0].second +
                        " share a character, so a file could be read in two ways"};
  }
  return Dialect(std::move(options));
}

}  // namespace csvtrip
