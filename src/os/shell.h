#pragma once

#include <string>
#include <vector>

namespace csvtrip {

// The words as one command line for a POSIX shell.
std::string shell_line(const std::vector<std::string>& words);

}  // namespace csvtrip
