#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "model/case.h"

// The front of a fuzz input holds its table. Users keep corpora: what any bytes decode to is frozen.
// See docs/fuzzing.md.
namespace csvtrip {

// ASCII stands for itself. Each code below owns the bytes from its value up to the next code's.
enum class Code : std::uint8_t {
  field_end = 0x80,
  row_end = 0x98,    // The first one fixes the width; later ones end a field.
  names_end = 0xA0,  // The same, and the first line is the column names.
  null = 0xA2,
  delimiter = 0xA8,
  delimiter_start = 0xAE,
  quote = 0xB2,
  escape = 0xBC,
  null_literal = 0xC6,
  comment = 0xCA,
  newline_start = 0xCC,
  newline = 0xCD,
  space = 0xCE,
  letter = 0xD4,
  non_ascii = 0xE8,  // A table of 23 characters.
  raw_byte = 0xFF,   // The next byte, as it is.
};

// The options give the codes for "the quote", "the delimiter" and so on their meaning.
Table decode_table(std::string_view bytes, const Options& options);

std::string encode_table(const Table& table);

}  // namespace csvtrip
