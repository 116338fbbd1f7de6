#include "model/report.h"

#include <algorithm>
#include <tuple>

namespace csvtrip {

std::size_t Report::new_findings() const { return std::ranges::count(findings, false, &Finding::known); }

void sort_by_gravity(std::vector<Finding>& findings) {
  std::ranges::sort(findings, {}, [](const Finding& finding) {
    const Example& example = finding.first();
    return std::tuple(std::string_view(finding.culprit), finding.known, !example.verdict.failed(),
                      finding.tier, example.verdict.outcome != Outcome::silent, example.input.property,
                      finding.rarity, std::string_view(finding.id), std::string_view(finding.writer),
                      std::string_view(finding.reader));
  });
}

}  // namespace csvtrip
