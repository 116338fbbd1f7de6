#pragma once

#include <optional>
#include <string>

#include "codec/dialect.h"
#include "paimon/revision.h"

namespace csvtrip::paimon {

// Paimon throws.
struct Refusal {
  std::string message;
};

// Paimon's defaults differ from the reference's in the escape alone.
inline Options default_options() { return {.escape = "\\"}; }

// Paimon has no comments and no quote-all mode, and cannot turn its escape or its null literal off.
bool supports(const Options& options);

// Options that Paimon can express, as it holds them.
struct Format {
  explicit Format(const Options& options);

  std::u16string delimiter;
  std::u16string newline;
  std::u16string quote;
  std::u16string escape;
  std::u16string null;
  bool header;
  bool standard_newline;
};

std::optional<Refusal> writer_refusal(Revision revision, const Format& format);
std::optional<Refusal> reader_refusal(Revision revision, const Format& format);

// Whether the writer puts this value in quotes.
bool needs_quotes(Revision revision, const Format& format, std::u16string_view value);

// Paimon looks for an option's first unit alone.
bool holds_first_unit(std::u16string_view value, std::u16string_view option);

// Whether the line reader would cut this text in two.
bool holds_line_break(const Format& format, std::u16string_view text);

}  // namespace csvtrip::paimon
