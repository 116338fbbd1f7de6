#pragma once

#include <functional>
#include <string>

#include "adapter/implementation.h"

namespace csvtrip {

struct Diagnosis {
  std::string what;
  std::string remedy;  // Empty if all is well.
};

// Tries an adapter's glue on plain values, on which no library should fail. Each diagnosis is told as it is
// made.
void diagnose(Implementation& implementation, const std::function<void(const Diagnosis&)>& tell);

}  // namespace csvtrip
