// Apart from saved.cpp, so that the fuzzer can link the file formats without the search.

#include "check/saved.h"

namespace csvtrip {

Trial as_varied(Trial trial, const Space& space) {
  std::erase_if(trial.options, [&](const auto& option) {
    const auto base = space.base.find(option.first);
    return base != space.base.end() && base->second == option.second;
  });
  return trial;
}

std::vector<std::size_t> replay(const SavedTrial& saved, Subject& subject, Casebook& casebook) {
  Trial trial = as_varied(saved.trial, subject.space());
  std::vector<std::size_t> findings;
  if (saved.cures) {
    if (const auto finding = casebook.adopt(trial, *saved.cures)) findings.push_back(*finding);
  } else if (const Verdict verdict = subject.judge_one(trial); verdict.failed()) {
    for (const Casebook::Blow& blow : casebook.explain(trial, verdict)) findings.push_back(blow.finding);
  }
  return findings;
}

std::vector<std::string> accept_baseline(const std::vector<SavedTrial>& baseline, Subject& subject,
                                         Casebook& casebook) {
  std::vector<std::string> stale;
  for (const SavedTrial& saved : baseline) {
    const std::vector<std::size_t> findings = replay(saved, subject, casebook);
    if (findings.empty()) stale.push_back(saved.id.empty() ? "an entry with no ID" : saved.id);
    for (const std::size_t index : findings) {
      Finding& finding = casebook.findings()[index];
      finding.known = true;
      // Two entries may turn out to be one cause, and neither reason may be lost.
      if (finding.reason.find(saved.reason) != std::string::npos) continue;
      finding.reason += (finding.reason.empty() ? "" : " ") + saved.reason;
    }
  }
  return stale;
}

}  // namespace csvtrip
