// What the protocol loop and a C adapter ask of each other.
#ifndef CSVTRIP_CONFORMANCE_ADAPTER_H
#define CSVTRIP_CONFORMANCE_ADAPTER_H

#include <jansson.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

typedef struct {
  char* data;
  size_t size;
} Bytes;

// A file that is handed out in pieces.
typedef struct {
  Bytes rest;
  const json_t* sizes;
  size_t count;
} Chunks;

// The next piece, which is empty only at the end of the file.
Bytes next_chunk(Chunks* chunks);

// Ends the program unless the condition holds.
void require(bool condition, const char* complaint);

// Memory, or the end of the program.
char* allocate(size_t size);

// A stream into memory. Once it is closed, the caller frees the bytes, which have a NUL after them.
FILE* open_buffer(Bytes* bytes);
void close_buffer(FILE* stream);

// The way that a request names, or an empty string.
const char* way_of(const json_t* request);

// Whether a table holds a null, and the reply if it does.
bool has_null(const json_t* value);
json_t* no_null(void);

// Bytes from and to their JSON form. The caller frees the result.
Bytes decode(const json_t* value);
json_t* encode(const char* data, size_t size);

// The adapter defines these, and those of script.h. Writing and reading return the library's error, or NULL.
// The way is empty if the request names none.
json_t* adapter_hello(void);
const char* adapter_write(const json_t* options, const char* way, const json_t* rows, FILE* file);
const char* adapter_read(const json_t* options, const char* way, Chunks* file, json_t* rows);

#endif
