#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "codec/byte_set.h"
#include "codec/writer.h"
#include "paimon/format.h"
#include "recover/old_file.h"

namespace csvtrip::paimon {

// A row that is cut at its line breaks is followed this far.
inline constexpr std::size_t kMaxMisreadRows = 10;

// Tells what Paimon 2.1.0 makes of an old row, and spells the row so that it is read right.
// That reader must accept the dialect.
class RowRewriter {
 public:
  explicit RowRewriter(const Dialect& dialect);

  // The rows that Paimon takes from its bytes, if they are not what was written.
  std::optional<std::vector<Row>> misreading(const OldRow& row) const;

  // Appends the row as correct CSV. False if Paimon misreads even that. Rows must come in order.
  bool append(const OldRow& row, std::string& file);

 private:
  bool is_plain(std::string_view spelling) const;
  std::string_view first_lines(std::string_view spelling) const;

  Options options_;
  Options after_a_line_;  // With a header.
  bool blank_delimiter_;
  detail::ByteSet troublesome_;
  Writer writer_;
};

}  // namespace csvtrip::paimon
