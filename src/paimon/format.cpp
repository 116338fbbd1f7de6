#include "paimon/format.h"

#include "paimon/java_string.h"

namespace csvtrip::paimon {

bool supports(const Options& options) {
  return options.escape && options.null && !options.comment && options.quoting == Quoting::minimal;
}

Format::Format(const Options& options)
    : delimiter(to_java(options.delimiter)),
      newline(to_java(options.newline)),
      quote(to_java(options.quote)),
      escape(to_java(options.escape.value())),
      null(to_java(options.null.value())),
      header(options.header),
      standard_newline(is_standard_newline(options.newline)) {}

std::optional<Refusal> writer_refusal(Revision revision, const Format& format) {
  if (!revision.has(Fix::refuse_long_options)) return std::nullopt;
  if (format.delimiter.size() != 1 || format.quote.size() != 1 || format.escape.size() != 1) {
    return Refusal{"the delimiter, quote and escape must each be one UTF-16 unit"};
  }
  if (format.newline.empty()) return Refusal{"the line delimiter is empty"};
  return std::nullopt;
}

std::optional<Refusal> reader_refusal(Revision revision, const Format& format) {
  if (auto refusal = writer_refusal(revision, format)) return refusal;
  if (format.delimiter.empty() || format.quote.empty() || format.escape.empty()) {
    return Refusal{"the delimiter, quote or escape is empty"};
  }
  const char16_t delimiter = format.delimiter[0];
  const char16_t quote = format.quote[0];
  const char16_t escape = format.escape[0];
  if (delimiter == 0) return Refusal{"the delimiter is NUL"};
  if (delimiter == quote || delimiter == escape || (quote == escape && quote != 0)) {
    return Refusal{"the delimiter, quote and escape must differ"};
  }
  return std::nullopt;
}

bool needs_quotes(Revision revision, const Format& format, std::u16string_view value) {
  return holds_first_unit(value, format.delimiter) || holds_first_unit(value, format.newline) ||
         holds_first_unit(value, format.quote) ||
         (revision.has(Fix::protect_escape) && holds_first_unit(value, format.escape)) ||
         (revision.has(Fix::quote_null_literal) && value == format.null);
}

bool holds_first_unit(std::u16string_view value, std::u16string_view option) {
  return !option.empty() && value.find(option[0]) != std::u16string_view::npos;
}

bool holds_line_break(const Format& format, std::u16string_view text) {
  const std::size_t at = format.standard_newline ? text.find_first_of(u"\r\n") : text.find(format.newline);
  return at != std::u16string_view::npos;
}

}  // namespace csvtrip::paimon
