#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace csvtrip {

// Whether standard output is a terminal whose user has not set NO_COLOR.
bool wants_colour();

// Keeps the line breaks, and shows every other control character instead of passing it on.
std::string printable(std::string_view lines);

// "1 row", "2 rows"
std::string count_of(std::size_t count, std::string_view noun);

// One line on standard error that is redrawn in place and finally erased. Silent off a terminal.
class StatusLine {
 public:
  StatusLine();
  StatusLine(const StatusLine&) = delete;
  StatusLine& operator=(const StatusLine&) = delete;
  ~StatusLine();

  // Draws a bar before the text if the total is known.
  void update(std::string_view text, std::size_t done = 0, std::optional<std::size_t> total = std::nullopt);

  // Prints a line that stays, on a terminal or off one.
  void keep(std::string_view text);

 private:
  bool on_terminal_;
  std::optional<std::chrono::steady_clock::time_point> drawn_at_;
};

}  // namespace csvtrip
