#pragma once

#include <functional>

#include "cases/generator.h"
#include "check/space.h"
#include "check/trial.h"

namespace csvtrip {

// Offers the trials that every check starts with, the likeliest to matter first. They depend on no seed,
// which is what keeps findings the same from seed to seed.
void sweep(const Space& space, const std::function<void(Trial)>& offer);

Trial random_trial(const Space& space, Random& random);

// Distinct filler in every cell.
Table plain_table(std::size_t rows, std::size_t columns, const Options& dialect);

}  // namespace csvtrip
