// Any text at all, taken as a baseline, and as the other files that `csvtrip replay` reads.

#include <set>

#include "check/saved.h"
#include "stable_format.h"

namespace csvtrip::fuzz {
namespace {

std::string as_baseline(const std::vector<SavedTrial>& entries) {
  std::vector<Finding> findings;
  std::set<std::string> ids;  // Findings never share one, and would have no fixed order if they did.
  for (const SavedTrial& entry : entries) {
    if (!ids.insert(entry.id).second) continue;
    findings.push_back(
        {.id = entry.id, .needs = {}, .example = entry.trial, .cures = entry.cures, .reason = entry.reason});
  }
  return format_baseline(findings);
}

}  // namespace
}  // namespace csvtrip::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace csvtrip;
  for (const auto parse : {parse_baseline, parse_saved_trials}) {
    fuzz::require_stable("baseline", fuzz_input(data, size),
                         [parse](std::string_view text) { return fuzz::as_baseline(parse(text)); });
  }
  return 0;
}
