#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "codec/dialect.h"
#include "recover/old_file.h"
#include "recover/old_quoting.h"

namespace csvtrip::paimon {

// The other meanings that an old file would have if it were not what it is taken for.
// They hold for a whole file, so ask once every row has been added.
class Ambiguities {
 public:
  explicit Ambiguities(const Dialect& dialect) : options_(dialect.options()), quoting_(options_) {}

  void add(const OldRow& row);

  // If the fixed writer could have written the same bytes for other values: the first line that differs.
  std::optional<std::size_t> fixed_writer_differs_at() const {
    return fixed_writer_fits_ ? first_escape_line_ : std::nullopt;
  }

  // Whether every row's last value ends in CR, as after a change of line ends from LF to CRLF.
  bool looks_saved_with_crlf() const { return saved_with_crlf_; }

  // Whether the first value starts with a byte order mark, as an editor may have put there.
  bool looks_saved_with_bom() const { return saved_with_bom_; }

 private:
  bool fixed_writer_spells_like(std::string_view value) const;

  Options options_;
  OldQuoting quoting_;
  std::optional<std::size_t> first_escape_line_;
  bool fixed_writer_fits_ = true;
  bool saved_with_crlf_ = false;
  bool saved_with_bom_ = false;
};

}  // namespace csvtrip::paimon
