#include "model/spelling.h"

#include <algorithm>

#include "codec/utf8.h"
#include "codec/writer.h"

namespace csvtrip {

std::optional<std::string> spell(const Options& options, const Table& table, const Variation& variation) {
  const auto dialect = Dialect::from(options);
  if (!dialect) return std::nullopt;
  constexpr std::uint64_t kEven = 0x5555555555555555;
  constexpr std::array<std::uint64_t, 4> kMasks{0, ~std::uint64_t{0}, kEven, ~kEven};
  std::uint64_t mask = kMasks[static_cast<std::size_t>(variation.quoted)];

  Writer writer(*dialect);
  std::string file;
  std::size_t last_line = 0;
  const auto append = [&](const Row& row) {
    last_line = file.size();
    const bool written = !writer.append_row(row, file, mask);
    if (variation.quoted >= Quoted::even) mask = ~mask;
    return written;
  };
  if (options.header) append(Row(table.columns.begin(), table.columns.end()));
  for (const Row& row : table.rows) {
    if (!append(row)) return std::nullopt;
  }
  // An empty last line is nothing but its line end.
  if (!variation.last_line_end && file.size() - last_line > options.newline.size()) {
    file.resize(file.size() - options.newline.size());
  }
  return file;
}

bool rfc_4180_allows(const Options& options, const Table& table) {
  // A line break or a double quote is allowed between quotes, and gets them only if it is the dialect's own.
  const auto is_allowed = [&](char byte) {
    if (byte == '\r' || byte == '\n') return is_standard_newline(options.newline);
    if (byte == '"') return options.quote == "\"";
    return static_cast<unsigned char>(byte) >= ' ' && byte != '\x7F';
  };
  const auto is_text = [&](const Field& field) {
    return !field || (std::ranges::all_of(*field, is_allowed) && utf8::is_valid(*field));
  };
  return !table.rows.empty() && (!options.header || std::ranges::all_of(table.columns, is_text)) &&
         std::ranges::all_of(table.rows, [&](const Row& row) { return std::ranges::all_of(row, is_text); });
}

}  // namespace csvtrip
