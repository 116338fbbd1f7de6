#include "check/oracle.h"

#include <fmt/format.h>

#include <algorithm>

#include "cases/generator.h"

namespace csvtrip {
namespace {

bool has_added_quotes(const Trial& trial, const Verdict& verdict, const Options& dialect) {
  if (!verdict.seen.file || dialect.quote.empty()) return false;
  auto added = std::ranges::count(*verdict.seen.file, dialect.quote[0]);
  for (const Row& row : trial.table.rows) {
    for (const Field& field : row) added -= field ? std::ranges::count(*field, dialect.quote[0]) : 0;
  }
  for (const std::string& name : trial.table.columns) added -= std::ranges::count(name, dialect.quote[0]);
  return added >= 2;
}

}  // namespace

Oracle::Answer Oracle::test(const Trial& trial) {
  const Variation& variation = trial.variation;
  const std::size_t key = std::hash<std::string>{}(fmt::format(
      "{} {} {} {} {}", name_of(trial.property), static_cast<int>(variation.quoted), variation.last_line_end,
      fmt::join(variation.pieces, ","), encode_case({trial.options, trial.table})));
  if (const auto known = answers_.find(key); known != answers_.end()) return known->second;
  constexpr std::size_t kMostAnswers = 50'000;
  if (answers_.size() == kMostAnswers) answers_.clear();
  return answers_.emplace(key, ask(trial)).first->second;
}

Oracle::Answer Oracle::ask(Trial trial) {
  Verdict verdict = subject_.judge_one(trial);
  // Single bytes already cut everywhere.
  const std::vector<std::size_t>& pieces = trial.variation.pieces;
  if (verdict.kind == Verdict::Kind::passed && !pieces.empty() && pieces != std::vector<std::size_t>{1}) {
    constexpr std::size_t kMostCuts = 32;
    const std::size_t size = verdict.seen.file.value().size();
    std::vector<Trial> cuts(size <= 4 * kMostCuts ? std::min(size, kMostCuts) : 0, trial);
    for (std::size_t i = 0; i < cuts.size(); ++i) cuts[i].variation.pieces = {i + 1};
    std::vector<Verdict> verdicts = subject_.judge(cuts);
    if (const auto failure = std::ranges::find_if(verdicts, &Verdict::failed); failure != verdicts.end()) {
      trial = cuts[failure - verdicts.begin()];
      verdict = std::move(*failure);
    }
  }
  return {verdict.kind, verdict.property, verdict.outcome, trial.variation,
          has_added_quotes(trial, verdict, space().dialect(trial.options))};
}

}  // namespace csvtrip
