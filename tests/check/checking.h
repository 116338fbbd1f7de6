#pragma once

#include <gmock/gmock.h>

#include <set>
#include <string>

#include "check/run.h"
#include "faulty_library.h"

using Ids = std::set<std::string>;

// The whole sweep, and some thousands of random cases.
inline csvtrip::Report check(csvtrip::Subject& subject, std::uint64_t seed = 1,
                             std::vector<csvtrip::SavedTrial> baseline = {}, std::size_t cases = 16'000) {
  csvtrip::Report report;
  run_check(subject, {.budget = {.cases = cases, .seed = seed}, .baseline = std::move(baseline)}, report);
  EXPECT_THAT(report.not_tested, testing::Not(testing::Contains(testing::HasSubstr("rest of the sweep"))));
  return report;
}

inline csvtrip::Report check_faults(std::set<std::string> faults, std::uint64_t seed = 1,
                                    std::vector<csvtrip::SavedTrial> baseline = {}) {
  FaultyLibrary library(std::move(faults));
  return check(*round_trip_through(library, {}), seed, std::move(baseline));
}

inline Ids new_ids(const csvtrip::Report& report) {
  Ids ids;
  for (const csvtrip::Finding& finding : report.findings) {
    if (!finding.known) ids.insert(finding.id);
  }
  return ids;
}
