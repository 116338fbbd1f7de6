#include "model/damage.h"

#include <algorithm>

namespace csvtrip {
namespace {

using Kind = Damage::Kind;

bool is_subsequence(std::string_view part, std::string_view whole) {
  for (const char byte : whole) {
    if (part.starts_with(byte)) part.remove_prefix(1);
  }
  return part.empty();
}

Kind kind_of(const Damage::Edit& edit) {
  if (!edit.now) return Kind::null_made;
  if (!edit.was) return Kind::null_lost;
  if (is_subsequence(*edit.now, *edit.was)) return Kind::text_lost;
  return is_subsequence(*edit.was, *edit.now) ? Kind::text_added : Kind::text_replaced;
}

}  // namespace

Contents contents_of(const Table& table, bool header) {
  if (!header) return {std::nullopt, table.rows};
  return {Row(table.columns.begin(), table.columns.end()), table.rows};
}

Damage compare(const Contents& expected, const Contents& found, const Field& null_text) {
  if (found.rows.size() != expected.rows.size())
    return {found.rows.size() < expected.rows.size() ? Kind::rows_lost : Kind::rows_added};

  Damage damage;
  const auto compare_line = [&](std::size_t row, const Row& was, const Row& now) {
    if (now.size() != was.size()) damage = {now.size() < was.size() ? Kind::fields_lost : Kind::fields_added};
    for (std::size_t column = 0; damage.empty() && column < was.size(); ++column) {
      if ((was[column] ? was[column] : null_text) == (now[column] ? now[column] : null_text)) continue;
      damage.edits.push_back({{row, column}, was[column], now[column]});
    }
  };
  if (expected.names && found.names) compare_line(Position::kHeader, *expected.names, *found.names);
  for (std::size_t row = 0; row < expected.rows.size() && damage.empty(); ++row)
    compare_line(row, expected.rows[row], found.rows[row]);
  if (!damage.edits.empty()) damage.kind = kind_of(damage.edits.front());
  return damage;
}

}  // namespace csvtrip
