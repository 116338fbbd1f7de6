#pragma once

#include <array>
#include <string>
#include <vector>

#include "gate/baseline.h"
#include "model/report.h"

// What all the views for people say. Every string here has been through show(), so it is one line with
// no control characters; a view only adds its own escaping.
namespace csvtrip {

// One line of a finding. The middle part is where it differs from the line that it is compared with.
struct Detail {
  std::string label;
  std::array<std::string, 3> parts;
  bool is_value = true;   // As opposed to prose.
  bool is_extra = false;  // A page folds it away.

  std::string text() const { return parts[0] + parts[1] + parts[2]; }
};

// "check paimon@1.4.2"
std::string title_of(const Report& report);

// "paimon@1.4.2", or "pandas (3.1.2), read by duckdb (2.0.1)"
std::string subject_of(const Report& report);

// "silent, with default options, in the writer"
std::string circumstances_of(const Example& example, const Report& report);

// null="NULL" for both; quoting="all" for the writer. Empty for a finding that can have none.
std::string remedy_of(const Finding& finding, const Report& report);

// What each release of a replay does. Empty unless there are several.
std::string releases_of(const Finding& finding);

std::vector<Detail> details_of(const Finding& finding, const Report& report);

// "2 new findings, 1 known. 50000 cases in 1.9 s, seed 1."
std::string summary_of(const Report& report);

// Which options the reader was given, if it was told another's dialect. Otherwise empty.
std::string pairing_of(const Report& report);

// "Read as CSV with the delimiter ";": 3 columns, 20 rows." Empty if the run read no file that needs a word.
std::string reading_of(const Report& report);

// "50012 cases were compared exactly with the baseline, and 0 by likeness. Changed: 12 from passed to
// silent."
std::string tally_of(const GateTally& tally);

// What an update of the baseline accepted, as lines.
std::string acceptance_of(const Baseline& next, const Report& report);

// What the user should do next, a paragraph each.
std::vector<std::string> advice_of(const Report& report);

// How bad a cell of a matrix is.
enum class Heat : std::uint8_t { untested, clean, loud, silent_with_options, silent };
Heat heat_of(const Pair& pair);

// The names along a side of a matrix, in order.
std::vector<std::string> side_of(const Report& report, std::string Pair::* side);

}  // namespace csvtrip
