#include "paimon/field_reader.h"

#include "paimon/java_string.h"

namespace csvtrip::paimon {
namespace {

// Paimon keeps a quote that touches no delimiter as data, unless it stands early in the line.
bool is_embedded_quote(std::u16string_view line, std::size_t at, char16_t delimiter) {
  return at >= 3 && at + 1 < line.size() && line[at - 1] != delimiter && line[at + 1] != delimiter;
}

}  // namespace

Row read_fields(Revision revision, const Format& format, std::size_t width, std::u16string_view line) {
  if (is_blank(line)) return Row(width);
  const char16_t delimiter = format.delimiter[0];
  const char16_t quote = format.quote[0];
  const char16_t escape = format.escape[0];

  Row row;
  std::u16string field;
  bool quoted = false;
  bool started = false;
  bool was_quoted = false;
  const auto end_field = [&] {
    const bool null = field == format.null && !(was_quoted && revision.has(Fix::quote_null_literal));
    row.push_back(null ? Field() : from_java(field));
    field.clear();
    started = was_quoted = false;
  };

  for (std::size_t at = 0; at < line.size() && row.size() < width; ++at) {
    const char16_t unit = line[at];
    const auto protects = [&](char16_t next) {
      return (quoted || started) && at + 1 < line.size() && line[at + 1] == next;
    };
    if (unit == escape) {
      if (protects(quote) || protects(escape)) field += line[++at];
    } else if (unit == quote && protects(quote)) {
      field += line[++at];
      started = !started;
    } else if (unit == quote) {
      if (is_embedded_quote(line, at, delimiter)) {
        if (!field.empty() && is_blank(field)) {
          field.clear();
        } else {
          field += quote;
        }
      }
      quoted = !quoted;
      started = !started;
      was_quoted |= quoted && field.empty();
    } else if (unit == delimiter && !quoted) {
      end_field();
    } else {
      field += unit;
      started = true;
    }
  }
  if (!quoted && row.size() < width) end_field();
  row.resize(width);
  return row;
}

}  // namespace csvtrip::paimon
