#pragma once

#include "judge/batch.h"

namespace csvtrip {

// The property `ways`: the trial's own way of reading its file gives what the first way that accepts it does.
// A verdict's `seen` is then that first way's, and its `second` the trial's own.
void compare_ways(Implementation& reader, const Patience& patience, const Trials& trials,
                  const std::function<Request(const Trial&)>& request_for);

}  // namespace csvtrip
