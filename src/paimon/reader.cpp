#include "paimon/field_reader.h"
#include "paimon/java_string.h"
#include "paimon/model.h"

namespace csvtrip::paimon {

Result<std::vector<Row>, Refusal> read(Revision revision, const Options& options, std::size_t width,
                                       std::string_view file, std::optional<ByteRange> range) {
  const Format format(options);
  if (auto refusal = reader_refusal(revision, format)) return *refusal;
  if (range && !format.standard_newline) return Refusal{"a custom line delimiter cannot be read by range"};
  if (format.newline.empty() && !file.empty()) return Refusal{"the line delimiter is empty"};

  const std::vector<std::string_view> lines = format.standard_newline
                                                  ? standard_lines(file, range)
                                                  : custom_lines(revision, file, from_java(format.newline));
  const bool at_start = !range || range->offset == 0;
  const bool skip_header = format.header && (at_start || !revision.has(Fix::header_only_at_start));
  std::vector<Row> rows;
  for (std::size_t i = skip_header ? 1 : 0; i < lines.size(); ++i) {
    rows.push_back(read_fields(revision, format, width, to_java(lines[i])));
  }
  return rows;
}

}  // namespace csvtrip::paimon
