#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "check/data_file.h"
#include "check/finding.h"
#include "check/saved.h"
#include "check/search.h"

// Whole runs. Each fills in a report's results, and leaves what was run to the caller.
namespace csvtrip {

struct CheckPlan {
  Budget budget;
  std::optional<DataFile> data = std::nullopt;  // In place of the search.
  std::vector<SavedTrial> baseline = {};
  bool to_update_baseline = false;
};

// Returns all that an updated baseline would hold.
std::vector<Finding> run_check(Subject& subject, const CheckPlan& plan, Report& report);

void run_replay(Subject& subject, const std::vector<SavedTrial>& saved, Report& report);

}  // namespace csvtrip
