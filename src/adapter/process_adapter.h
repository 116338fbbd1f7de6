#pragma once

#include <memory>
#include <string>
#include <vector>

#include "adapter/implementation.h"

namespace csvtrip {

struct Launch {
  std::string label;  // What the user called it.
  std::vector<std::string> command;
  Seconds start_timeout;
  Seconds reply_timeout;
};

// Starts a program that speaks the adapter protocol, and starts it again after a crash or a hang.
std::unique_ptr<Implementation> start_adapter(Launch launch);

}  // namespace csvtrip
