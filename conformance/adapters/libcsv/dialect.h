// What a request asks of the library, for the adapter and its scripts alike.
#ifndef CSVTRIP_CONFORMANCE_DIALECT_H
#define CSVTRIP_CONFORMANCE_DIALECT_H

#include "adapter.h"

typedef struct {
  unsigned char delimiter, quote;
  const char* newline;
  bool ends_at_record_separator, has_no_spaces, is_strict, appends_nul, writes_to_buffer;
  size_t block_size;  // 0 is the library's own.
} Dialect;

Dialect dialect_of(const json_t* options, const char* way);

#endif
