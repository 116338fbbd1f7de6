#include "paimon/line_reader.h"

#include <algorithm>

#include "codec/utf8.h"

namespace csvtrip::paimon {
namespace {

// After a mismatch it retries from the current byte only, so it misses "aab" in "aaab".
std::size_t find_without_backing_up(std::string_view text, std::string_view newline) {
  std::size_t matched = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != newline[matched]) matched = 0;
    if (text[at] == newline[matched]) ++matched;
    if (matched == newline.size()) return at + 1 - matched;
  }
  return std::string_view::npos;
}

}  // namespace

std::vector<std::string_view> standard_lines(std::string_view file, std::optional<ByteRange> range) {
  const auto [offset, length] = range.value_or(ByteRange{0, file.size()});
  std::size_t at = offset;
  const auto next_line = [&] {
    const std::size_t end = std::min(file.find_first_of("\r\n", at), file.size());
    const std::string_view line = file.substr(at, end - at);
    at = end + (file.substr(end).starts_with("\r\n") ? 2 : 1);
    return line;
  };
  if (offset > 0 && offset < file.size()) next_line();
  // The first line then starts after the mark, so a first range shorter than the mark loses it.
  if (offset == 0 && file.starts_with(utf8::kByteOrderMark)) at = utf8::kByteOrderMark.size();

  std::vector<std::string_view> lines;
  while (at < file.size() && at - offset <= length) lines.push_back(next_line());
  return lines;
}

std::vector<std::string_view> custom_lines(Revision revision, std::string_view file,
                                           std::string_view newline) {
  std::vector<std::string_view> lines;
  while (!file.empty()) {
    const std::size_t end = revision.has(Fix::rematch_line_delimiter)
                                ? file.find(newline)
                                : find_without_backing_up(file, newline);
    lines.push_back(file.substr(0, end));
    file.remove_prefix(end == std::string_view::npos ? file.size() : end + newline.size());
  }
  return lines;
}

}  // namespace csvtrip::paimon
