#include "check/finding.h"

#include <algorithm>
#include <tuple>

namespace csvtrip {

std::size_t Report::new_findings() const { return std::ranges::count(findings, false, &Finding::known); }

void sort_by_gravity(std::vector<Finding>& findings) {
  std::ranges::stable_sort(findings, {}, [](const Finding& finding) {
    const bool overlap = finding.id.find("/overlap/") != std::string::npos;
    return std::tuple(finding.known, overlap, !finding.example.options.empty(),
                      finding.verdict.outcome != Outcome::silent, finding.example.property,
                      finding.example.options.size(), std::string_view(finding.id));
  });
}

}  // namespace csvtrip
