#include "check/run.h"

#include <algorithm>

#include "check/data_check.h"
#include "os/terminal.h"

namespace csvtrip {
namespace {

void search_with_progress(Subject& subject, Casebook& casebook, const Budget& budget, Report& report) {
  StatusLine status;
  search(subject, casebook, budget, report, [&](std::size_t cases) {
    const auto fresh = std::ranges::count(casebook.findings(), false, &Finding::known);
    status.update(count_of(cases, "case") + ", " + count_of(fresh, "new finding"), cases,
                  budget.time ? std::nullopt : std::optional(budget.cases));
  });
}

// Known causes change what the masks let through, so the run that follows an update could find one more.
// That run is made now, until it finds none.
void settle(Subject& subject, const Budget& budget, std::vector<Finding>& findings, Report& report) {
  constexpr int kMostRuns = 4;
  for (int run = 0; run < kMostRuns && !report.interrupted; ++run) {
    Casebook casebook(subject);
    accept_baseline(parse_baseline(format_baseline(findings)), subject, casebook);
    Report again;
    search_with_progress(subject, casebook, budget, again);
    report.interrupted = again.interrupted;
    const std::size_t before = findings.size();
    for (Finding& finding : casebook.findings()) {
      if (!finding.known && std::ranges::count(findings, finding.id, &Finding::id) == 0)
        findings.push_back(std::move(finding));
    }
    if (findings.size() == before) return;
  }
}

}  // namespace

std::vector<Finding> run_check(Subject& subject, const CheckPlan& plan, Report& report) {
  try {
    require_working(subject);
  } catch (const NothingTested& error) {
    throw NothingTested("{}\nIf the adapter is your own, `csvtrip doctor` says what to mend.", error.what());
  }
  Casebook casebook(subject);
  report.stale = accept_baseline(plan.baseline, subject, casebook);
  if (plan.data) {
    check_data(subject, casebook, *plan.data, report);
  } else {
    search_with_progress(subject, casebook, plan.budget, report);
  }

  std::vector<Finding> findings = std::move(casebook.findings());
  if (plan.data) {
    // Shrinking may come upon a cause that the data does not have.
    std::erase_if(findings, [](const Finding& finding) { return !finding.hits && !finding.known; });
  } else if (plan.to_update_baseline && std::ranges::count(findings, false, &Finding::known) > 0) {
    settle(subject, plan.budget, findings, report);
  }
  std::ranges::copy_if(findings, std::back_inserter(report.findings),
                       [&](const Finding& finding) { return !plan.data || finding.hits; });
  sort_by_gravity(report.findings);
  return findings;
}

void run_replay(Subject& subject, const std::vector<SavedTrial>& saved, Report& report) {
  Casebook casebook(subject);
  std::size_t untested = 0;
  for (std::size_t i = 0; i < saved.size(); ++i) {
    const Trial trial = as_varied(saved[i].trial, subject.space());
    Verdict verdict = subject.judge_one(trial);
    const std::string name = saved[i].id.empty() ? fmt::format("case {}", i + 1) : saved[i].id;
    if (verdict.kind == Verdict::Kind::refused)
      report.not_tested.push_back(name + ", which the writer refused: " + verdict.seen.message);
    if (verdict.kind == Verdict::Kind::untested) {
      report.not_tested.push_back(name + ": " + verdict.seen.message);
      ++untested;
    }
    if (!verdict.failed()) continue;

    const bool as_saved = saved[i].cures && verdict.property == trial.property;
    const std::vector<std::size_t> causes =
        replay(as_saved ? saved[i] : SavedTrial{trial}, subject, casebook);
    for (const std::size_t cause : causes) {
      if (std::ranges::count(report.findings, casebook.findings()[cause].id, &Finding::id) > 0) continue;
      Finding& finding = report.findings.emplace_back(casebook.findings()[cause]);
      if (as_saved || std::ranges::count(causes, cause) != std::ssize(causes)) continue;
      // With one cause, show the user's own case. With several, each needs its own example.
      finding.example = {verdict.property, overlay(subject.space().pinned, trial.options), trial.table,
                         trial.variation};
      finding.header = subject.space().dialect(trial.options).header;
      finding.verdict = verdict;
      finding.cures.reset();
    }
  }
  report.cases = saved.size();
  if (untested > 0 && untested == saved.size())
    throw NothingTested("nothing could be tested: {}", report.not_tested[0]);
  sort_by_gravity(report.findings);
}

}  // namespace csvtrip
