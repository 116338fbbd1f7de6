#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "check/space.h"
#include "check/symbols.h"
#include "check/trial.h"

namespace csvtrip {

struct Position {
  static constexpr std::size_t kHeader = static_cast<std::size_t>(-1);

  std::size_t row;
  std::size_t column;

  bool in_header() const { return row == kHeader; }
};

struct Cell {
  Position at;
  std::optional<std::string_view> value;
  std::vector<Symbol> symbols;

  bool is_plain() const { return symbols.size() == 1 && symbols[0].is_filler(); }
  bool is_empty() const { return symbols.empty(); }  // Or null.
  bool is_blank() const;                             // Or empty, or null.
};

// A trial as its file lays it out: the header's cells, if there is one, then the rows'. It points into the
// trial.
struct Grid {
  Grid(const Trial& source, const Space& space);

  // Whether a careful writer would quote it.
  bool is_quoted(const Cell& cell) const;

  // Whether it matters as a whole, and not by its characters.
  bool is_word(const Cell& cell) const;

  // Whether it varies a setting that may be the size of a buffer.
  bool has_numeric_setting() const;

  // Filler up to this long only tells the cells apart. Longer filler is there for its size.
  std::size_t label_size() const;

  const Trial& trial;
  Options dialect;
  std::optional<std::pair<std::string, std::string>> overlap;
  std::vector<Cell> cells;
  bool seen_quoted = false;  // This writer was seen to add quotes, be they needed or not.
};

// Edits. A name cannot be null, and becomes empty instead.
void set_cell(Trial& trial, Position at, Field value);
void insert_row(Trial& trial, std::size_t row, const Space& space);
void insert_column(Trial& trial, std::size_t column, const Space& space);

// Filler that the trial does not hold yet.
std::string fresh_filler(const Trial& trial, const Options& dialect);

// The same trial under other options, with the characters that have a role following them.
Trial translated(Trial trial, Settings options, const Space& space);

// Gives each short run of filler a label of its own, in order.
Trial relabelled(const Trial& trial, const Space& space);

// The row becomes the column names. Unset if it holds a null.
std::optional<Trial> with_row_as_header(Trial trial, std::size_t row, const Space& space);

}  // namespace csvtrip
