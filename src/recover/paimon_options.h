#pragma once

#include "codec/dialect.h"
#include "model/case.h"

namespace csvtrip::recovery {

// The dialect of an old file, from options under our names or Paimon's keys, with Paimon's defaults.
// Throws Error if an option is unknown or the dialect is ambiguous.
Dialect dialect_from(const Settings& settings);

}  // namespace csvtrip::recovery
