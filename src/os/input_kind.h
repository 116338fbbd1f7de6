#pragma once

#include <array>
#include <string_view>
#include <utility>

#include "os/error.h"

namespace csvtrip {

// Throws if the file's first bytes show that it is not UTF-8 text, saying what it is and what to do.
inline void require_plain_text(std::string_view name, std::string_view first_bytes) {
  using namespace std::string_view_literals;
  struct Kind {
    std::size_t offset;
    std::string_view signature;
    std::string_view what;
    std::string_view remedy;
  };
  // No signature is one that a table is likely to start with. UTF-32's extends UTF-16's, so it goes first.
  constexpr std::array<Kind, 11> kKinds{{
      {0, "\x1F\x8B", "compressed with gzip", "unpack it with `gzip -dc`"},
      {0, "\x28\xB5\x2F\xFD", "compressed with zstd", "unpack it with `zstd -dc`"},
      {4, "1AY&SY", "compressed with bzip2", "unpack it with `bzip2 -dc`"},
      {0, "\xFD\x37zXZ", "compressed with xz", "unpack it with `xz -dc`"},
      {0, "\x04\x22\x4D\x18", "compressed with lz4", "unpack it with `lz4 -dc`"},
      {0, "PK\x03\x04", "a zip archive or a spreadsheet", "unpack it with `unzip -p`, or save it as CSV"},
      {0, "PAR1\x15", "a Parquet file", "export it as CSV"},
      {0, "\xFF\xFE\0\0"sv, "UTF-32 text", "convert it with `iconv -f UTF-32 -t UTF-8`"},
      {0, "\0\0\xFE\xFF"sv, "UTF-32 text", "convert it with `iconv -f UTF-32 -t UTF-8`"},
      {0, "\xFF\xFE", "UTF-16 text", "convert it with `iconv -f UTF-16 -t UTF-8`"},
      {0, "\xFE\xFF", "UTF-16 text", "convert it with `iconv -f UTF-16 -t UTF-8`"},
  }};
  for (const Kind& kind : kKinds) {
    if (first_bytes.size() > kind.offset && first_bytes.substr(kind.offset).starts_with(kind.signature)) {
      throw Error("{} is {}: {}", name, kind.what, kind.remedy);
    }
  }
  // With no byte order mark, UTF-16 is valid UTF-8 in which every other byte is NUL.
  constexpr std::size_t kSample = 8;
  for (const auto& [parity, order] : {std::pair(0U, "BE"), {1U, "LE"}}) {
    bool fits = first_bytes.size() >= kSample;
    for (std::size_t i = 0; fits && i < kSample; ++i) fits = (first_bytes[i] == '\0') == (i % 2 == parity);
    if (fits) throw Error("{} is UTF-16 text: convert it with `iconv -f UTF-16{} -t UTF-8`", name, order);
  }
}

}  // namespace csvtrip
