// Reproductions, and settings to paste.
#ifndef CSVTRIP_CONFORMANCE_SCRIPT_H
#define CSVTRIP_CONFORMANCE_SCRIPT_H

#include "source.h"

// Two JSON arrays of source. A definition that is added twice is spelt once.
typedef struct {
  json_t* definitions;
  json_t* statements;
} Code;

json_t* answer_script(const json_t* request);
json_t* answer_settings(const json_t* request);

// The adapter defines these.

// The header of its library.
extern const char* const kLibraryHeader;

// Defines the callbacks `write_field` and `write_end`, whose last argument is a FILE*.
void spell_write(const json_t* options, const char* way, Code code);

// Parses `file`, of `size` bytes, with the callbacks `on_field` and `on_end` and their argument `out`.
// `chunks` initialises an array of their sizes. It is NULL if the file is to be parsed whole.
void spell_read(const json_t* options, const char* way, const char* chunks, Code code);

#endif
