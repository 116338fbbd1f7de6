#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace csvtrip {

// The job cannot be done: exit status 2. The message may hold users' text, and is made safe when printed.
class Error : public std::runtime_error {
 public:
  template <class... Args>
  explicit Error(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

// "Did you mean X?" if one of the names is close, or else a list of them all.
std::string did_you_mean(std::string_view typed, const std::vector<std::string>& names);

}  // namespace csvtrip
