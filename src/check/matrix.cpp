#include "check/matrix.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>
#include <set>

#include "os/interrupt.h"
#include "os/terminal.h"

namespace csvtrip {
namespace {

// Writers differ in their defaults, so one reader's bug needs an option with some and not with others.
// Only where the options are all that there is to a cause do they tell it apart.
std::string cause_of(const Finding& finding) {
  const std::string_view id = finding.id;
  const std::string_view head = id.substr(0, id.find('/', id.find('/') + 1));
  return std::string(
      head.ends_with("/any") || head.ends_with("/exotic") || head.ends_with("/overlap") ? id : head);
}

void play_pair(Implementation& writer, Implementation& reader, const Wishes& wishes, const Budget& budget,
               Pair& pair) {
  std::unique_ptr<Subject> subject;
  try {
    subject = round_trip_between(writer, reader, wishes, false);
  } catch (const Error& pin_not_taken) {
    pair.untested = pin_not_taken.what();
    return;
  }
  pair.pinned = subject->space().pinned;
  Casebook casebook(*subject);
  Report report;
  try {
    const Verdict plain = subject->judge_one({.table = {{"a"}, {{"b"}}}});
    if (plain.kind == Verdict::Kind::untested) throw NothingTested("{}", plain.seen.message);
    search(*subject, casebook, budget, report);
    pair.untested = report.interrupted ? "interrupted" : "";
  } catch (const NothingTested& why) {
    pair.untested = why.what();
  }
  pair.cases = report.cases;
  pair.findings = std::move(casebook.findings());
  sort_by_gravity(pair.findings);
}

// Where the reference cannot tell, a library that has the same loss alone is at fault.
std::string culprit_of(const Finding& finding, const Pair& pair, const std::vector<Pair>& pairs) {
  if (finding.side == Side::writer || pair.writer == pair.reader) return pair.writer;
  if (finding.side == Side::reader) return pair.reader;
  for (const std::string& name : {pair.writer, pair.reader}) {
    const auto has_it_alone = [&](const Pair& own) {
      return own.writer == name && own.reader == name &&
             std::ranges::count(own.findings, cause_of(finding), cause_of) > 0;
    };
    if (std::ranges::any_of(pairs, has_it_alone)) return name;
  }
  return pair.writer + " with " + pair.reader;
}

void gather_findings(Report& report) {
  std::vector<Finding> all;
  for (Pair& pair : report.pairs) {
    report.cases += pair.cases;
    if (!pair.untested.empty() && pair.untested != "interrupted") {
      report.not_tested.push_back(fmt::format("{} to {}: {}", pair.writer, pair.reader, pair.untested));
    }
    for (Finding& finding : pair.findings) {
      finding.culprit = culprit_of(finding, pair, report.pairs);
      finding.writer = pair.writer;
      finding.reader = pair.reader;
      all.push_back(finding);
    }
  }
  sort_by_gravity(all);
  std::set<std::pair<std::string, std::string>> seen;
  for (Finding& finding : all) {
    if (seen.emplace(finding.culprit, cause_of(finding)).second)
      report.findings.push_back(std::move(finding));
  }
}

}  // namespace

void run_matrix(const std::vector<Entrant>& entrants, const Wishes& wishes, const Budget& budget,
                std::size_t jobs, Report& report) {
  std::vector<std::pair<Implementation*, Implementation*>> players;
  for (const Entrant& writer : entrants) {
    for (const Entrant& reader : entrants) {
      if (!writer.implementation->capabilities().can_write || !reader.implementation->capabilities().can_read)
        continue;
      players.emplace_back(writer.implementation.get(), reader.implementation.get());
      report.pairs.push_back({writer.name, reader.name, "interrupted"});
    }
  }
  if (players.empty()) throw NothingTested("a matrix needs an implementation that writes and one that reads");

  StatusLine status;
  std::mutex status_mutex;
  const auto show_progress = [&](std::size_t i) {
    const std::scoped_lock lock(status_mutex);
    status.update(report.pairs[i].writer + " to " + report.pairs[i].reader, i, players.size());
  };
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    try {
      for (std::size_t i = next++; i < players.size(); i = next++) {
        throw_if_interrupted();
        show_progress(i);
        play_pair(*players[i].first, *players[i].second, wishes, budget, report.pairs[i]);
      }
    } catch (const Interrupted&) {
      next = players.size();
    } catch (...) {
      next = players.size();
      throw;
    }
  };
  std::vector<std::future<void>> workers(jobs);
  for (auto& worker : workers) worker = std::async(std::launch::async, work);
  for (auto& worker : workers) worker.get();

  report.interrupted = std::ranges::count(report.pairs, "interrupted", &Pair::untested) > 0;
  report.not_tested = {
      "other spellings, chunks, byte ranges and libraries' own settings: `check` tries those"};
  gather_findings(report);
  if (report.cases == 0 && !report.interrupted)
    throw NothingTested("no pair could be tested: {}", report.not_tested.back());
}

}  // namespace csvtrip
