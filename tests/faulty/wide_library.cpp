#include "wide_library.h"

#include <algorithm>
#include <map>

#include "adapter/builtin.h"

using namespace csvtrip;

namespace {

bool is_set(const Request& request, const char* option, const Setting& value) {
  const auto found = request.options.find(option);
  return found != request.options.end() && found->second == value;
}

bool holds(const std::string& text, std::string_view part) { return text.find(part) != std::string::npos; }

}  // namespace

WideLibrary::WideLibrary(std::set<std::string> faults)
    : faults_(std::move(faults)),
      reference_(reference_implementation()),
      capabilities_(reference_->capabilities()) {
  using enum OptionOffer::Takes;
  capabilities_.name = "wide";
  capabilities_.types.clear();
  capabilities_.can_chunks = capabilities_.bytes = false;
  capabilities_.untested = {"its plugins"};
  capabilities_.options["newline"] = {"\n"};
  capabilities_.options["encoding"] = {kUtf8, list, {kUtf8, "utf-16"}};
  capabilities_.options[kWriteWay] = {"string", list, {"string", "path"}, false, Request::Op::write};
  capabilities_.options[kReadWay] = {
      "strict", list, {"strict", "string", "stream"}, false, Request::Op::read};
}

std::vector<Reply> WideLibrary::ask(std::span<const Request> requests, const Patience& patience) {
  patience.deadline.check();
  std::vector<Reply> replies;
  for (const Request& request : requests)
    replies.push_back(request.op == Request::Op::write ? write(request) : read(request));
  return replies;
}

Reply WideLibrary::write(Request request) {
  if (has("path-loses-last-row") && is_set(request, kWriteWay, "path") && request.table.rows.size() > 1)
    request.table.rows.pop_back();
  return reference_->ask_one(request);
}

Reply WideLibrary::read(Request request) {
  spoil_file(request);
  Reply reply = reference_->ask_one(request);
  const auto is_ragged = [&](const Row& row) { return row.size() != request.table.columns.size(); };
  const bool is_strict = !request.options.contains(kReadWay) || is_set(request, kReadWay, "strict");
  if (is_strict && std::ranges::any_of(reply.rows, is_ragged)) return {Reply::Kind::error, "a ragged row"};
  const auto has_a_long_field = [](const Row& row) {
    return std::ranges::any_of(row, [](const Field& field) { return field && field->size() > 4096; });
  };
  if ((has("at-most-512-columns") && request.table.columns.size() > 512) ||
      (has("fields-of-4-kib") && std::ranges::any_of(reply.rows, has_a_long_field)))
    return {Reply::Kind::error, "too large"};
  spoil_shape(request, reply);
  spoil_values(request, reply);
  return reply;
}

void WideLibrary::spoil_file(Request& request) const {
  std::string& file = request.file;
  if (encoding_of(request.options) != kUtf8) return;
  if (has("only-lf-ends-lines") && file.ends_with("\r\n")) file.insert(file.size() - 2, "?");
  if (has("first-comment-is-a-row") && is_set(request, "comment", "#") && file.starts_with('#'))
    file[0] = 'a';
  constexpr std::size_t kBuffer = 10'000;
  if (has("buffer-of-10000") && file.size() > kBuffer && file.substr(kBuffer - 1, 2) == "\r\n" &&
      file.starts_with('"'))
    file.erase(kBuffer, 1);
}

void WideLibrary::spoil_shape(const Request& request, Reply& reply) const {
  constexpr std::size_t kSheetRows = 1 << 20;
  constexpr std::size_t kSheetColumns = 1 << 14;
  if (has("spreadsheet-rows") && reply.rows.size() > kSheetRows) reply.rows.resize(kSheetRows);
  if (has("spreadsheet-names") && reply.columns && reply.columns->size() > kSheetColumns)
    reply.columns->resize(kSheetColumns);
  if (has("stream-cuts-long-rows") && is_set(request, kReadWay, "stream")) {
    for (Row& row : reply.rows) row.resize(std::min(row.size(), request.table.columns.size()));
  }
}

void WideLibrary::spoil_values(const Request& request, Reply& reply) const {
  constexpr std::ptrdiff_t kWarmUp = 20'000;
  constexpr std::size_t kKey = 32;
  std::map<std::string, std::string> interned;
  for (Row& row : reply.rows) {
    for (Field& field : row) {
      if (!field) continue;
      if (has("late-nul") && &row - reply.rows.data() >= kWarmUp) std::erase(*field, '\0');
      if (has("interned-by-prefix"))
        field = interned.try_emplace(field->substr(0, kKey), *field).first->second;
      field = spoilt(request, *std::move(field));
    }
  }
}

Field WideLibrary::spoilt(const Request& request, std::string value) const {
  constexpr std::size_t kLongestField = 5'000'000;
  if (has("field-of-5-mb") && value.size() > kLongestField) value.resize(kLongestField);
  if (has("bracket-delimiter") && is_set(request, "delimiter", "]")) std::erase(value, ']');
  if (has("odd-options-meet") && is_set(request, "delimiter", "^") && is_set(request, "quote", "$"))
    std::erase(value, '^');
  if ((has("pair-of-marks") && holds(value, "~!")) || (has("end-marker-line") && holds(value, "\n\\.\n")))
    value.pop_back();
  if (has("utf-16-as-ucs-2") && is_set(request, "encoding", "utf-16") && holds(value, "😀")) return "?";
  if (has("spreadsheet-error") && value == "#REF!") return std::nullopt;
  return value;
}
