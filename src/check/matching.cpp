#include <algorithm>

#include "check/pattern.h"

namespace csvtrip {
namespace {

// Follows every way of laying the elements over the symbols at once, so the time is linear.
bool has_elements(const CellPattern& pattern, const std::vector<Symbol>& symbols) {
  if (pattern.elements.empty()) return true;
  const auto holds = [&](const Element& element) {
    return std::ranges::any_of(symbols, [&](const Symbol& symbol) { return element.matches(symbol); });
  };
  if (!std::ranges::all_of(pattern.elements, holds)) return false;

  std::vector<bool> reached(symbols.size() + 1);
  reached[pattern.not_at_start ? 1 : 0] = true;
  const auto skip_any = [&] {
    std::fill(std::find(reached.begin(), reached.end(), true), reached.end(), true);
  };
  for (const Element& element : pattern.elements) {
    if (element.after_gap) skip_any();
    std::vector<bool> next(reached.size());
    for (std::size_t i = 0; i < symbols.size(); ++i)
      next[i + 1] = (reached[i] || next[i]) && element.matches(symbols[i]);
    reached = std::move(next);
  }
  if (pattern.gap_at_end) skip_any();
  return reached[symbols.size() - (pattern.not_at_end ? 1 : 0)];
}

bool escapes_a_special(const std::vector<Symbol>& symbols) {
  const auto is_pair = [](const Symbol& one, const Symbol& next) {
    return (one.roles & kEscape) != 0 && (next.roles & (kEscape | kQuote)) != 0;
  };
  return std::ranges::adjacent_find(symbols, is_pair) != symbols.end();
}

bool has_value(const CellPattern& pattern, const Grid& grid, const Cell& cell) {
  using enum CellPattern::Whole;
  const auto row = [&] { return std::span(&cell, grid.trial.table.columns.size() - cell.at.column); };
  if (!cell.value && pattern.whole != empty_row && pattern.whole != blank_row)
    return pattern.whole == null || pattern.or_null;
  switch (pattern.whole) {
    case no:
      if (pattern.quoted && !grid.is_quoted(cell)) return false;
      return has_elements(pattern, cell.symbols) ||
             (pattern.or_before_special && escapes_a_special(cell.symbols));
    case null: return false;
    case empty: return cell.is_empty() || (pattern.or_blank && cell.is_blank());
    case null_literal: return cell.value == grid.dialect.null;
    case number: return is_number(cell.value.value());
    case word: return std::ranges::count(pattern.words, cell.value) > 0;
    case empty_row: return std::ranges::all_of(row(), &Cell::is_empty);
    case blank_row: return std::ranges::all_of(row(), &Cell::is_blank);
  }
  return false;
}

bool has_place(const CellPattern& pattern, const Grid& grid, Position at) {
  const Table& table = grid.trial.table;
  if (!pattern.columns_before.admits(at.column)) return false;
  if (!pattern.columns_after.admits(table.columns.size() - at.column - 1)) return false;
  if (at.in_header()) {
    return (pattern.at.in_header() || pattern.or_in_header) && pattern.rows_before.admits(0) &&
           pattern.rows_after.admits(table.rows.size());
  }
  if (pattern.not_under_a_header && grid.dialect.header) return false;
  // To some bugs a header is a row like any other, and to some it is not.
  const bool rows_before =
      pattern.rows_before.admits(at.row) || (grid.dialect.header && pattern.rows_before.admits(at.row + 1));
  return !pattern.at.in_header() && rows_before && pattern.rows_after.admits(table.rows.size() - at.row - 1);
}

bool has_options(const Pattern& pattern, const Grid& grid) {
  const Settings& options = grid.trial.options;
  for (const auto& [name, needed] : pattern.options) {
    const auto option = options.find(name);
    if (option == options.end()) return false;
    const std::string value_class = class_of(name, option->second, grid.dialect);
    const bool stands_in = ((needed.any_value || needed.value_class == "punctuation") &&
                            value_class != "off" && value_class != "quote") ||
                           (needed.value_class == "non-ascii" && value_class == "astral") ||
                           (needed.value_class == "custom" && !is_standard_newline(grid.dialect.newline));
    if (value_class != needed.value_class && !stands_in) return false;
  }
  return std::ranges::none_of(options, [&](const auto& option) {
    if (option.first == "header" && !pattern.cells.empty()) return false;  // has_place() sees to that.
    return pattern.cures.contains(option.first + "=" + class_of(option.first, option.second, grid.dialect));
  });
}

bool has_property(const Pattern& pattern, const Trial& trial) {
  if (pattern.variation.quoted != Quoted::none && trial.variation.quoted == Quoted::none) return false;
  if (!pattern.variation.last_line_end && trial.variation.last_line_end) return false;
  if (pattern.cures.contains("no-last-line-end") && !trial.variation.last_line_end) return false;
  // The other properties are tried only where these hold.
  return pattern.property == trial.property || pattern.property == Property::roundtrip ||
         (pattern.property == Property::read && trial.property != Property::write);
}

// Errs on the large side, since how a library quotes is not known.
std::size_t written_size(const Cell& cell, const Options& dialect) {
  const auto escaped =
      std::ranges::count_if(cell.symbols, [](const Symbol& s) { return s.roles != 0 || s.text.size() == 1; });
  const std::size_t bytes = cell.value ? cell.value->size() : dialect.null.value_or("").size();
  return bytes + (escaped + 2) * dialect.quote.size() + dialect.delimiter.size() + dialect.newline.size();
}

std::optional<Match> match_size(const Pattern::Size& size, const Grid& grid) {
  std::size_t file_bytes = 0;
  std::size_t line_bytes = 0;
  std::size_t longest_line = 0;
  const Cell* longest = nullptr;
  for (const Cell& cell : grid.cells) {
    if (cell.at.column == 0) line_bytes = 0;
    const std::size_t bytes = written_size(cell, grid.dialect);
    file_bytes += bytes;
    longest_line = std::max(longest_line, line_bytes += bytes);
    if (longest == nullptr || cell.value.value_or("").size() > longest->value.value_or("").size())
      longest = &cell;
  }
  if (size.elements.empty() ? longest_line < size.line_bytes : file_bytes < size.file_bytes / 2)
    return std::nullopt;
  for (const Element& element : size.elements) {
    const auto holds = [&](const Cell& cell) {
      return std::ranges::any_of(cell.symbols, [&](const Symbol& symbol) { return element.matches(symbol); });
    };
    if (std::ranges::none_of(grid.cells, holds)) return std::nullopt;
  }
  return longest == nullptr ? Match{} : Match{longest->at};
}

std::optional<Match> match_cells(const Pattern& pattern, const Grid& grid) {
  std::vector<const Cell*> taken;
  for (const CellPattern& needed : pattern.cells) {
    const auto cell = std::ranges::find_if(grid.cells, [&](const Cell& candidate) {
      return has_place(needed, grid, candidate.at) && has_value(needed, grid, candidate) &&
             std::ranges::count(taken, &candidate) == 0;
    });
    if (cell == grid.cells.end()) return std::nullopt;
    taken.push_back(&*cell);
  }
  return Match{taken[0]->at};
}

std::string without_element(const Pattern& pattern, const Grid& grid, Position at) {
  std::string fresh = fresh_filler(grid.trial, grid.dialect);
  if (pattern.cells.empty() || pattern.cells[0].elements.empty()) return fresh;
  const std::size_t line = at.in_header() ? 0 : at.row + (grid.dialect.header ? 1 : 0);
  std::string value;
  for (const Symbol& symbol : grid.cells[line * grid.trial.table.columns.size() + at.column].symbols) {
    value +=
        pattern.cells[0].elements[0].matches(symbol) ? std::string_view(fresh).substr(0, 1) : symbol.text;
  }
  return value;
}

}  // namespace

bool Element::matches(const Symbol& symbol) const {
  const bool is_inside =
      (symbol.roles & (kDelimiter | kNewline)) != 0 && symbol.text.find(text) != std::string_view::npos;
  return is_inside || (symbol.roles & role) != 0 || symbol.text == text ||
         std::ranges::count(kinds, symbol.kind) > 0;
}

bool gives_a_role(const Pattern& pattern, const Options& dialect) {
  return std::ranges::any_of(pattern.cells, [&](const CellPattern& cell) {
    return std::ranges::any_of(cell.elements, [&](const Element& element) {
      return element.kinds.size() > 1 && symbols_of(element.text, dialect)[0].roles != 0;
    });
  });
}

std::optional<Position> find_repeat(const Grid& grid, Repeat repeat, bool with_letters) {
  std::map<std::string, Position> seen;
  for (const Cell& cell : grid.cells) {
    if (repeat != Repeat::down && cell.at.column == 0) seen.clear();
    if (!cell.value || (repeat != Repeat::down && cell.at.in_header() != (repeat == Repeat::name))) continue;
    std::string folded(*cell.value);
    for (char& c : folded) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    const bool is_label = folded.size() < 3 && folded.find_first_of(kFillerLetters) != std::string::npos;
    if (with_letters && (!is_label || grid.is_word(cell))) continue;
    const auto [earlier, is_new] = seen.try_emplace(std::move(folded), cell.at);
    if (!is_new && (repeat != Repeat::down || earlier->second.row != cell.at.row)) return cell.at;
  }
  return std::nullopt;
}

std::optional<Match> match(const Pattern& pattern, const Grid& grid) {
  if (!has_property(pattern, grid.trial)) return std::nullopt;
  if (pattern.overlap) return grid.overlap == pattern.overlap ? std::optional(Match{}) : std::nullopt;
  const Table& table = grid.trial.table;
  const bool rows =
      pattern.rows.admits(table.rows.size()) ||
      (grid.dialect.header && pattern.rows.least > 0 && pattern.rows.admits(table.rows.size() + 1));
  if (!rows || !pattern.columns.admits(table.columns.size()) || !has_options(pattern, grid))
    return std::nullopt;
  if (pattern.size) return match_size(*pattern.size, grid);

  const auto repeat =
      pattern.repeat == Repeat::none ? std::nullopt : find_repeat(grid, pattern.repeat, false);
  if (pattern.repeat != Repeat::none && !repeat) return std::nullopt;
  return pattern.cells.empty() ? Match{repeat} : match_cells(pattern, grid);
}

std::optional<Trial> neutralised(const Pattern& pattern, const Match& found, const Grid& grid,
                                 const Space& space) {
  Trial trial = grid.trial;
  if (found.at && !(pattern.size && pattern.size->by_setting)) {
    const Position at = *found.at;
    const bool was_plain = std::ranges::any_of(grid.cells, [&](const Cell& cell) {
      return cell.at.row == at.row && cell.at.column == at.column && cell.is_plain() &&
             cell.value->size() == 1;
    });
    set_cell(trial, at, without_element(pattern, grid, at));
    if (!was_plain || pattern.repeat != Repeat::none) return trial;
  }
  Settings options = trial.options;
  std::erase_if(options, [&](const auto& option) {
    const std::string& name = option.first;
    return pattern.options.contains(name) ||
           (pattern.overlap && (name == pattern.overlap->first || name == pattern.overlap->second));
  });
  if (options != trial.options) return translated(std::move(trial), std::move(options), space);
  if (pattern.cures.contains("no-last-line-end")) {
    trial.variation.last_line_end = false;
    return trial;
  }
  if (trial.variation == Variation{}) return std::nullopt;
  trial.property = space.has(Property::read) ? Property::read : Property::roundtrip;
  trial.variation = {};
  return trial;
}

}  // namespace csvtrip
