#include "seed.h"

#include <cstdlib>
#include <string>

std::uint64_t test_seed() {
  const char* chosen = std::getenv("CSVTRIP_TEST_SEED");
  return chosen == nullptr ? 9278 : std::stoull(chosen);
}

// RapidCheck reads this when the first property runs.
[[maybe_unused]] static const int kSeeded =
    setenv("RC_PARAMS", ("seed=" + std::to_string(test_seed())).c_str(), 0);
