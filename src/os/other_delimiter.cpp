#include "os/other_delimiter.h"

#include <algorithm>
#include <array>
#include <map>
#include <vector>

#include "codec/utf8.h"

namespace csvtrip {
namespace {

constexpr std::array<std::pair<char, std::string_view>, 6> kUsualDelimiters{{{';', "semicolons"},
                                                                             {'\t', "tabs"},
                                                                             {'|', "bars"},
                                                                             {',', "commas"},
                                                                             {'\1', "Ctrl-A"},
                                                                             {'\x1F', "unit separators"}}};

bool is_digit(char c) { return c >= '0' && c <= '9'; }

// The lines that are neither blank nor comments, without what stands between quotes.
std::vector<std::string> bare_lines(const Options& options, std::string_view text) {
  if (text.starts_with(utf8::kByteOrderMark)) text.remove_prefix(utf8::kByteOrderMark.size());
  const std::string_view line_ends =
      is_standard_newline(options.newline) ? std::string_view("\r\n") : options.newline;
  std::vector<std::string> lines(1);
  bool quoted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    std::string& line = lines.back();
    if (line.empty() && options.comment && text.substr(at).starts_with(*options.comment)) {
      at = std::min(text.find_first_of(line_ends, at), text.size());
    } else if (text.substr(at).starts_with(options.quote) &&
               (quoted || line.empty() || !is_digit(line.back()))) {
      quoted = !quoted;  // After a digit it means inches.
      line += '"';
    } else if (!quoted && line_ends.find(text[at]) == std::string_view::npos) {
      line += text[at];
    } else if (!quoted && !line.empty()) {
      lines.emplace_back();
    }
  }
  if (lines.back().empty()) lines.pop_back();
  return lines;
}

// Whether the delimiter is there, other than as a decimal comma.
bool is_split_by(std::string_view line, std::string_view delimiter) {
  for (auto at = line.find(delimiter); at != std::string_view::npos; at = line.find(delimiter, at + 1)) {
    if (delimiter != "," || at == 0 || at + 1 == line.size() || !is_digit(line[at - 1]) ||
        !is_digit(line[at + 1]))
      return true;
  }
  return false;
}

bool fits_first_line(std::string_view line, std::string_view delimiter, char other) {
  const auto count = std::ranges::count(line, other);
  // With decimal commas, 1,5;2,5 has one more comma than delimiters.
  if (delimiter == ",") return count > 0 && count + 1 >= std::ranges::count(line, ',');
  return line.find(delimiter) == std::string_view::npos && (count > 1 || is_split_by(line, {&other, 1}));
}

// A table is a block of lines that mostly have the same number of delimiters. In a file of one column, the
// values that happen to hold one are scattered.
bool fits_a_block(const std::vector<std::string>& lines, std::string_view delimiter, char other) {
  std::map<std::ptrdiff_t, std::size_t> lines_by_count;
  std::size_t block = 0;
  for (std::size_t i = 0; i <= lines.size(); ++i) {
    const auto count =
        i == lines.size() || is_split_by(lines[i], delimiter) ? 0 : std::ranges::count(lines[i], other);
    if (count > 0) {
      ++lines_by_count[count];
      ++block;
      continue;
    }
    const auto is_most = [&](const auto& alike) { return 2 * alike.second > block; };
    const std::size_t footer = lines.size() - i;
    if (block > 1 && 3 * block > lines.size() && footer < block &&
        std::ranges::any_of(lines_by_count, is_most))
      return true;
    lines_by_count.clear();
    block = 0;
  }
  return false;
}

}  // namespace

std::optional<OtherDelimiter> other_delimiter(const Options& options, std::string_view first_bytes) {
  const std::vector<std::string> lines = bare_lines(options, first_bytes);
  if (lines.empty()) return std::nullopt;
  const std::string& delimiter = options.delimiter;
  const std::size_t at = lines[0].find(delimiter);
  const bool may_be_title = at == std::string::npos || lines[0].substr(at).starts_with(", ");
  for (const auto& [other, name] : kUsualDelimiters) {
    if (delimiter == std::string{other}) continue;
    const bool is_everyday = std::string_view(";\t|,").find(other) != std::string_view::npos;
    // Under a heading, commas are likelier those of numbers or prose.
    if ((is_everyday && fits_first_line(lines[0], delimiter, other)) ||
        (may_be_title && other != ',' && fits_a_block(lines, delimiter, other))) {
      return OtherDelimiter{{other}, std::string(name), lines[0].find(other) == std::string::npos};
    }
  }
  return std::nullopt;
}

}  // namespace csvtrip
