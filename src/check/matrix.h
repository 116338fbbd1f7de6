#pragma once

#include <memory>
#include <string>
#include <vector>

#include "check/finding.h"
#include "check/search.h"

namespace csvtrip {

struct Entrant {
  std::string name;
  std::unique_ptr<Implementation> implementation;  // Threads must be able to share it.
};

// Every writer against every reader, `jobs` pairs at a time. The budget is each pair's.
// The report gets the pairs, and each cause once for the side at fault.
void run_matrix(const std::vector<Entrant>& entrants, const Wishes& wishes, const Budget& budget,
                std::size_t jobs, Report& report);

}  // namespace csvtrip
