#include "check/search.h"

#include <algorithm>
#include <future>
#include <map>
#include <utility>

#include "check/sweep.h"
#include "os/interrupt.h"

namespace csvtrip {
namespace {

using Clock = std::chrono::steady_clock;

// Counts the cases that told us nothing, by reason.
class Tally {
 public:
  void add(const std::string& reason) {
    constexpr std::size_t kMostReasons = 1000;
    ++total_;
    if (reasons_.size() < kMostReasons || reasons_.contains(reason)) ++reasons_[reason];
  }

  std::size_t total() const { return total_; }

  std::string commonest() const {
    const auto most = std::ranges::max_element(reasons_, {}, [](const auto& entry) { return entry.second; });
    return most == reasons_.end() ? ""
                                  : most->first.substr(0, std::min<std::size_t>(most->first.find('\n'), 160));
  }

 private:
  std::map<std::string, std::size_t> reasons_;
  std::size_t total_ = 0;
};

// Works in rounds of a fixed size, and handles their verdicts in order, so that how many copies of an
// adapter share a round changes nothing. The next round is made while the adapter works on this one.
class Search {
 public:
  Search(Subject& subject, Casebook& casebook, const Budget& budget,
         const std::function<void(std::size_t)>& on_progress)
      : subject_(subject), casebook_(casebook), budget_(budget), on_progress_(on_progress) {}

  void run(Report& report) {
    std::optional<std::size_t> sweep_size;
    try {
      sweep(subject_.space(), [&](Trial trial) { offer(std::move(trial), false); });
      sweep_size = offered_;
      // Some stay unmasked, in case a mask is wider than its cause.
      for (Random random(budget_.seed);;) {
        Trial trial = random_trial(subject_.space(), random);
        const bool masked = !random.one_in(4) || trial.options.size() > 1;
        offer(std::move(trial), masked);
      }
    } catch (const Spent&) {
      require_enough_tested();
    } catch (const Interrupted&) {
      report.interrupted = true;
    }
    report.cases += cases_;
    if (!sweep_size || cases_ < *sweep_size)
      report.not_tested.emplace_back("the rest of the sweep of known hazards: the run ended first");
    const auto mention = [&](const Tally& tally, std::string_view what) {
      if (tally.total() > 0)
        report.not_tested.push_back(
            fmt::format("{} cases that {}, such as: {}", tally.total(), what, tally.commonest()));
    };
    mention(refused_, "the writer refused");
    mention(untested_, "could not be expressed");
    if (hidden_ > 0) report.not_tested.push_back(fmt::format("{} cases that are all known cause", hidden_));
    if (casebook_.slow_replies() > 0) {
      report.not_tested.push_back(
          fmt::format("{} cases that timed out once, but not again", casebook_.slow_replies()));
    }
  }

 private:
  struct Spent {};

  void offer(Trial trial, bool masked) {
    constexpr std::size_t kRoundCases = 1024;
    constexpr std::size_t kRoundBytes = std::size_t{4} << 20;
    for (const Row& row : trial.table.rows) next_bytes_ += row[0] ? row[0]->size() : 0;
    if (masked && !casebook_.mask(trial, false)) {
      ++next_hidden_;
    } else {
      next_.push_back(std::move(trial));
    }
    const bool last = ++offered_ >= budget_.cases;
    if (!last && next_.size() + next_hidden_ < kRoundCases && next_bytes_ <= kRoundBytes) return;

    finish_round();
    if (is_out_of_time()) throw Spent{};
    round_ = std::exchange(next_, {});
    next_bytes_ = 0;
    hide(std::exchange(next_hidden_, 0));
    start_round();
    if (!last) return;
    finish_round();
    throw Spent{};
  }

  bool is_out_of_time() const {
    return budget_.time && cases_ > 0 && Clock::now() - started_ > *budget_.time;
  }

  void hide(std::size_t count) {
    hidden_ += count;
    cases_ += count;
  }

  void start_round() {
    // A crash or a hang that is known costs seconds each time, and tells nothing.
    hide(std::erase_if(round_, [&](Trial& trial) { return !casebook_.mask(trial, true); }));
    verdicts_ = std::async(std::launch::async, [this] { return subject_.judge(round_); });
  }

