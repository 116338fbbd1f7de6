#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/case.h"

namespace csvtrip {

// `write` and `read` are those of a diff: two implementations agree.
enum class Property : std::uint8_t { roundtrip, spelling, chunks, range, write, read };
inline constexpr std::array<std::string_view, 6> kPropertyNames{"roundtrip", "spelling", "chunks",
                                                                "range",     "write",    "read"};

enum class Outcome : std::uint8_t { silent, error, crash, timeout };
inline constexpr std::array<std::string_view, 4> kOutcomeNames{"silent", "error", "crash", "timeout"};

inline std::string_view name_of(Property property) {
  return kPropertyNames[static_cast<std::size_t>(property)];
}
inline std::string_view name_of(Outcome outcome) { return kOutcomeNames[static_cast<std::size_t>(outcome)]; }

inline bool is_fatal(Outcome outcome) { return outcome >= Outcome::crash; }

// Which fields a spelling quotes without need. Odd and even alternate like a chessboard.
enum class Quoted : std::uint8_t { none, all, even, odd };
inline constexpr std::array<std::string_view, 4> kQuotedNames{"none", "all", "even", "odd"};

// How a file is spelt or cut, for the properties that do so.
struct Variation {
  Quoted quoted = Quoted::none;
  bool last_line_end = true;
  std::vector<std::size_t> pieces = {};  // Sizes of chunks or byte ranges, repeating.

  bool operator==(const Variation&) const = default;
};

// One property, tried on one case. The options are only those that are varied.
struct Trial {
  Property property = Property::roundtrip;
  Settings options = {};
  Table table = {};
  Variation variation = {};

  bool operator==(const Trial&) const = default;
};

// What one implementation made of a trial.
struct Observation {
  std::optional<std::string> file = std::nullopt;
  std::optional<Row> names = std::nullopt;
  std::optional<std::vector<Row>> rows = std::nullopt;
  std::string message = {};  // Of an error, a crash or a timeout.
};

struct Verdict {
  enum class Kind : std::uint8_t {
    skipped,  // It came after a crash or a timeout in its batch.
    passed,
    refused,   // By the writer, which is no loss.
    untested,  // It cannot be expressed.
    failed,
  };

  bool failed() const { return kind == Kind::failed; }
  bool fatal() const { return failed() && is_fatal(outcome); }

  Kind kind = Kind::skipped;
  Property property = Property::roundtrip;  // That failed. Other trials start with a round trip too.
  Outcome outcome = Outcome::silent;
  Observation seen = {};
  std::optional<Observation> second = std::nullopt;  // In a diff, by the second implementation.
};

}  // namespace csvtrip
