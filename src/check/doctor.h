#pragma once

#include <string>
#include <vector>

#include "adapter/implementation.h"

namespace csvtrip {

struct Diagnosis {
  std::string what;
  std::string remedy;  // Empty if all is well.
};

// Tries an adapter's glue on plain values, on which no library should fail.
std::vector<Diagnosis> diagnose(Implementation& implementation);

}  // namespace csvtrip
