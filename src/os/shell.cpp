#include "os/shell.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "model/show.h"

namespace csvtrip {
namespace {

std::string shell_word(const std::string& word) {
  const auto is_plain = [](char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 ||
           std::string_view("@%+=:,./_-").find(c) != std::string_view::npos;
  };
  if (show(word) == word) {
    const bool plain = !word.empty() && std::ranges::all_of(word, is_plain);
    std::string quoted;
    for (const char c : word) quoted += c == '\'' ? "'\\''" : std::string(1, c);
    return plain ? word : "'" + quoted + "'";
  }
  // A report would show a tab or a long run as a picture, which no shell takes for it.
  std::string escaped;
  for (std::size_t i = 0; i < word.size(); ++i) {
    const bool keeps = is_plain(word[i]) && (i == 0 || word[i] != word[i - 1]);
    escaped += keeps ? word.substr(i, 1) : fmt::format("\\{:03o}", static_cast<unsigned char>(word[i]));
  }
  return "$'" + escaped + "'";
}

}  // namespace

std::string shell_line(const std::vector<std::string>& words) {
  std::string line;
  for (const std::string& word : words) line += (line.empty() ? "" : " ") + shell_word(word);
  return line;
}

}  // namespace csvtrip
