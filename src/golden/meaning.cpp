#include "golden/meaning.h"

#include "codec/parser.h"

namespace csvtrip::golden {

std::optional<Dialect> dialect_of(const Settings& options) {
  const auto resolved = options_from(options);
  if (!resolved) return std::nullopt;
  const auto dialect = Dialect::from(*resolved);
  return dialect ? std::optional(*dialect) : std::nullopt;
}

std::vector<Row> nulls_as_text(std::vector<Row> rows, const Options& options) {
  for (Row& row : rows) {
    for (Field& field : row) {
      if (!field) field = options.null;
    }
  }
  return rows;
}

Result<Table, std::string> meaning_of(const Dialect& dialect, std::string_view file, bool nulls) {
  const auto table = parse(dialect, file);
  if (!table) return table.error().message();
  return nulls ? *table : Table{table->columns, nulls_as_text(table->rows, dialect.options())};
}

bool spells(const Dialect& dialect, std::string_view file, bool nulls, const Table& table) {
  const auto meaning = meaning_of(dialect, file, nulls);
  return meaning && meaning->rows == table.rows &&
         (!dialect.options().header || meaning->columns == table.columns);
}

bool has_blank_line(const Dialect& dialect, std::string_view file) {
  bool found = false;
  Parser parser(dialect, [&](const Record& record) { found |= record.is_blank_line(); });
  return !parser.feed(file) && !parser.finish() && found;
}

}  // namespace csvtrip::golden
