#include "adapter/request_line.h"

#include <fmt/format.h>

#include "adapter/json.h"
#include "adapter/json_string.h"
#include "codec/utf8.h"

namespace csvtrip {
namespace {

void append_bytes(std::string_view bytes, std::string& line) {
  if (utf8::is_valid(bytes)) return append_json_string(bytes, line);
  line += bytes_to_json(bytes).dump();
}

template <class Items, class Append>
void append_list(std::string_view brackets, const Items& items, std::string& line, Append append_item) {
  line += brackets[0];
  for (const auto& item : items) {
    if (&item != &*items.begin()) line += ',';
    append_item(item, line);
  }
  line += brackets[1];
}

void append_field(const Field& field, std::string& line) {
  if (field) return append_bytes(*field, line);
  line += "null";
}

void append_row(const Row& row, std::string& line) { append_list("[]", row, line, append_field); }

void append_option(const Settings::value_type& option, std::string& line) {
  append_json_string(option.first, line);
  line += ':';
  if (const auto* text = std::get_if<std::string>(&option.second)) return append_bytes(*text, line);
  line += setting_to_json(option.second).dump();
}

}  // namespace

void append_request(const Request& request, std::string& line) {
  const bool writes = request.op == Request::Op::write;
  line += writes ? R"({"op":"write","options":)" : R"({"op":"read","options":)";
  append_list("{}", request.options, line, append_option);
  line += R"(,"columns":)";
  append_list("[]", request.table.columns, line, append_bytes);
  line += writes ? R"(,"rows":)" : R"(,"file":)";
  if (writes) append_list("[]", request.table.rows, line, append_row);
  if (!writes) append_bytes(request.file, line);
  if (!request.chunks.empty()) line += fmt::format(R"(,"chunks":[{}])", fmt::join(request.chunks, ","));
  if (request.range) line += fmt::format(R"(,"range":[{},{}])", request.range->offset, request.range->length);
  line += '}';
}

}  // namespace csvtrip
