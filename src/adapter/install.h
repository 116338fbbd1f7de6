#pragma once

#include <string>
#include <vector>

#include "adapter/catalogue.h"

namespace csvtrip {

// Installs the adapter and its library into the user's cache, unless they are there and whole, and returns
// the command that starts it. `release` is a version, or a path if it holds a slash.
std::vector<std::string> install(const BundledAdapter& adapter, const std::string& release);

}  // namespace csvtrip
