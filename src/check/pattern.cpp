#include "check/pattern.h"

#include <algorithm>

namespace csvtrip {
namespace {

using Whole = CellPattern::Whole;

Element element_of(const Symbol& symbol, bool at_an_edge, const Cures& cures) {
  Element element{name_of(symbol), std::string(symbol.text), symbol.roles & -symbol.roles};
  if (symbol.roles != 0 || symbol.text != representative(symbol.kind)) return element;
  element.kinds = {symbol.kind};
  for (const CharKind member : family_of(symbol.kind, at_an_edge)) {
    if (!cures.contains("as-" + std::string(name_of(member)))) element.kinds.push_back(member);
  }
  return element;
}

void describe_word(const Grid& grid, const Cell& cell, const Cures& cures, CellPattern& pattern) {
  if (!cell.value) {
    pattern.whole = Whole::null;
  } else if (cell.is_empty()) {
    const bool alone = grid.trial.table.columns.size() == 1 && cures.contains("column-before") &&
                       cures.contains("column-after");
    pattern.whole = Whole::empty;
    pattern.or_null = alone && !cures.contains("as-null");
    pattern.or_blank = alone && !cures.contains("as-space");
  } else if (cell.value == grid.dialect.null) {
    pattern.whole = Whole::null_literal;
  } else if (const WordClass* word_class = word_class_of(*cell.value)) {
    pattern.whole = Whole::word;
    pattern.words.emplace_back(*cell.value);
    for (const std::string_view word : word_class->words) {
      if (word != cell.value && !cures.contains("as-" + std::string(word))) pattern.words.emplace_back(word);
    }
  } else {
    pattern.whole = Whole::number;
  }
}

// A delimiter with filler on both sides is there to force quotes, if the cause needs more than it.
void describe_characters(const Cell& cell, bool has_company, const Cures& cures, CellPattern& pattern) {
  const std::vector<Symbol>& symbols = cell.symbols;
  const bool may_be_quoting = has_company || std::ranges::count(symbols, false, &Symbol::is_filler) > 1 ||
                              !cures.contains("quoted-otherwise");
  const bool at_an_edge = !symbols.front().is_filler() || !symbols.back().is_filler();
  for (std::size_t i = 0; i < symbols.size(); ++i) {
    const bool after_gap = i > 0 && symbols[i - 1].is_filler();
    pattern.gap_at_end = symbols[i].is_filler();
    if (symbols[i].is_filler()) continue;
    const bool apart = after_gap && i + 1 < symbols.size() && symbols[i + 1].is_filler();
    if (apart && symbols[i].roles == kDelimiter && may_be_quoting && !pattern.quoted) {
      pattern.quoted = true;
    } else {
      pattern.elements.push_back(element_of(symbols[i], at_an_edge, cures));
      pattern.elements.back().after_gap = after_gap;
    }
  }
  pattern.or_before_special =
      pattern.elements.size() == 1 && symbols.back().roles == kEscape && !cures.contains("before-special");
  pattern.not_at_start = symbols.front().is_filler() && !pattern.quoted && cures.contains("at-start");
  pattern.not_at_end = symbols.back().is_filler() && !pattern.quoted && cures.contains("at-end");
}

void describe_place(const Grid& grid, const Pattern& whole, CellPattern& pattern) {
  const Table& table = grid.trial.table;
  const Cures& cures = whole.cures;
  const Position at = pattern.at;
  pattern.rows_before = at.in_header() ? Count{} : Count{at.row, cures.contains("row-before")};
  pattern.rows_after =
      at.in_header() ? whole.rows : Count{table.rows.size() - at.row - 1, cures.contains("row-after")};
  pattern.columns_before = {at.column, cures.contains("column-before")};
  pattern.columns_after = {table.columns.size() - at.column - 1, cures.contains("column-after")};
  pattern.or_in_header = !cures.contains("in-header");
  pattern.not_under_a_header = cures.contains("header=true");
}

// Rows of two, three, ... empty fields are one cause, not one for each width.
void merge_vacant_row(const Grid& grid, Pattern& pattern) {
  const std::size_t width = grid.trial.table.columns.size();
  if (width < 2 || pattern.cells.size() != width) return;
  CellPattern row = pattern.cells.front();
  if (!row.columns_before.exact || !row.columns_after.exact) return;
  row.whole = Whole::empty_row;
  for (const Cell& cell : grid.cells) {
    if (cell.at.row != row.at.row) continue;
    if (!cell.is_blank()) return;
    if (!cell.is_empty()) row.whole = Whole::blank_row;
  }
  row.columns_after = {1, false};
  row.elements.clear();
  pattern.cells = {row};
}

std::optional<Pattern::Size> size_of(const Grid& grid, Outcome outcome, const Cures& cures) {
  Pattern::Size size{0, 0, {}, grid.has_numeric_setting(), outcome == Outcome::silent};
  bool matters = size.by_setting;
  const std::size_t label_size = grid.label_size();
  std::map<std::string, Element> elements;
  std::size_t line_bytes = 0;
  for (const Cell& cell : grid.cells) {
    if (cell.at.column == 0) line_bytes = 0;
    line_bytes += cell.value.value_or("").size() + 1;
    size.file_bytes += cell.value.value_or("").size() + 1;
    size.line_bytes = std::max(size.line_bytes, line_bytes);
    if (grid.is_word(cell) && cell.symbols.size() < 32) continue;
    matters |= cell.symbols.size() >= 32;
    for (const Symbol& symbol : cell.symbols) {
      matters |= symbol.is_filler() && symbol.text.size() > label_size;
      if (!symbol.is_filler()) elements.try_emplace(name_of(symbol), element_of(symbol, false, cures));
    }
  }
  for (auto& [name, element] : elements) size.elements.push_back(std::move(element));
  return matters ? std::optional(size) : std::nullopt;
}

bool is_letters(const Cell& cell) {
  return !cell.is_empty() && std::ranges::all_of(cell.symbols, [](const Symbol& symbol) {
    return symbol.is_filler() || symbol.kind == CharKind::upper_case;
  });
}

}  // namespace

Pattern pattern_of(const Trial& example, Outcome outcome, Cures cures, const Space& space) {
  const Grid grid(example, space);
  Pattern pattern{.property = example.property, .variation = example.variation, .cures = std::move(cures)};
  pattern.overlap = grid.overlap;
  if (pattern.overlap) return pattern;

  for (const auto& [name, value] : example.options) {
    const auto choices = space.choices.find(name);
    const std::string value_class = class_of(name, value, grid.dialect);
    const bool simplest = choices != space.choices.end() && choices->second.front() == value;
    const bool takes_text = !usual_values(name).empty() && value_class != "off" && value_class != "quote" &&
                            value_class != "empty";
    pattern.options[name] = {value_class, simplest && takes_text};
    pattern.exotic |= is_exotic(name, value_class);
  }
  if (pattern.exotic) {
    std::erase_if(pattern.options, [](const auto& option) {
      return !is_exotic(option.first, option.second.value_class) && option.second.value_class != "quote";
    });
    pattern.variation = {};
    return pattern;
  }
  pattern.size = size_of(grid, outcome, pattern.cures);
  if (pattern.size) return pattern;

  for (const Repeat repeat : {Repeat::down, Repeat::in_row, Repeat::name}) {
    if (find_repeat(grid, repeat, true)) pattern.repeat = repeat;
  }
  const auto is_needed = [&](const Cell& cell) {
    return !cell.is_plain() && (pattern.repeat == Repeat::none || !is_letters(cell));
  };
  const Table& table = example.table;
  const bool rows_are_plain = std::ranges::none_of(
      grid.cells, [&](const Cell& cell) { return !cell.at.in_header() && is_needed(cell); });
  const bool row_is_for_show = table.rows.size() == 1 && rows_are_plain && !pattern.cures.contains("no-rows");
  pattern.rows = row_is_for_show ? Count{} : Count{table.rows.size(), pattern.cures.contains("row-after")};
  pattern.columns = {table.columns.size(), pattern.cures.contains("column-after")};

  const bool several = std::ranges::count_if(grid.cells, is_needed) > 1;
  for (const Cell& cell : grid.cells) {
    if (!is_needed(cell)) continue;
    CellPattern& needed = pattern.cells.emplace_back(CellPattern{cell.at});
    if (grid.is_word(cell)) {
      describe_word(grid, cell, pattern.cures, needed);
    } else {
      describe_characters(cell, several, pattern.cures, needed);
    }
    describe_place(grid, pattern, needed);
  }
  merge_vacant_row(grid, pattern);
  if (!pattern.cells.empty()) pattern.rows = pattern.columns = {};
  return pattern;
}

}  // namespace csvtrip
