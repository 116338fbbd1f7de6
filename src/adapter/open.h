#pragma once

#include <memory>
#include <string>

#include "adapter/implementation.h"

namespace csvtrip {

struct RunLimits {
  Seconds timeout{10};  // For one reply.
  std::size_t jobs = 1;
};

// `name` is reference, paimon-model@REVISION, a bundled NAME, NAME@VERSION or NAME@./path, or cmd:COMMAND.
std::unique_ptr<Implementation> open_implementation(const std::string& name, const RunLimits& limits = {});

}  // namespace csvtrip
