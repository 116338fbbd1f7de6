#include "check/grid.h"

#include <algorithm>
#include <set>

namespace csvtrip {

bool Cell::is_blank() const {
  const auto blanks = family_of(CharKind::space, true);
  return std::ranges::all_of(symbols, [&](const Symbol& symbol) {
    return symbol.kind == CharKind::space || std::ranges::count(blanks, symbol.kind) > 0;
  });
}

Grid::Grid(const Trial& source, const Space& space)
    : trial(source), dialect(space.dialect(source.options)), overlap(space.overlap(source.options)) {
  const Table& table = trial.table;
  cells.reserve((table.rows.size() + 1) * table.columns.size());
  for (std::size_t column = 0; dialect.header && column < table.columns.size(); ++column) {
    cells.push_back(
        {{Position::kHeader, column}, table.columns[column], symbols_of(table.columns[column], dialect)});
  }
  for (std::size_t row = 0; row < table.rows.size(); ++row) {
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
      const Field& field = table.rows[row][column];
      cells.push_back({{row, column}, field, field ? symbols_of(*field, dialect) : std::vector<Symbol>()});
    }
  }
}

bool Grid::is_quoted(const Cell& cell) const {
  if (!cell.value) return false;
  if (dialect.quoting == Quoting::all || trial.variation.quoted != Quoted::none) return true;
  if (seen_quoted && (!cell.is_plain() || std::ranges::all_of(cells, &Cell::is_plain))) return true;
  if (cell.value->empty() || cell.value == dialect.null) return true;
  if (cell.at.column == 0 && cell.symbols[0].kind == CharKind::bom) return true;
  return std::ranges::any_of(cell.symbols, [](const Symbol& symbol) {
    return symbol.roles != 0 || symbol.kind == CharKind::lf || symbol.kind == CharKind::cr;
  });
}

bool Grid::is_word(const Cell& cell) const {
  return cell.is_empty() || cell.value == dialect.null || word_class_of(cell.value.value()) != nullptr ||
         is_number(cell.value.value());
}

bool Grid::has_numeric_setting() const {
  return std::ranges::any_of(
      trial.options, [](const auto& option) { return std::holds_alternative<JsonText>(option.second); });
}

std::size_t Grid::label_size() const {
  std::size_t runs = 0;
  for (const Cell& cell : cells) runs += std::ranges::count_if(cell.symbols, &Symbol::is_filler);
  return filler(runs == 0 ? 0 : runs - 1, dialect).size();
}

void set_cell(Trial& trial, Position at, Field value) {
  if (at.in_header()) {
    trial.table.columns[at.column] = std::move(value).value_or("");
  } else {
    trial.table.rows[at.row][at.column] = std::move(value);
  }
}

namespace {

// Labels that the table does not hold, in order.
class Labels {
 public:
  Labels(const Table& table, const Options& dialect) : dialect_(dialect) {
    if (dialect.header) used_.insert(table.columns.begin(), table.columns.end());
    for (const Row& row : table.rows) {
      for (const Field& field : row) {
        if (field && field->size() <= kLongest) used_.insert(*field);
      }
    }
  }

  std::string next() {
    std::string label = filler(count_++, dialect_);
    while (used_.contains(label)) label = filler(count_++, dialect_);
    return label;
  }

 private:
  static constexpr std::size_t kLongest = 6;

  Options dialect_;
  std::set<std::string> used_;
  std::size_t count_ = 0;
};

}  // namespace

std::string fresh_filler(const Trial& trial, const Options& dialect) {
  return Labels(trial.table, dialect).next();
}

void insert_row(Trial& trial, std::size_t row, const Space& space) {
  Labels labels(trial.table, space.dialect(trial.options));
  Row plain(trial.table.columns.size());
  for (Field& field : plain) field = labels.next();
  trial.table.rows.insert(trial.table.rows.begin() + static_cast<std::ptrdiff_t>(row), std::move(plain));
}

void insert_column(Trial& trial, std::size_t column, const Space& space) {
  Options dialect = space.dialect(trial.options);
  dialect.header = true;  // Some libraries want distinct names even with no header.
  Labels labels(trial.table, dialect);
  const auto at = static_cast<std::ptrdiff_t>(column);
  trial.table.columns.insert(trial.table.columns.begin() + at, labels.next());
  for (Row& row : trial.table.rows) row.insert(row.begin() + at, labels.next());
}

Trial translated(Trial trial, Settings options, const Space& space) {
  const Options from = space.dialect(trial.options);
  const Options to = space.dialect(options);
  trial.options = std::move(options);
  Table& table = trial.table;
  for (Row& row : table.rows) {
    for (Field& field : row) {
      if (field) field = translate(*field, from, to);
    }
  }
  Options unnamed = to;
  unnamed.header = false;
  Labels labels(to.header ? table : Table{}, unnamed);
  for (std::string& name : table.columns)
    name = from.header && to.header ? translate(name, from, to) : labels.next();
  return trial;
}

Trial relabelled(const Trial& trial, const Space& space) {
  const Grid grid(trial, space);
  const std::size_t label_size = grid.label_size();
  Trial result = trial;
  for (std::size_t column = 0; column < trial.table.columns.size() && !grid.dialect.header; ++column) {
    result.table.columns[column] = filler(column, grid.dialect);
  }
  std::size_t count = 0;
  for (const Cell& cell : grid.cells) {
    if (grid.is_word(cell)) continue;
    std::string value;
    for (const Symbol& symbol : cell.symbols) {
      if (!symbol.is_filler()) {
        value += symbol.text;
        continue;
      }
      const std::string label = filler(count++, grid.dialect);
      value += symbol.text.size() <= label_size ? label : std::string(symbol.text.size(), label.back());
    }
    set_cell(result, cell.at, std::move(value));
  }
  return result;
}

std::optional<Trial> with_row_as_header(Trial trial, std::size_t row, const Space& space) {
  Table& table = trial.table;
  for (std::size_t column = 0; column < table.columns.size(); ++column) {
    const Field& field = table.rows[row][column];
    if (!field) return std::nullopt;
    table.columns[column] = *field;
  }
  table.rows.erase(table.rows.begin() + static_cast<std::ptrdiff_t>(row));
  trial.options.erase("header");
  if (space.base.at("header") != Setting(true)) trial.options["header"] = true;
  if (table.rows.empty()) insert_row(trial, 0, space);
  return trial;
}

}  // namespace csvtrip
