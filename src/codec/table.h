#pragma once

#include <optional>
#include <string>
#include <vector>

namespace csvtrip {

// Null, or any bytes.
using Field = std::optional<std::string>;
using Row = std::vector<Field>;

struct Table {
  std::vector<std::string> columns;  // In a file only if its dialect has a header.
  std::vector<Row> rows;

  bool operator==(const Table&) const = default;
};

}  // namespace csvtrip
