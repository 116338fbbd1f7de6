// The adapter's calls, as source.
#include <csv.h>
#include <stdlib.h>

#include "dialect.h"
#include "script.h"

const char* const kLibraryHeader = "csv.h";

void spell_write(const json_t* options, const char* way, Code code) {
  const Dialect dialect = dialect_of(options, way);
  const Literal quote = character_literal(dialect.quote);
  add(code.definitions, "int column;\nvoid write_field(void *data, size_t size, void *out) {");
  add(code.definitions, "  if (column++) fputc(%s, out);", character_literal(dialect.delimiter).text);
  if (dialect.writes_to_buffer) {
    add(code.definitions,
        "  size_t n = csv_write2(NULL, 0, data, size, %s); char *buffer = malloc(n); "
        "fwrite(buffer, 1, csv_write2(buffer, n, data, size, %s), out); free(buffer);\n}",
        quote.text, quote.text);
  } else {
    add(code.definitions, "  csv_fwrite2(out, data, size, %s);\n}", quote.text);
  }
  add(code.definitions, "void write_end(int terminator, void *out) { column = 0; fputs(%s, out); }",
      short_literal(dialect.newline).text);
}

// On one line, to keep a script with two parsers short.
static void set_up_parser(Dialect dialect, Code code) {
  Bytes line;
  FILE* out = open_buffer(&line);
  const char* strict =
      dialect.appends_nul ? "CSV_STRICT | CSV_STRICT_FINI | CSV_APPEND_NULL" : "CSV_STRICT | CSV_STRICT_FINI";
  const char* lenient = dialect.appends_nul ? "CSV_APPEND_NULL" : "0";
  (void)fprintf(out, "struct csv_parser parser; csv_init(&parser, %s);",
                dialect.is_strict ? strict : lenient);
  if (dialect.has_no_spaces) {
    add(code.definitions, "int is_space(unsigned char c) { return 0; }");
    (void)fputs(" csv_set_space_func(&parser, is_space);", out);
  }
  if (dialect.ends_at_record_separator) {
    add(code.definitions, "int is_end(unsigned char c) { return c == 0x1e; }");
    (void)fputs(" csv_set_term_func(&parser, is_end);", out);
  }
  if (dialect.delimiter != CSV_COMMA) {
    (void)fprintf(out, " csv_set_delim(&parser, %s);", character_literal(dialect.delimiter).text);
  }
  if (dialect.quote != CSV_QUOTE) {
    (void)fprintf(out, " csv_set_quote(&parser, %s);", character_literal(dialect.quote).text);
  }
  if (dialect.block_size) (void)fprintf(out, " csv_set_blk_size(&parser, %zu);", dialect.block_size);
  close_buffer(out);
  add(code.statements, "%s", line.data);
  free(line.data);
}

void spell_read(const json_t* options, const char* way, const char* chunks, Code code) {
  static const char* const kFail = "errx(1, \"%s\", csv_strerror(csv_error(&parser)));";
  set_up_parser(dialect_of(options, way), code);
  if (chunks) {
    add(code.statements,
        "for (size_t sizes[] = %s, i = 0, at = 0, n; at < size; at += n, i = (i + 1) %% (sizeof sizes / "
        "sizeof n)) {",
        chunks);
    add(code.statements, "n = sizes[i] < size - at ? sizes[i] : size - at;");
    add(code.statements, "if (csv_parse(&parser, file + at, n, on_field, on_end, out) != n) %s\n}", kFail);
  } else {
    add(code.statements, "if (csv_parse(&parser, file, size, on_field, on_end, out) != size) %s", kFail);
  }
  add(code.statements, "if (csv_fini(&parser, on_field, on_end, out) != 0) %s", kFail);
}
