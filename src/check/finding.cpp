#include "check/finding.h"

#include <algorithm>
#include <tuple>

namespace csvtrip {

std::size_t Report::new_findings() const { return std::ranges::count(findings, false, &Finding::known); }

void sort_by_gravity(std::vector<Finding>& findings) {
  std::ranges::sort(findings, {}, [](const Finding& finding) {
    const bool far_fetched =
        finding.id.find("/overlap/") != std::string::npos || finding.id.find("/exotic/") != std::string::npos;
    return std::tuple(std::string_view(finding.culprit), finding.known, far_fetched,
                      !finding.example.options.empty(), finding.verdict.outcome != Outcome::silent,
                      finding.example.property, finding.example.options.size(), std::string_view(finding.id),
                      std::string_view(finding.writer), std::string_view(finding.reader));
  });
}

}  // namespace csvtrip
