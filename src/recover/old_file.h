#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

#include "codec/dialect.h"
#include "codec/result.h"
#include "codec/table.h"
#include "recover/cursor.h"

// The exact inverse of Paimon 1.4.2's writer, which did not protect the escape character.
// A value equal to the null literal comes back as null. docs/recover.md has the argument.
namespace csvtrip::paimon {

// Refuses options that Paimon does not have, and those under which a file could mean two tables.
Result<Dialect, DialectError> recoverable_dialect(const Options& options);

// A field costs far more memory than its delimiter, so the limit on bytes does not bound a row alone.
inline constexpr std::size_t kMaxColumns = 100'000;

// Valid during the call only.
struct OldRow {
  const Row& fields;
  std::string_view spelling;  // Its bytes in the file, with the line end.
  std::size_t line;           // From 1. Line ends inside quotes count.
  bool is_header;

  bool is_first() const { return line == 1; }
};

// Why the old writer cannot have written a file, or why we stop reading it.
struct RecoverError {
  enum class Cause : std::uint8_t {
    unclosed_quote,
    text_after_quote,
    needless_quotes,
    missing_quotes,
    invalid_utf8,
    blank_line,
    too_few_fields,
    too_many_fields,
    no_line_end,
    row_too_long,
    row_too_wide,
  };

  std::size_t line;    // Where the field starts.
  std::size_t column;  // The field's number, from 1.
  Cause cause;

  std::string message() const;
  bool operator==(const RecoverError&) const = default;
};

// Hands over the rows before the first fault. Time is linear, and memory is bounded by the longest row.
[[nodiscard]] std::optional<RecoverError> recover(
    const Dialect& dialect, const ReadAt& read_at, const std::function<void(const OldRow&)>& on_row,
    std::size_t max_row_bytes = std::numeric_limits<std::size_t>::max());

// The whole file at once. `columns` is filled only if the dialect has a header.
Result<Table, RecoverError> recover(const Dialect& dialect, std::string_view file);

}  // namespace csvtrip::paimon
