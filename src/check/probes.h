#pragma once

#include "check/oracle.h"
#include "check/pattern.h"

namespace csvtrip {

// Changes the example in one way at a time, and adds to `cures` the changes after which it passes.
// Baselines store these names, so they never change their meaning.
Cures find_cures(const Trial& example, Outcome outcome, Cures cures, Oracle& oracle);

}  // namespace csvtrip
