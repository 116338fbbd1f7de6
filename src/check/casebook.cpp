#include "check/casebook.h"

#include <algorithm>

#include "check/probes.h"
#include "check/shrink.h"

namespace csvtrip {
namespace {

constexpr int kMostNeutralisings = 64;
constexpr int kMostSlips = 3;

// A trial of chunks whose plain round trip fails is a trial of the round trip.
void narrow_to(Property property, Trial& trial) {
  if (trial.property == property) return;
  trial.property = property;
  trial.variation = {};
}

class Hurry {
 public:
  Hurry(Subject& subject, Outcome outcome) : subject_(subject) {
    subject_.hurry(outcome == Outcome::timeout);
  }
  Hurry(const Hurry&) = delete;
  Hurry& operator=(const Hurry&) = delete;
  ~Hurry() { subject_.hurry(false); }

 private:
  Subject& subject_;
};

}  // namespace

std::vector<Casebook::Blow> Casebook::explain(Trial& trial, const Verdict& failure) {
  std::vector<Blow> blows;
  const Trial original = trial;
  Property property = failure.property;
  Outcome outcome = failure.outcome;
  int slips = 0;
  for (int round = 0; round < kMostNeutralisings; ++round) {
    Trial failing = trial;
    narrow_to(property, failing);
    Grid grid(failing, space_);
    auto known = known_cause(grid, outcome);
    if (!known) {
      const Cause* cause = discover(failing, outcome);
      if (cause == nullptr) {
        if (const auto blow = round == 0 ? note_unrepeatable(original, failure) : std::nullopt)
          blows.push_back(*blow);
        break;
      }
      // Shrinking may slip to a cause that this trial does not have, and is then kept out of it.
      known = known_cause(grid, outcome);
      if (!known && ++slips < kMostSlips) continue;
      if (!known) {
        blows.push_back({cause->finding, std::nullopt});
        break;
      }
    }
    blows.push_back({known->cause->finding, known->match.at});
    auto rest = neutralised(known->cause->pattern, known->match, grid, space_);
    if (!rest) break;
    if (property != trial.property) {
      rest->property = trial.property;
      rest->variation = trial.variation;
    }
    trial = std::move(*rest);
    const Oracle::Answer answer = oracle_.test(trial);
    if (!answer.failed()) break;
    trial.variation = answer.variation;
    property = answer.property;
    outcome = answer.outcome;
  }
  return blows;
}

std::optional<Casebook::Explanation> Casebook::known_cause(Grid& grid, Outcome outcome) {
  for (const Cause& cause : causes_) {
    const Pattern& pattern = cause.pattern;
    if (is_fatal(outcome) && !is_fatal(cause.outcome)) continue;
    if (pattern.size && pattern.size->elements.empty() &&
        pattern.size->silent != (outcome == Outcome::silent))
      continue;
    auto found = match(pattern, grid);
    if (!found && !grid.seen_quoted && !is_fatal(outcome) &&
        std::ranges::any_of(pattern.cells, &CellPattern::quoted)) {
      grid.seen_quoted = oracle_.test(grid.trial).writer_added_quotes;
      found = match(pattern, grid);
    }
    if (found && holds_under(cause, grid.trial, *found)) return Explanation{&cause, *found};
  }
  return std::nullopt;
}

// Under options that cure its example, a cause explains nothing.
bool Casebook::holds_under(const Cause& cause, const Trial& trial, const Match& found) {
  const Pattern& pattern = cause.pattern;
  if (trial.options == cause.example.options || pattern.size || pattern.overlap || pattern.exotic ||
      is_fatal(cause.outcome))
    return true;
  if (gives_a_role(pattern, space_.dialect(trial.options))) return true;
  Trial moved = translated(cause.example, trial.options, space_);
  const auto fails = [&](const Trial& candidate) {
    const bool to_header =
        found.at && found.at->in_header() && !pattern.cells.empty() && !pattern.cells[0].at.in_header();
    if (!to_header) return oracle_.test(candidate).failed();
    const auto in_header = with_row_as_header(candidate, pattern.cells[0].at.row, space_);
    return in_header && oracle_.test(*in_header).failed();
  };
  if (fails(moved)) return true;
  moved.table.rows = cause.example.table.rows;
  return fails(moved);
}

const Casebook::Cause* Casebook::discover(const Trial& trial, Outcome outcome) {
  const auto fails_alike = [&, property = trial.property](const auto& result) {
    return result.failed() && result.property == property && result.fatal() == is_fatal(outcome);
  };
  Verdict verdict = subject_.judge_one(trial);
  if (!fails_alike(verdict)) return nullptr;

  Trial example;
  {
    const Hurry hurry(subject_, outcome);
    example = shrink(trial, space_, [&](Trial& candidate) {
      const Oracle::Answer answer = oracle_.test(candidate);
      if (!fails_alike(answer)) return false;
      candidate.variation = answer.variation;
      Grid grid(candidate, space_);
      return !known_cause(grid, answer.outcome);
    });
  }
  // What a finding shows has just been seen, at the full timeout.
  if (Verdict confirmed = subject_.judge_one(example); fails_alike(confirmed)) {
    return &record(example, std::move(confirmed), {});
  }
  return &record(trial, std::move(verdict), {});
}

std::optional<std::size_t> Casebook::adopt(const Trial& example, Cures cures) {
  Verdict verdict = subject_.judge_one(example);
  if (!verdict.failed() || verdict.property != example.property) return std::nullopt;
  return record(example, std::move(verdict), std::move(cures)).finding;
}

const Casebook::Cause& Casebook::record(const Trial& example, Verdict verdict, Cures cures) {
  const Outcome outcome = verdict.outcome;
  const Hurry hurry(subject_, outcome);
  cures = find_cures(example, outcome, std::move(cures), oracle_);
  Pattern pattern = pattern_of(example, outcome, cures, space_);
  Cures lasting = cures;
  std::erase_if(lasting, [](const std::string& cure) {
    return cure.starts_with("as-") || cure.find('=') != std::string::npos;
  });
  Pattern wide = pattern_of(example, outcome, std::move(lasting), space_);
  const Side side = subject_.blame(example, verdict);
  const std::size_t finding = file_finding({.id = id_of(pattern),
                                            .needs = needs_of(pattern),
                                            .example = example,
                                            .verdict = std::move(verdict),
                                            .side = side,
                                            .cures = std::move(cures)});
  const auto same = std::ranges::find(causes_, example, &Cause::example);
  if (same != causes_.end()) return *same;
  return causes_.emplace_back(Cause{example, std::move(pattern), std::move(wide), outcome, finding});
}

std::size_t Casebook::file_finding(Finding finding) {
  const auto same = std::ranges::find(findings_, finding.id, &Finding::id);
  if (same != findings_.end()) return same - findings_.begin();
  finding.header = space_.dialect(finding.example.options).header;
  finding.example.options = overlay(space_.pinned, finding.example.options);
  findings_.push_back(std::move(finding));
  return findings_.size() - 1;
}

std::optional<Casebook::Blow> Casebook::note_unrepeatable(const Trial& trial, const Verdict& failure) {
  if (failure.outcome == Outcome::timeout) {  // A busy machine does that.
    ++slow_replies_;
    return std::nullopt;
  }
  Finding finding{std::string(name_of(failure.property)) + "/unrepeatable",
                  "something that earlier requests left behind, or chance: this case passed when run again",
                  trial};
  narrow_to(failure.property, finding.example);
  finding.verdict = failure;
  return Blow{file_finding(std::move(finding)), std::nullopt};
}

bool Casebook::mask(Trial& trial, bool only_fatal) const {
  const auto applies = [&](const Cause& cause) { return !only_fatal || is_fatal(cause.outcome); };
  if (std::ranges::none_of(causes_, applies)) return true;
  const auto which = only_fatal ? &Cause::pattern : &Cause::mask;
  for (int round = 0; round < kMostNeutralisings; ++round) {
    const Grid grid(trial, space_);
    std::optional<Match> found;
    const auto cause = std::ranges::find_if(
        causes_, [&](const Cause& c) { return applies(c) && (found = match(c.*which, grid)); });
    if (!found) return true;
    auto rest = neutralised((*cause).*which, *found, grid, space_);
    if (!rest) return false;
    trial = std::move(*rest);
  }
  return false;
}

std::optional<Casebook::Blow> Casebook::recognise(Trial& trial) const {
  const Grid grid(trial, space_);
  for (const Cause& cause : causes_) {
    const auto found = match(cause.pattern, grid);
    auto rest = found && found->at ? neutralised(cause.pattern, *found, grid, space_) : std::nullopt;
    if (!rest) continue;
    trial = std::move(*rest);
    return Blow{cause.finding, found->at};
  }
  return std::nullopt;
}

}  // namespace csvtrip
