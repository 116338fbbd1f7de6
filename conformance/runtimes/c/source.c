#include "source.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { kLongRun = 40, kLongestUnit = 512, kManyItems = 4 };

void add(json_t* lines, const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  json_array_append_new(lines, json_vsprintf(format, arguments));
  va_end(arguments);
}

// Octal, since a hexadecimal escape has no end. A question mark could start a trigraph.
static Literal escaped(unsigned char c, unsigned char quote) {
  static const char kNamed[] = "\n\r\t";
  const char* named = c ? strchr(kNamed, c) : NULL;
  if (named) return (Literal){{'\\', "nrt"[named - kNamed]}};
  if (c == quote || c == '\\' || c == '?') return (Literal){{'\\', (char)c}};
  Literal literal = {{(char)c}};
  if (c < ' ' || c > '~') (void)snprintf(literal.text, sizeof literal.text, "\\%03o", c);
  return literal;
}

Literal character_literal(unsigned char character) {
  Literal literal;
  (void)snprintf(literal.text, sizeof literal.text, "'%.4s'", escaped(character, '\'').text);
  return literal;
}

static void put_quoted(FILE* out, const char* data, size_t size) {
  (void)fputc('"', out);
  for (size_t i = 0; i < size; i++) (void)fputs(escaped(data[i], '"').text, out);
  (void)fputc('"', out);
}

Literal short_literal(const char* text) {
  Literal literal = {0};
  FILE* out = fmemopen(literal.text, sizeof literal.text, "w");
  require(out != NULL && strlen(text) <= 3, "could not spell a short string");
  put_quoted(out, text, strlen(text));
  close_buffer(out);
  return literal;
}

typedef struct {
  size_t start, unit, size;
} Run;

// The first run of one unit that is worth a loop. If there is none, it is empty and starts at the end.
static Run next_run(Bytes bytes, size_t start) {
  for (; start < bytes.size; start++) {
    const char* text = bytes.data + start;
    Run best = {start, 0, 0};
    for (size_t unit = 1; unit <= kLongestUnit; unit = (best.size > unit ? best.size : unit) + 1) {
      size_t size = unit;
      while (start + size < bytes.size && text[size] == text[size - unit]) size++;
      if (size > 2 * unit && size >= kLongRun) best = (Run){start, unit, size};
    }
    if (best.size > 0) return best;
  }
  return (Run){bytes.size, 0, 0};
}

static bool has_run(Bytes bytes) { return next_run(bytes, 0).size > 0; }

static void put_array(FILE* out, const char* name, Bytes bytes) {
  if (!has_run(bytes)) {
    (void)fprintf(out, "char %s[] = ", name);
    put_quoted(out, bytes.data, bytes.size);
    (void)fputc(';', out);
    return;
  }
  (void)fprintf(out, "static char %s[%zu];", name, bytes.size);
  for (size_t at = 0; at < bytes.size;) {
    Run run = next_run(bytes, at);
    if (run.start > at) {
      (void)fprintf(out, " memcpy(%s + %zu, ", name, at);
      put_quoted(out, bytes.data + at, run.start - at);
      (void)fprintf(out, ", %zu);", run.start - at);
    }
    if (run.size > 0) {
      (void)fprintf(out, " for (int i = 0; i < %zu; i++) %s[%zu + i] = ", run.size, name, run.start);
      put_quoted(out, bytes.data + run.start, run.unit);
      (void)fprintf(out, "[i %% %zu];", run.unit);
    }
    at = run.start + run.size;
  }
}

void declare_bytes(json_t* lines, const char* name, Bytes bytes) {
  Bytes line;
  FILE* out = open_buffer(&line);
  put_array(out, name, bytes);
  close_buffer(out);
  add(lines, "%s", line.data);
  free(line.data);
}

static void put_each(FILE* out, const json_t* items, const char* counter, void (*put)(FILE*, const json_t*)) {
  for (size_t at = 0, count = 1; at < json_array_size(items); at += count) {
    const json_t* item = json_array_get(items, at);
    for (count = 1; json_equal(item, json_array_get(items, at + count));) count++;
    if (count < kManyItems) count = 1;
    if (count > 1)
      (void)fprintf(out, " for (int %s = 0; %s < %zu; %s++) {", counter, counter, count, counter);
    put(out, item);
    if (count > 1) (void)fputs(" }", out);
  }
}

static void put_field(FILE* out, const json_t* value) {
  Bytes field = decode(value);
  if (has_run(field)) {
    (void)fputs(" { ", out);
    put_array(out, "text", field);
    (void)fputs(" field(text, sizeof text, out); }", out);
  } else {
    (void)fputs(" field(", out);
    put_quoted(out, field.data, field.size);
    (void)fprintf(out, ", %zu, out);", field.size);
  }
  free(field.data);
}

static void put_row(FILE* out, const json_t* row) {
  put_each(out, row, "column", put_field);
  (void)fputs(" end(0, out);", out);
}

void define_table(json_t* lines, const char* name, const json_t* rows) {
  Bytes body;
  FILE* out = open_buffer(&body);
  put_each(out, rows, "row", put_row);
  close_buffer(out);
  add(lines, "void %s(void field(void *, size_t, void *), void end(int, void *), void *out) {\n %s\n}", name,
      body.data);
  free(body.data);
}
