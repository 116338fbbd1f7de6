#pragma once

#include <filesystem>
#include <string>

#include "adapter/catalogue.h"

namespace csvtrip {

// Installs the adapter and its library into the user's cache, unless they are there and whole, and returns
// the folder, whose script `run` starts it. `release` is a version, or a path if it holds a slash.
std::filesystem::path install(const BundledAdapter& adapter, const std::string& release);

}  // namespace csvtrip
