#include "check/probes.h"

#include <algorithm>

namespace csvtrip {
namespace {

class Prober {
 public:
  Prober(const Trial& example, Outcome outcome, Cures cures, Oracle& oracle)
      : example_(example),
        outcome_(outcome),
        cures_(std::move(cures)),
        oracle_(oracle),
        space_(oracle.space()) {}

  Cures run() && {
    const Pattern first_guess = pattern();
    if (first_guess.overlap || first_guess.exotic) return cures_;
    if (!first_guess.size) {
      probe_places(first_guess);
      probe_values();
    }
    if (example_.property == Property::spelling && example_.variation.last_line_end) {
      Trial unterminated = example_;
      unterminated.variation.last_line_end = false;
      probe("no-last-line-end", unterminated);
    }
    probe_options();
    return cures_;
  }

 private:
  Pattern pattern() const { return pattern_of(example_, outcome_, cures_, space_); }

  bool probe(const std::string& name, const Trial& trial) {
    if (!cures_.contains(name) && oracle_.test(trial).passed()) cures_.insert(name);
    return cures_.contains(name);
  }

  // Also builds the roomiest table that still fails, where causes tied to an edge of the file cannot
  // interfere.
  void probe_places(const Pattern& guess) {
    const auto probe_with = [&](const std::string& name, auto insert, bool before) {
      const auto grown = [&](Trial trial) {
        const Table& table = trial.table;
        insert(trial, before ? 0 : name == "row-after" ? table.rows.size() : table.columns.size(), space_);
        return trial;
      };
      const bool helps = !probe(name, grown(example_)) && oracle_.test(grown(roomy_)).failed();
      if (helps) roomy_ = grown(roomy_);
      return helps;
    };
    roomy_ = example_;
    shift_.row = probe_with("row-before", insert_row, true) ? 1 : 0;
    shift_.column = probe_with("column-before", insert_column, true) ? 1 : 0;
    probe_with("row-after", insert_row, false);
    probe_with("column-after", insert_column, false);

    if (guess.cells.empty() || guess.cells.back().at.in_header()) {
      Trial no_rows = example_;
      no_rows.table.rows.clear();
      if (example_.table.rows.size() == 1) probe("no-rows", no_rows);
    } else if (const std::size_t row = guess.cells[0].at.row; row != Position::kHeader) {
      if (const auto in_header = with_row_as_header(example_, row, space_)) probe("in-header", *in_header);
    }
  }

  Trial with_value(Position at, Field value) const {
    Trial trial = roomy_;
    set_cell(trial, {at.in_header() ? at.row : at.row + shift_.row, at.column + shift_.column},
             std::move(value));
    return trial;
  }

  void probe_values() {
    const Grid grid(example_, space_);
    for (const Cell& cell : grid.cells) {
      if (cell.is_plain() || !cell.value) continue;
      if (cell.is_empty() && cures_.contains("column-before") && cures_.contains("column-after")) {
        if (!cell.at.in_header()) probe("as-null", with_value(cell.at, std::nullopt));
        probe("as-space", with_value(cell.at, " "));
      } else if (const WordClass* word_class = word_class_of(*cell.value)) {
        for (const std::string_view word : word_class->words) {
          probe("as-" + std::string(word), with_value(cell.at, std::string(word)));
        }
      } else if (!grid.is_word(cell)) {
        probe_characters(cell, grid.dialect);
      }
    }
  }

  void probe_characters(const Cell& cell, const Options& dialect) {
    const std::vector<Symbol>& symbols = cell.symbols;
    const auto with_symbol = [&](const Symbol& symbol, std::string_view text) {
      std::string value(cell.value.value());
      return with_value(cell.at,
                        value.replace(symbol.text.data() - cell.value->data(), symbol.text.size(), text));
    };
    if (symbols.front().is_filler()) probe("at-start", with_symbol(symbols.front(), ""));
    if (symbols.back().is_filler()) probe("at-end", with_symbol(symbols.back(), ""));
    if (const Symbol& last = symbols.back(); last.roles == kEscape) {
      for (const std::string& special : {dialect.quote, std::string(last.text)}) {
        probe("before-special", with_symbol(last, std::string(last.text) + special + filler(0, dialect)));
      }
    }
    const bool at_an_edge = !symbols.front().is_filler() || !symbols.back().is_filler();
    for (const Symbol& symbol : symbols) {
      if (symbol.roles != 0 || symbol.text != representative(symbol.kind)) continue;
      for (const CharKind member : family_of(symbol.kind, at_an_edge)) {
        probe("as-" + std::string(name_of(member)), with_symbol(symbol, representative(member)));
      }
    }
    if (symbols.size() != 3 || symbols[1].roles != kDelimiter) return;
    // One cause only if the writer treats all that needs quotes alike, and it all fails. Many readers
    // forgive a bare quote.
    const bool quoted = oracle_.test(roomy_).writer_added_quotes;
    const Oracle::Answer quote = oracle_.test(with_symbol(symbols[1], dialect.quote));
    const Oracle::Answer line_break = oracle_.test(with_symbol(symbols[1], "\n"));
    const bool alike = quote.writer_added_quotes == quoted && line_break.writer_added_quotes == quoted;
    if (!alike || !line_break.failed() || (quoted && !quote.failed())) cures_.insert("quoted-otherwise");
  }

  void probe_options() {
    const Pattern guess = pattern();
    for (const auto& [name, values] : space_.choices) {
      // Where size matters, any option that moves a byte would seem a cure.
      if (guess.size && (is_standard_option(name) || guess.options.contains(name))) continue;
      if (is_fatal(outcome_) && !guess.options.contains(name)) continue;  // Each costs a restart.
      std::set<std::string> tried;
      if (guess.options.contains(name)) tried.insert(guess.options.at(name).value_class);
      for (const Setting& value : values) {
        Settings options = example_.options;
        options[name] = value;
        const Trial moved = translated(example_, options, space_);
        const Grid grid(moved, space_);
        const std::string value_class = class_of(name, value, grid.dialect);
        if (grid.overlap || gives_a_role(guess, grid.dialect) || !match(guess, grid)) continue;
        if (!tried.insert(value_class).second) continue;
        Trial literal = moved;
        literal.table.rows = example_.table.rows;
        if (oracle_.test(literal).passed()) probe(name + "=" + value_class, moved);
      }
    }
  }

  const Trial& example_;
  Outcome outcome_;
  Cures cures_;
  Oracle& oracle_;
  const Space& space_;
  Trial roomy_;
  Position shift_{0, 0};  // Of the example's cells in the roomy table.
};

}  // namespace

Cures find_cures(const Trial& example, Outcome outcome, Cures cures, Oracle& oracle) {
  return Prober(example, outcome, std::move(cures), oracle).run();
}

}  // namespace csvtrip
