#include "adapter.h"

#include <csv.h>
#include <stdlib.h>

#include "dialect.h"

static const char* const kHello =
    "{\"name\": \"libcsv\", \"can\": [\"write\", \"read\", \"chunks\", \"settings\", \"script\"],"
    "\"options\": {"
    "  \"delimiter\": {\"default\": \",\", \"takes\": \"ascii\", \"native\": \"csv_set_delim\"},"
    "  \"newline\": {\"default\": \"\\n\", \"takes\": [\"\\n\", \"\\r\\n\", \"\\r\", \"\\u001e\"]},"
    "  \"quote\": {\"default\": \"\\\"\", \"takes\": \"ascii\", \"native\": \"csv_set_quote\"},"
    "  \"quoting\": {\"default\": \"all\"},"
    "  \"strict\": {\"default\": false, \"takes\": [false, true], \"side\": \"reader\"},"
    "  \"space_func\": {\"default\": \"default\", \"takes\": [\"default\", \"none\"], \"side\": \"reader\"},"
    "  \"blk_size\": {\"default\": 128, \"takes\": [128, 16], \"side\": \"reader\"}},"
    "\"ways\": {\"write\": [\"csv_fwrite2\", \"csv_write2\"], \"read\": [\"csv_parse\", "
    "\"CSV_APPEND_NULL\"]},"
    "\"untested\": [\"CSV_EMPTY_IS_NULL\", \"CSV_REPALL_NL\", \"CSV_STRICT without CSV_STRICT_FINI\", "
    "\"custom allocators\"]}";

json_t* adapter_hello(void) {
  json_t* hello = json_loads(kHello, 0, NULL);
  json_object_set_new(hello, "version", json_sprintf("%d.%d.%d", CSV_MAJOR, CSV_MINOR, CSV_RELEASE));
  return hello;
}

// The first call measures, and the second fills a buffer of just that size.
static int write_through_buffer(FILE* file, const void* data, size_t size, unsigned char quote) {
  size_t capacity = csv_write2(NULL, 0, data, size, quote);
  char* buffer = allocate(capacity);
  csv_write2(buffer, capacity, data, size, quote);
  size_t written = fwrite(buffer, 1, capacity, file);
  free(buffer);
  return written == capacity ? 0 : EOF;
}

// The library writes one field, always quoted, and leaves what separates fields to its caller.
const char* adapter_write(const json_t* options, const char* way, const json_t* rows, FILE* file) {
  const Dialect dialect = dialect_of(options, way);
  int (*write_field)(FILE*, const void*, size_t, unsigned char) =
      dialect.writes_to_buffer ? write_through_buffer : csv_fwrite2;
  for (size_t r = 0; r < json_array_size(rows); r++) {
    const json_t* row = json_array_get(rows, r);
    for (size_t c = 0; c < json_array_size(row); c++) {
      if (c > 0) (void)fputc(dialect.delimiter, file);
      Bytes field = decode(json_array_get(row, c));
      int status = write_field(file, field.data, field.size, dialect.quote);
      free(field.data);
      if (status != 0) return "could not write a field";
    }
    (void)fputs(dialect.newline, file);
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

static int is_never_space(unsigned char c) {
  (void)c;
  return 0;
}

static int is_record_separator(unsigned char c) { return c == '\x1e'; }

static unsigned char flags(Dialect dialect) {
  return (dialect.is_strict ? CSV_STRICT | CSV_STRICT_FINI : 0) | (dialect.appends_nul ? CSV_APPEND_NULL : 0);
}

const char* adapter_read(const json_t* options, const char* way, Chunks* file, json_t* rows) {
  const Dialect dialect = dialect_of(options, way);
  struct csv_parser parser;
  if (csv_init(&parser, flags(dialect)) != 0) return "csv_init failed";
  if (dialect.has_no_spaces) csv_set_space_func(&parser, is_never_space);
  if (dialect.ends_at_record_separator) csv_set_term_func(&parser, is_record_separator);
  csv_set_delim(&parser, dialect.delimiter);
  csv_set_quote(&parser, dialect.quote);
  if (dialect.block_size) csv_set_blk_size(&parser, dialect.block_size);

  Collector collector = {rows, json_array()};
  const char* error = parse(&parser, file, &collector);
  json_decref(collector.row);
  csv_free(&parser);
  return error;
}
