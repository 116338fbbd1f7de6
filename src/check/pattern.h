#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "check/grid.h"

namespace csvtrip {

// The changes to an example that cure it, by the names that probes.cpp gives them.
using Cures = std::set<std::string, std::less<>>;

// One character of a value, or a run of such.
struct Element {
  std::string name;
  std::string text;
  unsigned role = 0;
  std::vector<CharKind> kinds = {};  // Other characters that do as well.
  bool after_gap = false;            // Anything may stand before it.

  bool matches(const Symbol& symbol) const;
};

// At least `least` rows or columns, and no more if `exact`.
struct Count {
  std::size_t least = 0;
  bool exact = false;

  bool admits(std::size_t count) const { return exact ? count == least : count >= least; }
};

// A value that a cause needs, and where it must stand.
struct CellPattern {
  enum class Whole : std::uint8_t { no, null, empty, null_literal, number, word, empty_row, blank_row };

  Position at{};  // In the example.
  Whole whole = Whole::no;
  std::vector<std::string> words = {};  // The example's first.
  bool or_null = false;
  bool or_blank = false;

  std::vector<Element> elements = {};
  bool gap_at_end = false;
  bool not_at_start = false;
  bool not_at_end = false;
  bool quoted = false;
  bool or_before_special = false;  // An escape that swallows the closing quote swallows any quote or escape.

  Count rows_before = {};
  Count rows_after = {};
  Count columns_before = {};
  Count columns_after = {};
  bool or_in_header = false;
  bool not_under_a_header = false;
};

enum class Repeat : std::uint8_t { none, name, in_row, down };

// All the trials that fail for one cause, as far as we can tell. It follows from the example and its
// cures alone: shrinking leaves nothing in an example that is not needed, and pads all that may be padded.
struct Pattern {
  Property property = Property::roundtrip;
  Variation variation = {};

  struct Option {
    std::string value_class;
    bool any_value;  // The simplest value fails, so it is enough that the option is set.
  };
  std::map<std::string, Option> options = {};
  Cures cures = {};

  // Options that share a character fail in endless ways, so nothing else is asked of such a trial.
  std::optional<std::pair<std::string, std::string>> overlap = std::nullopt;

  bool exotic = false;  // The same goes for an exotic value of an option.

  std::vector<CellPattern> cells = {};
  Repeat repeat = Repeat::none;
  Count rows = {};
  Count columns = {};

  // If size matters, padding moves a character off a buffer's edge, so its place tells nothing.
  struct Size {
    std::size_t line_bytes;
    std::size_t file_bytes;
    std::vector<Element> elements;
    bool by_setting;  // A numeric setting, such as a buffer's size, is needed.
    bool silent;      // A limit that refuses and one that truncates are two bugs.
  };
  std::optional<Size> size = std::nullopt;
};

Pattern pattern_of(const Trial& example, Outcome outcome, Cures cures, const Space& space);

// Pairs of equal cells, ignoring ASCII case: the later of the first such pair in this relation.
std::optional<Position> find_repeat(const Grid& grid, Repeat repeat, bool with_letters);

// Whether a character that stands for its whole family is one of the dialect's own, as a space can be.
// The example then says nothing about the rest of the family.
bool gives_a_role(const Pattern& pattern, const Options& dialect);

struct Match {
  std::optional<Position> at;  // Of the first value that the pattern needs, if it needs one.
};

std::optional<Match> match(const Pattern& pattern, const Grid& grid);

// The trial with as little changed as takes this match away. Unset if nothing does.
std::optional<Trial> neutralised(const Pattern& pattern, const Match& found, const Grid& grid,
                                 const Space& space);

// "roundtrip/escape-at-end/delimiter=long": the same for every seed.
std::string id_of(const Pattern& pattern);

// The same in words, for a report.
std::string needs_of(const Pattern& pattern);

}  // namespace csvtrip
