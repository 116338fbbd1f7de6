#include "judge/ways.h"

#include <algorithm>

namespace csvtrip {
namespace {

Observation observation_of(Reply reply, const Trial& trial, const Setting& way) {
  Observation seen{.file = trial.verdict.seen.file, .way = std::get<std::string>(way)};
  if (!reply.done()) {
    seen.message = std::move(reply.message);
    return seen;
  }
  if (trial.dialect.header) seen.names = std::move(reply.columns);
  seen.rows = std::move(reply.rows);
  return seen;
}

}  // namespace

void compare_ways(Implementation& reader, const Patience& patience, const Trials& trials,
                  const std::function<Request(const Trial&)>& request_for) {
  const OptionOffer& ways = reader.capabilities().options.at(kReadWay);
  const auto own_way = [&](const Trial& trial) {
    return overlay({{kReadWay, ways.default_value}}, request_for(trial).options).at(kReadWay);
  };
  std::vector<Reply> replies = ask_each(reader, patience, trials, request_for);
  for (std::size_t i = 0; i < trials.size(); ++i) {
    const Outcome outcome = replies[i].done() ? Outcome::passed : outcome_of(replies[i]);
    trials[i]->verdict = {outcome == Outcome::error ? Outcome::refused : outcome,
                          observation_of(std::move(replies[i]), *trials[i], own_way(*trials[i]))};
  }

  // If each way agrees with the first that accepts the file, they all agree.
  Trials open = where(trials, [](const Trial& trial) { return trial.verdict.outcome == Outcome::passed; });
  for (const Setting& way : ways.values) {
    if (way == Setting(reader.capabilities().confirming_way)) continue;
    open = where(open, [&](const Trial& trial) { return own_way(trial) != way; });
    replies = ask_each(reader, patience, open, [&](const Trial& trial) {
      Request request = request_for(trial);
      request.options[kReadWay] = way;
      return request;
    });
    for (std::size_t i = 0; i < open.size(); ++i) {
      Verdict& verdict = open[i]->verdict;
      const Outcome outcome = outcome_of(replies[i]);
      if (outcome == Outcome::error || outcome == Outcome::unsupported) continue;
      Observation first = observation_of(std::move(replies[i]), *open[i], way);
      if (first.rows) {
        verdict.damage = compare({first.names, *first.rows}, {verdict.seen.names, verdict.seen.rows.value()});
        if (!verdict.damage.empty()) verdict.second = std::exchange(verdict.seen, std::move(first));
        verdict.outcome = verdict.second ? Outcome::silent : Outcome::passed;
      } else {
        verdict = {outcome, std::move(first)};
      }
      open[i] = nullptr;
    }
    std::erase(open, nullptr);
  }
}

}  // namespace csvtrip
