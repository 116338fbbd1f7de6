#pragma once

#include <functional>

#include "check/space.h"
#include "check/trial.h"

namespace csvtrip {

// Whether a candidate still fails in a way that is of interest. It may adjust the candidate's variation.
using StillFails = std::function<bool(Trial&)>;

// The example of a failure: nothing is left in it that is not needed, and each character that matters
// has filler beside it wherever it may. So "a\b" means anywhere, and "a\" at the end only.
Trial shrink(Trial trial, const Space& space, const StillFails& still_fails);

}  // namespace csvtrip
