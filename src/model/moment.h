#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace csvtrip {

// A day of the proleptic Gregorian calendar, perhaps with a time. One that had an offset is in UTC.
struct Moment {
  std::int64_t year;
  unsigned month;
  unsigned day;
  std::optional<std::chrono::seconds> time = std::nullopt;
  std::string fraction = {};  // The digits after the second's point, without trailing zeros.
  bool is_utc = false;
};

// ISO 8601's extended form, with a T or a space before the time, and a year of up to nine digits.
std::optional<Moment> parse_moment(std::string_view text);

std::string text_of(const Moment& moment);

}  // namespace csvtrip
