#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "model/capabilities.h"
#include "model/finding.h"

namespace csvtrip {

inline constexpr int kBaselineFormat = 2;

// The accepted results of one family of the suite, from its first case on.
struct FamilyResults {
  std::string digest;  // Of its cases. If they change, the results no longer apply.
  std::vector<CaseResult> results;

  bool operator==(const FamilyResults&) const = default;
};

// What a user has accepted. Format 1 has findings only, and their examples have no results.
struct Baseline {
  int format = kBaselineFormat;
  std::vector<Finding> findings = {};
  std::vector<Capabilities> capabilities = {};
  std::map<std::string, FamilyResults> families = {};
};

// Throws Error, naming the part that is wrong.
Baseline parse_baseline(std::string_view text);

// In the newest format. The findings are sorted by ID, with one line a key, so that a change is easy to
// review.
std::string format_baseline(const Baseline& baseline);

}  // namespace csvtrip
