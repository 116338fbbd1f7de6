// A small CSV library, standing in for yours. It has one planted bug.

#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tiny_csv {

using Rows = std::vector<std::vector<std::string>>;

inline std::string write(const Rows& rows, char delimiter) {
  const std::string special{delimiter, '"', '\r', '\n'};
  std::string file;
  for (const auto& row : rows) {
    for (const std::string& field : row) {
      if (&field != &row.front()) file += delimiter;
      const std::string_view quote = field.find_first_of(special) == std::string::npos ? "" : "\"";
      file += quote;
      for (const char c : field) file.append(c == '"' ? 2 : 1, c);
      file += quote;
    }
    file += '\n';
  }
  return file;
}

inline Rows read(std::string_view file, char delimiter) {
  Rows rows;
  std::vector<std::string> row(1);
  bool quoted = false;
  for (; !file.empty(); file.remove_prefix(1)) {
    if (file.starts_with("\r\n")) continue;  // The bug: inside quotes, this CR is data.
    if (quoted && file.starts_with("\"\"")) {
      row.back() += '"';
      file.remove_prefix(1);
    } else if (file[0] == '"') {
      quoted = !quoted;
    } else if (!quoted && file[0] == delimiter) {
      row.emplace_back();
    } else if (!quoted && file[0] == '\n') {
      rows.push_back(std::exchange(row, std::vector<std::string>(1)));
    } else {
      row.back() += file[0];
    }
  }
  return rows;
}

}  // namespace tiny_csv
