#pragma once

#include "golden/golden_file.h"

namespace csvtrip::golden {

// Asks the implementation every question of the suite that it can express, and tags its answers.
// Throws Error if it crashes or hangs, or can express none.
GoldenFile record(Implementation& implementation);

}  // namespace csvtrip::golden
