#include "adapter.h"

#include <csv.h>
#include <stdlib.h>

static const char* const kHello =
    "{\"name\": \"libcsv\", \"can\": [\"write\", \"read\", \"chunks\"], \"options\": {"
    "  \"delimiter\": {\"default\": \",\", \"takes\": \"ascii\"},"
    "  \"newline\": {\"default\": \"\\n\", \"takes\": [\"\\n\", \"\\r\\n\", \"\\r\"]},"
    "  \"quote\": {\"default\": \"\\\"\", \"takes\": \"ascii\"},"
    "  \"quoting\": {\"default\": \"all\"},"
    "  \"strict\": {\"default\": false, \"takes\": [false, true]},"
    "  \"blk_size\": {\"default\": 128, \"takes\": [128, 16]}}}";

json_t* adapter_hello(void) {
  json_t* hello = json_loads(kHello, 0, NULL);
  json_object_set_new(hello, "version", json_sprintf("%d.%d.%d", CSV_MAJOR, CSV_MINOR, CSV_RELEASE));
  return hello;
}

static const char* text(const json_t* options, const char* name, const char* otherwise) {
  const char* value = json_string_value(json_object_get(options, name));
  return value ? value : otherwise;
}

// The library writes one field, always quoted, and leaves what separates fields to its caller.
const char* adapter_write(const json_t* options, const json_t* rows, FILE* file) {
  for (size_t r = 0; r < json_array_size(rows); r++) {
    const json_t* row = json_array_get(rows, r);
    for (size_t c = 0; c < json_array_size(row); c++) {
      if (c > 0) (void)fputc(*text(options, "delimiter", ","), file);
      Bytes field = decode(json_array_get(row, c));
      int status = csv_fwrite2(file, field.data, field.size, *text(options, "quote", "\""));
      free(field.data);
      if (status != 0) return "csv_fwrite2 failed";
    }
    (void)fputs(text(options, "newline", "\n"), file);
  }
  return NULL;
}

typedef struct {
  json_t* rows;
  json_t* row;
} Collector;

static void end_field(void* data, size_t size, void* context) {
  Collector* collector = context;
  json_array_append_new(collector->row, encode(data, size));
}

static void end_row(int terminator, void* context) {
  (void)terminator;
  Collector* collector = context;
  json_array_append_new(collector->rows, collector->row);
  collector->row = json_array();
}

static const char* parse(struct csv_parser* parser, Chunks* file, Collector* collector) {
  for (Bytes piece = next_chunk(file); piece.size > 0; piece = next_chunk(file)) {
    if (csv_parse(parser, piece.data, piece.size, end_field, end_row, collector) != piece.size) {
      return csv_strerror(csv_error(parser));
    }
  }
  return csv_fini(parser, end_field, end_row, collector) == 0 ? NULL : csv_strerror(csv_error(parser));
}

const char* adapter_read(const json_t* options, Chunks* file, json_t* rows) {
  struct csv_parser parser;
  const json_t* strict = json_object_get(options, "strict");
  if (csv_init(&parser, json_is_true(strict) ? CSV_STRICT | CSV_STRICT_FINI : 0) != 0)
    return "csv_init failed";
  csv_set_delim(&parser, *text(options, "delimiter", ","));
  csv_set_quote(&parser, *text(options, "quote", "\""));
  const json_t* block_size = json_object_get(options, "blk_size");
  if (block_size) csv_set_blk_size(&parser, (size_t)json_integer_value(block_size));

  Collector collector = {rows, json_array()};
  const char* error = parse(&parser, file, &collector);
  json_decref(collector.row);
  csv_free(&parser);
  return error;
}
