#include "dialect.h"

#include <string.h>

static const char* text(const json_t* options, const char* name, const char* otherwise) {
  const char* value = json_string_value(json_object_get(options, name));
  return value ? value : otherwise;
}

Dialect dialect_of(const json_t* options, const char* way) {
  const char* newline = text(options, "newline", "\n");
  return (Dialect){
      .delimiter = *text(options, "delimiter", ","),
      .quote = *text(options, "quote", "\""),
      .newline = newline,
      .ends_at_record_separator = *newline == '\x1e',
      .has_no_spaces = strcmp(text(options, "space_func", ""), "none") == 0,
      .is_strict = json_is_true(json_object_get(options, "strict")),
      .appends_nul = strcmp(way, "CSV_APPEND_NULL") == 0,
      .writes_to_buffer = strcmp(way, "csv_write2") == 0,
      .block_size = (size_t)json_integer_value(json_object_get(options, "blk_size")),
  };
}
