#pragma once

#include <algorithm>
#include <functional>
#include <iterator>
#include <vector>

#include "adapter/implementation.h"
#include "judge/pairing.h"
#include "model/verdict.h"

namespace csvtrip {

// A case on its way to a verdict.
struct Trial {
  const Case& input;
  Pairing::Sent sent;
  Options dialect;
  Verdict& verdict;
  Features features = {};
};

using Trials = std::vector<Trial*>;

template <class Holds>
Trials where(const Trials& trials, Holds holds) {
  Trials chosen;
  std::ranges::copy_if(trials, std::back_inserter(chosen), [&](const Trial* trial) { return holds(*trial); });
  return chosen;
}

enum class Cut : std::uint8_t { whole, as_the_case_says };

// Sends one request for each trial, all together, and returns one reply for each. A read that is cut into
// ranges is a request for each range, whose replies are joined.
std::vector<Reply> ask_each(Implementation& implementation, const Patience& patience, const Trials& trials,
                            const std::function<Request(const Trial&)>& request_for, Cut cut = Cut::whole);

}  // namespace csvtrip
