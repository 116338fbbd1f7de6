#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "cases/failure.h"
#include "codec/parser.h"
#include "codec/writer.h"
#include "model/damage.h"
#include "model/show.h"

namespace csvtrip::fuzz {

inline bool holds_a_null(const Table& table) {
  return std::ranges::any_of(table.rows, [](const Row& row) { return std::ranges::count(row, Field()) > 0; });
}

// Requires parse(write(table)) == table, and returns the file. The writer may refuse only a null in a
// dialect that has none, and a header of no names.
inline std::optional<std::string> require_round_trip(const Dialect& dialect, const Settings& settings,
                                                     const Table& table) {
  const bool header = dialect.options().header;
  auto file = write(dialect, table);
  if (!file) {
    if (!dialect.options().null && holds_a_null(table)) return std::nullopt;
    if (header && table.columns.empty()) return std::nullopt;
    fail_property("roundtrip", settings,
                  {{"wrote", show_table(table, header)}, {"refused", file.error().message}});
  }
  const auto read = parse(dialect, *file);
  if (!read || !compare(contents_of(table, header), contents_of(*read, header)).empty()) {
    fail_property("roundtrip", settings,
                  {{"wrote", show_table(table, header)},
                   {"file", show(*file)},
                   {"read back", read ? show_table(*read, header) : read.error().message()}});
  }
  return *std::move(file);
}

}  // namespace csvtrip::fuzz
