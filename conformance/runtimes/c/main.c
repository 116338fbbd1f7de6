// The protocol loop.
#include <resolv.h>  // For its base64.
#include <stdlib.h>
#include <string.h>

#include "adapter.h"
#include "script.h"

void require(bool condition, const char* complaint) {
  if (condition) return;
  (void)fprintf(stderr, "%s\n", complaint);
  exit(EXIT_FAILURE);
}

char* allocate(size_t size) {
  char* memory = malloc(size);
  require(memory != NULL, "out of memory");
  return memory;
}

FILE* open_buffer(Bytes* bytes) {
  FILE* stream = open_memstream(&bytes->data, &bytes->size);
  require(stream != NULL, "out of memory");
  return stream;
}

void close_buffer(FILE* stream) {
  bool has_failed = ferror(stream);
  require(fclose(stream) == 0 && !has_failed, "out of memory");
}

Bytes decode(const json_t* value) {
  const json_t* text = json_is_object(value) ? json_object_get(value, "base64") : value;
  require(json_is_string(text), "bad request: bytes must be text or base64");
  size_t size = json_string_length(text);
  char* data = allocate(size + 1);
  if (text == value) return (Bytes){memcpy(data, json_string_value(text), size), size};
  int decoded = b64_pton(json_string_value(text), (unsigned char*)data, size + 1);
  require(decoded >= 0, "bad request: invalid base64");
  return (Bytes){data, (size_t)decoded};
}

json_t* encode(const char* data, size_t size) {
  json_t* text = json_stringn(size ? data : "", size);  // NULL unless it is UTF-8.
  if (text) return text;
  size_t capacity = ((size + 2) / 3 * 4) + 1;
  char* base64 = allocate(capacity);
  require(b64_ntop((const unsigned char*)data, size, base64, capacity) >= 0, "could not encode base64");
  json_t* value = json_pack("{ss}", "base64", base64);
  free(base64);
  return value;
}

Bytes next_chunk(Chunks* chunks) {
  Bytes piece = chunks->rest;
  size_t period = json_array_size(chunks->sizes);
  if (period > 0) {
    json_int_t size = json_integer_value(json_array_get(chunks->sizes, chunks->count++ % period));
    require(size > 0, "bad request: chunks must be positive");
    if ((size_t)size < piece.size) piece.size = (size_t)size;
  }
  chunks->rest.data += piece.size;
  chunks->rest.size -= piece.size;
  return piece;
}

bool has_null(const json_t* value) {
  for (size_t i = 0; i < json_array_size(value); i++) {
    if (has_null(json_array_get(value, i))) return true;
  }
  return json_is_null(value);
}

json_t* no_null(void) { return json_pack("{ss}", "unsupported", "the library has no null"); }

const char* way_of(const json_t* request) {
  const char* name = json_string_value(json_object_get(request, "way"));
  return name ? name : "";
}

static json_t* answer_hello(void) {
  json_t* reply = json_pack("{si ss sb}", "protocol", 1, "values", "bytes", "nulls", false);
  require(json_object_update_new(reply, adapter_hello()) == 0, "the adapter's hello is not an object");
  return reply;
}

static json_t* answer_write(const json_t* request) {
  const json_t* rows = json_object_get(request, "rows");
  if (has_null(rows)) return no_null();
  Bytes file;
  FILE* stream = open_buffer(&file);
  const char* error = adapter_write(json_object_get(request, "options"), way_of(request), rows, stream);
  close_buffer(stream);
  json_t* reply =
      error ? json_pack("{ss}", "error", error) : json_pack("{so}", "file", encode(file.data, file.size));
  free(file.data);
  return reply;
}

static json_t* answer_read(const json_t* request) {
  Bytes file = decode(json_object_get(request, "file"));
  Chunks chunks = {.rest = file, .sizes = json_object_get(request, "chunks")};
  json_t* rows = json_array();
  const char* error = adapter_read(json_object_get(request, "options"), way_of(request), &chunks, rows);
  json_t* reply = error ? json_pack("{ss}", "error", error) : json_pack("{sO}", "rows", rows);
  json_decref(rows);
  free(file.data);
  return reply;
}

static json_t* answer(const json_t* request) {
  const char* op = json_string_value(json_object_get(request, "op"));
  require(op != NULL, "bad request: no op");
  if (strcmp(op, "hello") == 0) return answer_hello();
  if (strcmp(op, "write") == 0) return answer_write(request);
  if (strcmp(op, "read") == 0) return answer_read(request);
  if (strcmp(op, "script") == 0) return answer_script(request);
  if (strcmp(op, "settings") == 0) return answer_settings(request);
  return json_pack("{ss+}", "unsupported", "no operation ", op);
}

int main(void) {
  char* line = NULL;
  size_t capacity = 0;
  while (getline(&line, &capacity, stdin) > 0) {
    json_error_t error;
    json_t* request = json_loads(line, JSON_ALLOW_NUL, &error);
    require(request != NULL, error.text);
    json_t* reply = answer(request);
    require(json_dumpf(reply, stdout, JSON_COMPACT) == 0 && putchar('\n') != EOF && fflush(stdout) == 0,
            "could not send a reply");
    json_decref(reply);
    json_decref(request);
  }
  free(line);
  return EXIT_SUCCESS;
}
