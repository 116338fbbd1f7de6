#pragma once

#include <cstdint>

// The seed of every property test: CSVTRIP_TEST_SEED, or a fixed one.
std::uint64_t test_seed();
