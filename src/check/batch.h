#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "adapter/implementation.h"
#include "check/trial.h"

namespace csvtrip {

// The requests of many trials to one implementation, sent together.
class Batch {
 public:
  void add(std::size_t trial, Request request);

  // Requests that read the file in chunks or in ranges that tile it.
  void add_in_pieces(std::size_t trial, Request whole, Property property,
                     const std::vector<std::size_t>& pieces);

  // One reply for each trial that was added. The replies to a trial's ranges are joined.
  std::vector<std::pair<std::size_t, Reply>> send_to(Implementation& implementation);

 private:
  std::vector<std::size_t> trials_;
  std::vector<Request> requests_;
};

Outcome outcome_of(const Reply& reply);

// Marks as skipped all after the first crash or timeout, since some of them were.
void skip_after_fatal(std::span<Verdict> verdicts);

}  // namespace csvtrip
