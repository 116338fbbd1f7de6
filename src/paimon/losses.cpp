#include "paimon/losses.h"

#include <algorithm>
#include <array>

#include "codec/utf8.h"
#include "paimon/java_string.h"

namespace csvtrip::paimon {
namespace {

bool shares_a_unit(std::u16string_view one, std::u16string_view other) {
  return one.find_first_of(other) != std::u16string_view::npos;
}

std::u16string line_units(const Format& format) { return format.standard_newline ? u"\r\n" : format.newline; }

std::u16string field_units(const Format& format) { return format.delimiter + format.quote + format.escape; }

template <class Test>
bool any_field(const Journey& journey, Test test) {
  return std::ranges::any_of(journey.table.rows,
                             [&](const Row& row) { return std::ranges::any_of(row, test); });
}

template <class Test>
bool any_value(const Journey& journey, Test test) {
  return any_field(journey, [&](const Field& field) { return field && test(to_java(*field)); });
}

bool header_in_every_range(const Journey& journey) { return journey.format.header && journey.by_range; }

bool unprotected_escape(const Journey& journey) {
  return any_value(journey, [&](const auto& value) { return shares_a_unit(value, journey.format.escape); });
}

// The matcher goes wrong only if the delimiter's first byte comes again before its last.
bool missed_line_delimiter(const Journey& journey) {
  const std::string newline = from_java(journey.format.newline);
  return newline.size() > 2 && newline.find(newline[0], 1) < newline.size() - 1;
}

bool value_equals_null_literal(const Journey& journey) {
  return any_value(journey, [&](const auto& value) { return value == journey.format.null; });
}

bool long_option(const Journey& journey) {
  const Format& format = journey.format;
  return format.delimiter.size() != 1 || format.quote.size() != 1 || format.escape.size() != 1 ||
         format.newline.empty();
}

bool line_break_in_value(const Journey& journey) {
  const auto breaks = [&](const std::u16string& text) { return holds_line_break(journey.format, text); };
  const auto name_breaks = [&](const std::string& name) { return breaks(to_java(name)); };
  return any_value(journey, breaks) ||
         (journey.format.header && std::ranges::any_of(journey.table.columns, name_breaks));
}

bool special_null_literal(const Journey& journey) {
  const Format& format = journey.format;
  return shares_a_unit(format.null, field_units(format) + line_units(format)) &&
         any_field(journey, [](const Field& field) { return !field; });
}

// Whether the line would be blank with nothing quoted, though the row is not all nulls.
bool blank_line(const Journey& journey) {
  const Format& format = journey.format;
  const auto blank = [&](const Field& field) { return is_blank(field ? to_java(*field) : format.null); };
  return std::ranges::any_of(journey.table.rows, [&](const Row& row) {
    return (row.size() == 1 || is_blank(format.delimiter)) && std::ranges::all_of(row, blank) &&
           std::ranges::any_of(row, [](const Field& field) { return field.has_value(); });
  });
}

bool byte_order_mark(const Journey& journey) {
  const Format& format = journey.format;
  if (!format.standard_newline || format.header || journey.table.rows.empty()) return false;
  const Field& first = journey.table.rows[0][0];
  return (first ? to_java(*first) : format.null).starts_with(u'\uFEFF');
}

bool invalid_utf8(const Journey& journey) {
  return any_field(journey, [](const Field& field) { return field && !utf8::is_valid(*field); });
}

bool overlapping_options(const Journey& journey) {
  const Format& format = journey.format;
  if (format.standard_newline && shares_a_unit(field_units(format), u"\uFEFF")) return true;
  return shares_a_unit(field_units(format), line_units(format));
}

bool reader_refuses_options(const Journey& journey) {
  return reader_refusal(journey.revision, journey.format).has_value();
}

// The reader takes each NUL for an escape, so quotes do nothing.
bool nul_quote_and_escape(const Journey& journey) {
  const Format& format = journey.format;
  return format.quote.starts_with(u'\0') && format.escape.starts_with(u'\0') &&
         any_value(journey, [&](const auto& value) {
           return value == format.null || shares_a_unit(value, field_units(format) + line_units(format));
         });
}

constexpr std::array<Loss, 13> kLosses{{
    {"header-in-every-range", Fix::header_only_at_start, header_in_every_range},
    {"unprotected-escape", Fix::protect_escape, unprotected_escape},
    {"missed-line-delimiter", Fix::rematch_line_delimiter, missed_line_delimiter},
    {"value-equals-null-literal", Fix::quote_null_literal, value_equals_null_literal},
    {"long-option", Fix::refuse_long_options, long_option},
    {"line-break-in-value", Fix::refuse_line_breaks, line_break_in_value},
    {"special-null-literal", std::nullopt, special_null_literal},
    {"blank-line", std::nullopt, blank_line},
    {"byte-order-mark", std::nullopt, byte_order_mark},
    {"invalid-utf8", std::nullopt, invalid_utf8},
    {"overlapping-options", std::nullopt, overlapping_options},
    {"reader-refuses-options", std::nullopt, reader_refuses_options},
    {"nul-quote-and-escape", std::nullopt, nul_quote_and_escape},
}};

}  // namespace

std::span<const Loss> all_losses() { return kLosses; }

std::vector<std::string_view> losses_of(const Journey& journey) {
  std::vector<std::string_view> names;
  for (const Loss& loss : kLosses) {
    const bool cured = loss.cured_by && journey.revision.has(*loss.cured_by);
    if (!cured && loss.threatens(journey)) names.push_back(loss.name);
  }
  return names;
}

}  // namespace csvtrip::paimon
