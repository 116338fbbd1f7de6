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

template <class Test>
bool any_field(const Journey& journey, Test test) {
  return std::ranges::any_of(journey.table.rows,
                             [&](const Row& row) { return std::ranges::any_of(row, test); });
}

template <class Test>
bool any_value(const Journey& journey, Test test) {
  return any_field(journey, [&](const Field& field) { return field && test(to_java(*field)); });
}

// The reader skips the header, but a name can still move the place where its line ends.
template <class Test>
bool any_value_or_name(const Journey& journey, Test test) {
  const bool names_written = journey.format.header && !journey.table.rows.empty();
  const auto test_name = [&](const std::string& name) { return test(to_java(name)); };
  return any_value(journey, test) || (names_written && std::ranges::any_of(journey.table.columns, test_name));
}

bool writes_a_null(const Journey& journey) {
  return any_field(journey, [](const Field& field) { return !field; });
}

bool writes_a_delimiter(const Journey& journey) {
  return journey.table.columns.size() > 1 && !journey.table.rows.empty();
}

bool writes_a_quote(const Journey& journey) {
  return any_value_or_name(
      journey, [&](const auto& text) { return needs_quotes(journey.revision, journey.format, text); });
}

bool writes_an_escape(const Journey& journey) {
  const Format& format = journey.format;
  return any_value_or_name(journey, [&](const auto& text) {
    return holds_first_unit(text, format.quote) || holds_first_unit(text, format.escape);
  });
}

// Whether a delimiter, quote or escape that the writer puts in the file holds one of these units.
bool punctuation_holds(const Journey& journey, std::u16string_view units) {
  const Format& format = journey.format;
  return (shares_a_unit(format.delimiter, units) && writes_a_delimiter(journey)) ||
         (shares_a_unit(format.quote, units) && writes_a_quote(journey)) ||
         (shares_a_unit(format.escape, units) && writes_an_escape(journey));
}

bool header_in_every_range(const Journey& journey) {
  return journey.format.header && journey.by_range && !journey.table.rows.empty();
}

bool unprotected_escape(const Journey& journey) {
  const auto holds_escape = [&](const auto& value) { return holds_first_unit(value, journey.format.escape); };
  return any_value(journey, holds_escape);
}

// The matcher goes wrong only if the delimiter's first byte comes again before its last, and a line ends
// in a false start. A value that holds one is quoted, so it has to come from another option.
bool missed_line_delimiter(const Journey& journey) {
  const Format& format = journey.format;
  const std::string newline = from_java(format.newline);
  if (newline.size() < 3 || newline.find(newline[0], 1) >= newline.size() - 1) return false;
  return punctuation_holds(journey, format.newline) ||
         (holds_first_unit(format.null, format.newline) && writes_a_null(journey));
}

bool value_equals_null_literal(const Journey& journey) {
  return any_value(journey, [&](const auto& value) { return value == journey.format.null; });
}

bool long_option(const Journey& journey) {
  const Format& format = journey.format;
  return (format.delimiter.size() > 1 && writes_a_delimiter(journey)) ||
         (format.quote.size() > 1 && writes_a_quote(journey)) ||
         (format.escape.size() > 1 && writes_an_escape(journey)) ||
         (format.newline.empty() && !journey.table.rows.empty());
}

bool line_break_in_value(const Journey& journey) {
  const Format& format = journey.format;
  return !format.newline.empty() &&
         any_value_or_name(journey, [&](const auto& text) { return holds_line_break(format, text); });
}

bool special_null_literal(const Journey& journey) {
  const Format& format = journey.format;
  // With the line delimiter "~~", the literal "a~" ends its line one unit early.
  const bool ends_line_early = (format.null + format.newline).find(format.newline) < format.null.size();
  const bool special = holds_first_unit(format.null, format.delimiter) ||
                       holds_first_unit(format.null, format.quote) ||
                       holds_first_unit(format.null, format.escape) ||
                       holds_line_break(format, format.null) || ends_line_early;
  return special && writes_a_null(journey);
}

// A blank line is read as a row of nulls.
bool blank_line(const Journey& journey) {
  const Format& format = journey.format;
  const auto written_blank = [&](const Field& field) {
    if (!field) return is_blank(format.null);
    const std::u16string value = to_java(*field);
    return is_blank(value) && (is_blank(format.quote) || !needs_quotes(journey.revision, format, value));
  };
  return std::ranges::any_of(journey.table.rows, [&](const Row& row) {
    return (row.size() == 1 || is_blank(format.delimiter)) && std::ranges::all_of(row, written_blank) &&
           std::ranges::any_of(row, [](const Field& field) { return field.has_value(); });
  });
}

bool byte_order_mark(const Journey& journey) {
  const Format& format = journey.format;
  if (!format.standard_newline || format.header || journey.table.rows.empty()) return false;
  const Field& first = journey.table.rows[0][0];
  if (!first) return format.null.starts_with(u'\uFEFF');
  return first->starts_with(utf8::kByteOrderMark) && !needs_quotes(journey.revision, format, to_java(*first));
}

bool invalid_utf8(const Journey& journey) {
  return any_field(journey, [](const Field& field) { return field && !utf8::is_valid(*field); });
}

bool overlapping_options(const Journey& journey) {
  const Format& format = journey.format;
  return punctuation_holds(journey, format.standard_newline ? u"\r\n\uFEFF" : format.newline);
}

bool reader_refuses_options(const Journey& journey) {
  return reader_refusal(journey.revision, journey.format).has_value();
}

// The reader takes each NUL for an escape, so quotes do nothing.
bool nul_quote_and_escape(const Journey& journey) {
  const Format& format = journey.format;
  return format.quote.starts_with(u'\0') && format.escape.starts_with(u'\0') &&
         any_value(journey, [&](const auto& value) {
           return value == format.null || holds_first_unit(value, format.delimiter) ||
                  holds_first_unit(value, format.quote);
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
