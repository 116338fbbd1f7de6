#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "codec/dialect.h"
#include "recover/ambiguities.h"
#include "recover/old_file.h"

namespace csvtrip::recovery {

enum class Target : std::uint8_t { jsonl, csv };

// What a recovery met, for a person to read. It stays small however long the file is.
class Account {
 public:
  Account(const Dialect& dialect, Target target, std::string_view first_bytes);

  void add_row(const paimon::OldRow& row);
  void add_misread(const paimon::OldRow& row, const std::vector<Row>& read);
  void add_unmended(const paimon::OldRow& row);

  // Reasons not to use the output unseen.
  std::vector<std::string> warnings() const;

  // With the warnings. Safe for a terminal.
  std::string text() const;

 private:
  // A count of rows, and a line of text about each of the first few.
  struct Tally {
    std::size_t rows = 0;
    std::string examples;
  };

  std::string misread_text() const;
  std::string unmended_text() const;

  Options options_;
  Target target_;
  paimon::Ambiguities ambiguities_;
  std::size_t rows_ = 0;
  std::size_t columns_ = 0;
  std::size_t nulls_ = 0;
  std::optional<std::string> delimiter_hint_;
  Tally misread_;
  Tally unmended_;
};

}  // namespace csvtrip::recovery
