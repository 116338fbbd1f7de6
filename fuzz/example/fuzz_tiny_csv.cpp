#include <csvtrip/cases/fuzz_library.h>

#include "tiny_csv.h"

static std::optional<std::string> write_file(const csvtrip::Options& options, const csvtrip::Table& table) {
  if (options.delimiter.size() != 1) return std::nullopt;
  tiny_csv::Rows rows(table.rows.size());
  for (std::size_t i = 0; i < rows.size(); ++i) {
    for (const csvtrip::Field& field : table.rows[i]) rows[i].push_back(*field);
  }
  return tiny_csv::write(rows, options.delimiter[0]);
}

static csvtrip::Table read_file(const csvtrip::Options& options, std::string_view file) {
  csvtrip::Table table;
  for (const auto& row : tiny_csv::read(file, options.delimiter[0]))
    table.rows.emplace_back(row.begin(), row.end());
  return table;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return csvtrip::fuzz_round_trip({.varies = {"delimiter"}, .write = write_file, .read = read_file}, data,
                                  size);
}