  void finish_round() {
    while (verdicts_.valid()) {
      const std::vector<Verdict> verdicts = verdicts_.get();
      std::size_t done = 0;
      for (; done < round_.size() && verdicts[done].kind != Verdict::Kind::skipped; ++done) {
        take(round_[done], verdicts[done]);
      }
      round_.erase(round_.begin(), round_.begin() + static_cast<std::ptrdiff_t>(done));
      if (!round_.empty()) start_round();
    }
    if (on_progress_) on_progress_(cases_);
  }

  void take(Trial& trial, const Verdict& verdict) {
    ++cases_;
    if (trial.options.empty() && trial.variation == Variation{}) {
      ++plain_cases_;
      plain_tested_ += verdict.kind == Verdict::Kind::passed || verdict.failed() ? 1 : 0;
    }
    if (verdict.kind == Verdict::Kind::refused) refused_.add(verdict.seen.message);
    if (verdict.kind == Verdict::Kind::untested) untested_.add(verdict.seen.message);
    if (!verdict.failed()) return;

    std::vector<Finding>& findings = casebook_.findings();
    const std::size_t before = findings.size();
    casebook_.explain(trial, verdict);
    for (std::size_t i = before; i < findings.size(); ++i) findings[i].found_after = cases_;
    if (on_progress_) on_progress_(cases_);
    if (is_out_of_time()) throw Spent{};
  }

  void require_enough_tested() const {
    constexpr std::size_t kFairSample = 50;
    if (plain_cases_ < kFairSample || plain_tested_ * 4 >= plain_cases_) return;
    const Tally& most = refused_.total() > untested_.total() ? refused_ : untested_;
    throw NothingTested(
        "the adapter refused nearly everything ({} of {} cases with no option varied), most often with: {}{}",
        plain_cases_ - plain_tested_, plain_cases_, most.commonest(), subject_.stderr_tail());
  }

  Subject& subject_;
  Casebook& casebook_;
  const Budget& budget_;
  const std::function<void(std::size_t)>& on_progress_;
  Clock::time_point started_ = Clock::now();
  std::vector<Trial> next_;
  std::size_t next_bytes_ = 0;
  std::size_t next_hidden_ = 0;
  std::vector<Trial> round_;
  // While valid, the subject and the round are another thread's.
  std::future<std::vector<Verdict>> verdicts_;
  std::size_t offered_ = 0;
  std::size_t cases_ = 0;
  std::size_t plain_cases_ = 0;
  std::size_t plain_tested_ = 0;
  std::size_t hidden_ = 0;
  Tally refused_;
  Tally untested_;
};

}  // namespace

void require_working(Subject& subject) {
  const Space& space = subject.space();
  Verdict verdict;
  for (const std::size_t size : {1, 2}) {
    verdict = subject.judge_one({space.properties[0], {}, plain_table(size, size, space.dialect({}))});
    if (verdict.kind == Verdict::Kind::passed || (verdict.failed() && verdict.outcome == Outcome::silent))
      return;
    if (verdict.failed() && verdict.second && !verdict.fatal()) return;  // In a diff, one of the two works.
  }
  const std::string message =
      verdict.seen.message + (verdict.fatal() && verdict.second ? verdict.second->message : "");
  if (verdict.kind == Verdict::Kind::untested)
    throw NothingTested("nothing can be tested: {}{}", message, subject.stderr_tail());
  throw NothingTested("even on a table of plain letters, the {} {}{}{}",
                      verdict.seen.file ? "reader" : "writer", verdict.fatal() ? "" : "refused: ", message,
                      subject.stderr_tail());
}

void search(Subject& subject, Casebook& casebook, const Budget& budget, Report& report,
            const std::function<void(std::size_t)>& on_progress) {
  report.not_tested = {};
  Search(subject, casebook, budget, on_progress).run(report);
  const std::vector<std::string> gaps = subject.gaps();
  report.not_tested.insert(report.not_tested.begin(), gaps.begin(), gaps.end());
}

}  // namespace csvtrip
