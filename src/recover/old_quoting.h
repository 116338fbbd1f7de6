#pragma once

#include <string>
#include <string_view>

#include "codec/byte_set.h"
#include "codec/dialect.h"
#include "codec/utf8.h"
#include "paimon/java_string.h"

namespace csvtrip::paimon {

// The old writer quotes a value if and only if it holds the first UTF-16 unit of a delimiter or the quote.
class OldQuoting {
 public:
  explicit OldQuoting(const Options& options) {
    for (const std::string* token : {&options.delimiter, &options.newline, &options.quote}) {
      first_bytes_.add_first_of(*token);
      units_ += to_java(*token).front();
    }
  }

  bool quotes(std::string_view value) const {
    for (auto at = first_bytes_.find_in(value, 0); at < value.size();
         at = first_bytes_.find_in(value, at + 1)) {
      const char16_t unit = to_java(utf8::first(value.substr(at)).bytes).front();
      if (units_.find(unit) != std::u16string::npos) return true;
    }
    return false;
  }

 private:
  detail::ByteSet first_bytes_;
  std::u16string units_;
};

}  // namespace csvtrip::paimon
