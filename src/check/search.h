#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>

#include "check/casebook.h"
#include "check/finding.h"
#include "os/error.h"

namespace csvtrip {

struct Budget {
  std::size_t cases;
  std::optional<Seconds> time = std::nullopt;
  std::uint64_t seed = 1;
};

// Thrown when a subject refuses, cannot express or dies on nearly everything.
struct NothingTested : Error {
  using Error::Error;
};

// Throws NothingTested unless a table of plain letters gets through.
void require_working(Subject& subject);

// Runs the sweep, then random trials, until the budget is spent or the user interrupts.
// Causes go into the casebook; the count of cases and what was not tested go into the report.
void search(Subject& subject, Casebook& casebook, const Budget& budget, Report& report,
            const std::function<void(std::size_t cases)>& on_progress = {});

}  // namespace csvtrip
