#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "json/json.h"
#include "model/finding.h"

namespace csvtrip {

inline constexpr int kReportFormat = 1;

// A baseline leaves out what a run can see again, and what differs from run to run.
enum class Document : std::uint8_t { report, baseline };

// The first example's keys are the finding's own.
Json finding_to_json(const Finding& finding, Document document);

// The entries of a report or a baseline of any format. An entry may be as little as {"rows": ...}, and what
// it lacks is left empty. Throws Error, naming the entry that is wrong.
std::vector<Finding> findings_from_json(const Json& entries);

// What `replay` reads: a report, a baseline, a list of cases, or one case.
std::vector<Finding> parse_saved_cases(std::string_view text, int newest_format);

}  // namespace csvtrip
