#pragma once

#include <cstddef>

#include "codec/byte_set.h"
#include "codec/dialect.h"
#include "recover/cursor.h"

namespace csvtrip::paimon {

inline bool sees_separator(Cursor& cursor, const Options& options) {
  return cursor.sees(options.delimiter) || cursor.sees(options.newline);
}

// In an old file, \", is either the end of a value that ends in the escape, or a quote and a delimiter
// within a value. Every later bare quote opens or closes a field, so the two readings disagree about being
// inside quotes until a place where only one answer is possible. This reads ahead to that place.
class QuoteLookahead {
 public:
  QuoteLookahead(const Dialect& dialect, const ReadAt& read_at) : dialect_(dialect), cursor_(read_at) {
    stops_.add_first_of(dialect.options().quote);
    stops_.add_first_of(dialect.escape());
  }

  // It goes no further than the next escaped quote, so all calls together read the file at most once.
  bool is_inside_quotes(std::size_t offset) {
    const Options& options = dialect_.options();
    bool flipped = false;  // Whether an odd number of bare quotes lie behind.
    for (cursor_.mark(offset); !cursor_.at_end(); cursor_.mark(cursor_.offset())) {
      if (cursor_.take(dialect_.escape())) {
        if (cursor_.sees(options.quote)) return !flipped;  // An escaped quote is met inside quotes only.
      } else if (cursor_.take(options.quote)) {
        if (!sees_separator(cursor_, options)) return flipped;  // It cannot close a field, so it opens one.
        flipped = !flipped;
      } else {
        cursor_.advance(stops_);
      }
    }
    return flipped;  // A file ends outside quotes.
  }

 private:
  const Dialect& dialect_;
  Cursor cursor_;
  detail::ByteSet stops_;
};

}  // namespace csvtrip::paimon
