#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "codec/byte_set.h"

namespace csvtrip::paimon {

// Some of a file's bytes from this offset on, valid until the next call. None only at its end.
using ReadAt = std::function<std::string_view(std::size_t offset)>;

// Moves forward through a file, and holds on to the bytes since the last mark alone.
class Cursor {
 public:
  explicit Cursor(ReadAt read_at) : read_at_(std::move(read_at)) {}

  std::size_t offset() const { return offset_; }
  bool at_end() { return ahead(1).empty(); }
  bool sees(std::string_view token) { return detail::opens_with(ahead(token.size()), token); }

  bool take(std::string_view token) {
    if (!sees(token)) return false;
    offset_ += token.size();
    return true;
  }

  // Passes one byte, and then some or all of those before the next stop. There must be a byte.
  void advance(const detail::ByteSet& stops) { offset_ += stops.find_in(ahead(1), 1); }

  // Moves here, which must not lie before the last mark, and marks the place.
  void mark(std::size_t offset) { mark_ = offset_ = offset; }
  std::string_view since_mark() const { return {window_.data() + (mark_ - start_), offset_ - mark_}; }

 private:
  // At least `size` bytes, if the file has them.
  std::string_view ahead(std::size_t size) {
    while (start_ + window_.size() < offset_ + size && !ended_) load();
    return std::string_view(window_).substr(offset_ - start_);
  }

  void load() {
    window_.erase(0, mark_ - start_);
    start_ = mark_;
    const std::string_view piece = read_at_(start_ + window_.size());
    window_ += piece;
    ended_ = piece.empty();
  }

  ReadAt read_at_;
  std::string window_;
  std::size_t start_ = 0;  // The window's offset in the file.
  std::size_t mark_ = 0;
  std::size_t offset_ = 0;
  bool ended_ = false;
};

}  // namespace csvtrip::paimon
