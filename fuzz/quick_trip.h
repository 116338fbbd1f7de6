#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cases/option_bytes.h"
#include "cases/table_bytes.h"
#include "codec/parser.h"
#include "codec/writer.h"

namespace csvtrip::fuzz {

// The round trip of require_round_trip, through the same writer and parser, in buffers that it keeps:
// under ASan, allocating a case and two tables takes longer than the trip. What fails here goes on to that.
class QuickTrip {
 public:
  bool is_fine(std::string_view bytes) {
    const Options options = take_standard_options(bytes);
    const auto dialect = detail::borrow_dialect(options);
    if (!dialect) return true;

    table_.decode(bytes, options);
    lines_.clear();
    if (options.header) lines_.emplace_back(table_.names());
    for (std::size_t row = 0; row < table_.row_count(); ++row) lines_.emplace_back(table_.row(row));

    file_.clear();
    Writer writer(*dialect);
    for (const Line line : lines_) {
      if (writer.append_row(line, file_)) return !options.null && std::ranges::count(line, Field()) > 0;
    }
    return reads_back(*dialect);
  }

 private:
  using Line = std::span<const Field>;

  bool reads_back(const Dialect& dialect) {
    read_ = matched_ = 0;
    Parser parser(dialect, [this](const Record& record) {
      if (read_ < lines_.size() && holds(record, lines_[read_])) ++matched_;
      ++read_;
    });
    return !parser.feed(file_) && !parser.finish() && read_ == lines_.size() && matched_ == read_;
  }

  static bool holds(const Record& record, Line line) {
    if (record.size() != line.size()) return false;
    for (std::size_t column = 0; column < line.size(); ++column) {
      if (record[column] != line[column]) return false;
    }
    return true;
  }

  FlatTable table_;
  std::vector<Line> lines_;
  std::string file_;
  std::size_t read_ = 0;
  std::size_t matched_ = 0;
};

}  // namespace csvtrip::fuzz
