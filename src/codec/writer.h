#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "byte_set.h"
#include "dialect.h"
#include "result.h"
#include "table.h"

namespace csvtrip {

struct WriteError {
  std::string message;
};

// Writes one file, a row at a time. A header is a row like any other.
class Writer {
 public:
  explicit Writer(Dialect dialect);

  // Appends nothing if the row has no fields, or has a null that the dialect cannot spell.
  // Bit (column % 64) of `also_quote` quotes a value that does not need it.
  [[nodiscard]] std::optional<WriteError> append_row(std::span<const Field> row, std::string& file,
                                                     std::uint64_t also_quote = 0);

 private:
  bool holds_special(std::string_view value) const;
  bool is_misread_at_line_start(std::string_view value, bool alone) const;
  void append_quoted(std::string_view value, std::string& file) const;

  Dialect dialect_;
  detail::ByteSet special_;
  detail::ByteSet escaped_;
  bool standard_newline_;
  bool at_file_start_ = true;
};

Result<std::string, WriteError> write(const Dialect& dialect, const Table& table);

}  // namespace csvtrip
