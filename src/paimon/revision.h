#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>

namespace csvtrip::paimon {

enum class Fix : std::uint8_t {
  header_only_at_start,
  protect_escape,
  rematch_line_delimiter,
  quote_null_literal,
  refuse_long_options,
  refuse_line_breaks,
};

struct NamedFix {
  Fix fix;
  std::string_view pull_request;  // In apache/paimon.
};

inline constexpr std::array<NamedFix, 6> kFixes{{
    {Fix::header_only_at_start, "9065"},
    {Fix::protect_escape, "9278"},
    {Fix::rematch_line_delimiter, "9344"},
    {Fix::quote_null_literal, "9492"},
    {Fix::refuse_long_options, "9904"},
    {Fix::refuse_line_breaks, "9938"},
}};

// A revision of Paimon is the set of fixes that it has.
class Revision {
 public:
  constexpr Revision(std::initializer_list<Fix> fixes) {
    for (const Fix fix : fixes) bits_ |= bit(fix);
  }
  constexpr bool has(Fix fix) const { return (bits_ & bit(fix)) != 0; }
  constexpr Revision without(Fix fix) const {
    Revision rest = *this;
    rest.bits_ &= ~bit(fix);
    return rest;
  }

 private:
  static constexpr unsigned bit(Fix fix) { return 1U << static_cast<unsigned>(fix); }

  unsigned bits_ = 0;
};

inline constexpr Revision kV142{};
inline constexpr Revision kPr9278{Fix::header_only_at_start, Fix::protect_escape};
inline constexpr Revision kV210{Fix::header_only_at_start,   Fix::protect_escape,
                                Fix::rematch_line_delimiter, Fix::quote_null_literal,
                                Fix::refuse_long_options,    Fix::refuse_line_breaks};

constexpr std::optional<Revision> revision_named(std::string_view name) {
  if (name == "1.4.2") return kV142;
  if (name == "9278") return kPr9278;
  if (name == "2.1.0") return kV210;
  return std::nullopt;
}

}  // namespace csvtrip::paimon
