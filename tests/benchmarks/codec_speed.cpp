// codec_speed SUBJECT FILE prints the CPU seconds of the subject's best pass, then a count of what it
// handled: the fields and their bytes for a parser, the file's bytes for a writer. csv_speed.rs does the same
// for Rust.

#include <csv.h>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <functional>
#include <limits>
#include <map>

#include "codec/parser.h"
#include "codec/writer.h"
#include "os/files.h"

namespace csvtrip {
namespace {

using Pass = std::function<std::size_t()>;

Dialect rfc_4180() { return *Dialect::from({}); }

std::size_t reference_parse(std::string_view file) {
  std::size_t count = 0;
  Parser parser(rfc_4180(), [&](const Record& record) {
    for (std::size_t column = 0; column < record.size(); ++column)
      count += 1 + record[column].value_or("").size();
  });
  return parser.feed(file) || parser.finish() ? 0 : count;
}

std::size_t reference_write(const Table& table, std::string& output) {
  output.clear();
  Writer writer(rfc_4180());
  for (const Row& row : table.rows) {
    if (writer.append_row(row, output)) return 0;
  }
  return output.size();
}

std::size_t libcsv_parse(std::string_view file) {
  std::size_t count = 0;
  const auto on_field = [](void*, std::size_t size, void* total) {
    *static_cast<std::size_t*>(total) += 1 + size;
  };
  csv_parser parser{};
  csv_init(&parser, CSV_STRICT);
  csv_set_space_func(&parser, [](unsigned char) { return 0; });  // Or it trims fields.
  csv_parse(&parser, file.data(), file.size(), on_field, nullptr, &count);
  csv_fini(&parser, on_field, nullptr, &count);
  csv_free(&parser);
  return count;
}

// It quotes every field, so it has less to decide and more to write.
std::size_t libcsv_write(const Table& table, std::string& output) {
  std::size_t size = 0;
  for (const Row& row : table.rows) {
    for (const Field& field : row) {
      const std::string_view text = field ? std::string_view(*field) : "";
      size += csv_write(&output[size], output.size() - size, text.data(), text.size());
      output[size++] = &field == &row.back() ? '\n' : ',';
    }
  }
  return size;
}

void measure(const std::string& subject, const std::string& file) {
  const Table table = subject.ends_with("write") ? *parse(rfc_4180(), file) : Table();
  std::string output(3 * file.size(), '\0');
  const std::map<std::string, Pass> subjects{
      {"reference-parse", [&] { return reference_parse(file); }},
      {"reference-write", [&] { return reference_write(table, output); }},
      {"libcsv-parse", [&] { return libcsv_parse(file); }},
      {"libcsv-write", [&] { return libcsv_write(table, output); }},
      {"memcpy", [&] { return file.copy(output.data(), file.size()); }},
  };
  std::clock_t best = std::numeric_limits<std::clock_t>::max();
  std::size_t count = 0;
  for (int pass = 0; pass < 5; ++pass) {
    const std::clock_t start = std::clock();
    count = subjects.at(subject)();
    best = std::min(best, std::clock() - start);
  }
  std::printf("%f %zu\n", static_cast<double>(best) / CLOCKS_PER_SEC, count);
}

}  // namespace
}  // namespace csvtrip

int main(int argc, char** argv) try {
  if (argc != 3) throw std::invalid_argument("usage: codec_speed SUBJECT FILE");
  csvtrip::measure(argv[1], csvtrip::read_file(argv[2]));
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "codec_speed: %s\n", error.what());
  return 2;
}
