#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "check/pattern.h"
#include "check/subject.h"

namespace csvtrip {

// Where a cause strikes in the user's own data.
struct Hits {
  struct Place {
    std::size_t line;
    std::optional<std::size_t> column;  // From 1.
  };

  std::size_t rows = 0;
  std::vector<Place> first;
};

// One cause of loss.
struct Finding {
  std::string id;
  std::string needs;
  Trial example;  // With the pinned options among its own, so that it replays alone.
  bool header = false;
  Verdict verdict = {};
  Side side = Side::unknown;
  std::optional<Cures> cures = std::nullopt;  // Unset if the example is not a shrunk one.
  bool known = false;
  std::string reason = {};      // The baseline's.
  std::size_t found_after = 0;  // Cases.
  std::optional<Hits> hits = std::nullopt;

  // In a matrix: who is at fault, and the pair whose example this is.
  std::string culprit = {};
  std::string writer = {};
  std::string reader = {};
};

// One cell of a matrix.
struct Pair {
  std::string writer;
  std::string reader;
  std::string untested = {};  // Why, if nothing could be tested.
  Settings pinned = {};       // The writer's defaults that had to give way.
  std::size_t cases = 0;
  std::vector<Finding> findings = {};
};

// The one result type, of which src/report has the views.
struct Report {
  std::string command;                            // check, diff, matrix, replay or conform.
  std::vector<std::string> implementations = {};  // As the user named them.
  std::vector<std::string> versions = {};         // As they name themselves.
  std::optional<std::uint64_t> seed = std::nullopt;
  std::size_t cases = 0;
  std::string unit = "cases";
  double seconds = 0;
  bool interrupted = false;
  std::vector<Finding> findings = {};
  std::vector<std::string> stale = {};  // The IDs of baseline entries that no longer fail.
  std::vector<std::string> not_tested = {};
  std::vector<Pair> pairs = {};
  std::string replay_command = {};
  std::string repair_command = {};  // That updates the baseline.

  std::size_t new_findings() const;
};

// New before known, and silent losses under default options first. In a matrix, within each culprit.
void sort_by_gravity(std::vector<Finding>& findings);

}  // namespace csvtrip
