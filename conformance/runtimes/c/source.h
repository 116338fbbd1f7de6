// C source, in ASCII. What repeats is spelt once, in a loop.
#ifndef CSVTRIP_CONFORMANCE_SOURCE_H
#define CSVTRIP_CONFORMANCE_SOURCE_H

#include "adapter.h"

// Adds formatted text, of one line or more, to a JSON array.
__attribute__((format(printf, 2, 3))) void add(json_t* lines, const char* format, ...);

// The literal of a character, or of a string of at most three.
typedef struct {
  char text[16];
} Literal;
Literal character_literal(unsigned char character);
Literal short_literal(const char* text);

// Adds one line that declares an array with this name, and fills it with these bytes.
void declare_bytes(json_t* lines, const char* name, Bytes bytes);

// Adds the function `name(field, end, out)`, which makes the calls that a parser of these rows would.
void define_table(json_t* lines, const char* name, const json_t* rows);

#endif
