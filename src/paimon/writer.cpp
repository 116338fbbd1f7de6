#include <algorithm>
#include <set>

#include "paimon/java_string.h"
#include "paimon/model.h"

namespace csvtrip::paimon {
namespace {

// As String.replace(target, prefix + target). The empty target matches between all units.
std::u16string prefix_each(std::u16string_view text, std::u16string_view target, std::u16string_view prefix) {
  std::u16string result;
  for (std::size_t at = 0; at <= text.size();) {
    const bool found = text.substr(at).starts_with(target);
    if (found) result.append(prefix);
    const std::size_t step = found ? std::max<std::size_t>(target.size(), 1) : 1;
    result.append(text.substr(at, step));
    at += step;
  }
  return result;
}

// Paimon looks for each option's first unit in turn, and throws if it comes to an option that has none.
bool comes_to_empty_option(const Format& format, std::u16string_view value) {
  for (const std::u16string* option : {&format.delimiter, &format.newline, &format.quote}) {
    if (option->empty()) return true;
    if (holds_first_unit(value, *option)) return false;
  }
  return false;
}

std::u16string spell(Revision revision, const Format& format, std::u16string value) {
  if (!needs_quotes(revision, format, value)) return value;
  if (revision.has(Fix::protect_escape)) value = prefix_each(value, format.escape, format.escape);
  return format.quote + prefix_each(value, format.quote, format.escape) + format.quote;
}

std::optional<Refusal> append_line(Revision revision, const Format& format, const Row& row,
                                   std::u16string& file) {
  for (std::size_t column = 0; column < row.size(); ++column) {
    if (column > 0) file += format.delimiter;
    const Field& field = row[column];
    if (!field) {
      file += format.null;
      continue;
    }
    const std::u16string value = to_java(*field);
    if (revision.has(Fix::refuse_line_breaks) && holds_line_break(format, value)) {
      return Refusal{"a value holds the row separator"};
    }
    if (comes_to_empty_option(format, value)) return Refusal{"a delimiter or the quote is empty"};
    file += spell(revision, format, value);
  }
  file += format.newline;
  return std::nullopt;
}

// Paimon's row type checks the names, header or not.
std::optional<Refusal> schema_refusal(const std::vector<std::string>& columns) {
  std::set<std::u16string> names;
  for (const std::string& column : columns) {
    const auto [name, is_new] = names.insert(to_java(column));
    if (is_blank(*name) || !is_new) return Refusal{"a column name is blank or repeated"};
  }
  return std::nullopt;
}

}  // namespace

Result<std::string, Refusal> write(Revision revision, const Options& options, const Table& table) {
  const Format format(options);
  if (auto refusal = schema_refusal(table.columns)) return *refusal;
  if (auto refusal = writer_refusal(revision, format)) return *refusal;
  std::u16string file;
  if (format.header && !table.rows.empty()) {
    const Row names(table.columns.begin(), table.columns.end());
    if (auto refusal = append_line(revision, format, names, file)) return *refusal;
  }
  for (const Row& row : table.rows) {
    if (auto refusal = append_line(revision, format, row, file)) return *refusal;
  }
  return from_java(file);
}

}  // namespace csvtrip::paimon
