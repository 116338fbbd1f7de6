#include <algorithm>

#include "check/batch.h"
#include "check/spelling.h"
#include "check/subject.h"
#include "os/error.h"

namespace csvtrip {
namespace {

// Both readers are given the first's file: the one that is on disk before an upgrade.
class Difference : public Subject {
 public:
  Difference(Implementation& first, Implementation& second, const Wishes& wishes)
      : first_(first),
        second_(second),
        pairing_(first.capabilities(), second.capabilities(), wishes,
                 first.capabilities().can_write && second.capabilities().can_write),
        space_(pairing_.space()) {
    const auto both = [&](bool Capabilities::* can) {
      return first.capabilities().*can && second.capabilities().*can;
    };
    if (both(&Capabilities::can_write)) space_.properties.push_back(Property::write);
    if (both(&Capabilities::can_read)) space_.properties.push_back(Property::read);
    if (both(&Capabilities::can_chunks)) space_.properties.push_back(Property::chunks);
    if (both(&Capabilities::can_range)) space_.properties.push_back(Property::range);
    if (space_.properties.empty())
      throw Error("one only writes and the other only reads: use check --reader");
  }

  const Space& space() const override { return space_; }

  std::vector<Verdict> judge(std::span<const Trial> trials) override {
    std::vector<Verdict> verdicts(trials.size());
    std::vector<Pairing::Told> told(trials.size());
    std::vector<std::size_t> open;
    for (std::size_t i = 0; i < trials.size(); ++i) {
      auto options = pairing_.tell(trials[i]);
      if (options && space_.has(trials[i].property)) {
        told[i] = *std::move(options);
        open.push_back(i);
      } else {
        verdicts[i].kind = Verdict::Kind::untested;
        verdicts[i].seen.message = options ? "one of the two cannot do that" : options.error();
      }
    }
    const auto ask_both = [&](auto wanted, auto add_request) {
      Batch to_first;
      Batch to_second;
      for (const std::size_t i : open) {
        if (!wanted(i)) continue;
        add_request(to_first, i, told[i].lead);
        add_request(to_second, i, told[i].follower);
      }
      auto firsts = to_first.send_to(first_);
      auto seconds = to_second.send_to(second_);
      for (std::size_t n = 0; n < firsts.size(); ++n) {
        compare(std::move(firsts[n].second), std::move(seconds[n].second), verdicts[firsts[n].first]);
      }
    };
    const auto writes = [&](std::size_t i) { return trials[i].property == Property::write; };
    const auto whole = [&](std::size_t i, const Settings& options) {
      return Request::read(options, trials[i].table.columns.size(), verdicts[i].seen.file.value());
    };

    for (const std::size_t i : open) verdicts[i].property = writes(i) ? Property::write : Property::read;
    ask_both(writes, [&](Batch& batch, std::size_t i, const Settings& options) {
      batch.add(i, Request::write(options, trials[i].table));
    });
    std::erase_if(open, writes);
    provide_files(trials, told, open, verdicts);
    ask_both([&](std::size_t i) { return verdicts[i].seen.file.has_value(); },
             [&](Batch& batch, std::size_t i, const Settings& options) { batch.add(i, whole(i, options)); });
    ask_both(
        [&](std::size_t i) {
          return verdicts[i].kind == Verdict::Kind::passed && trials[i].property != Property::read;
        },
        [&](Batch& batch, std::size_t i, const Settings& options) {
          verdicts[i].property = trials[i].property;
          batch.add_in_pieces(i, whole(i, options), trials[i].property, trials[i].variation.pieces);
        });
    skip_after_fatal(verdicts);
    return verdicts;
  }

  Side blame(const Trial& trial, const Verdict& /*failure*/) override {
    return trial.property == Property::write ? Side::writer : Side::reader;
  }

  std::vector<std::string> gaps() const override {
    std::vector<std::string> gaps = pairing_.gaps();
    if (!space_.has(Property::write)) gaps.emplace_back("writing");
    gaps.emplace_back(space_.has(Property::read) ? "reading files other than the first's and the reference's"
                                                 : "reading");
    return gaps;
  }

  void hurry(bool on) override {
    first_.hurry(on);
    second_.hurry(on);
  }

  std::string stderr_tail() const override { return first_.stderr_tail() + second_.stderr_tail(); }

 private:
  // A trial with a spelling, or with no first writer, reads the reference's file.
  void provide_files(std::span<const Trial> trials, const std::vector<Pairing::Told>& told,
                     const std::vector<std::size_t>& open, std::vector<Verdict>& verdicts) {
    Batch writes;
    for (const std::size_t i : open) {
      const Trial& trial = trials[i];
      verdicts[i] = {.kind = Verdict::Kind::refused,
                     .property = Property::read,
                     .seen = {.message = "there is no file to read"}};
      if (first_.capabilities().can_write && trial.variation.quoted == Quoted::none &&
          trial.variation.last_line_end) {
        writes.add(i, Request::write(told[i].lead, trial.table));
      } else {
        verdicts[i].seen.file = spell(space_.dialect(trial.options), trial.table, trial.variation);
      }
    }
    for (auto& [i, reply] : writes.send_to(first_)) {
      if (reply.done()) verdicts[i].seen.file = std::move(reply.file);
      if (reply.kind == Reply::Kind::skipped) verdicts[i].kind = Verdict::Kind::skipped;
    }
  }

  // Two refusals agree, whatever their words.
  static void compare(Reply first, Reply second, Verdict& verdict) {
    const auto either = [&](Reply::Kind kind) { return first.kind == kind || second.kind == kind; };
    const bool same = first.kind == second.kind && first.file == second.file && first.rows == second.rows &&
                      (!first.columns || !second.columns || first.columns == second.columns);
    verdict.outcome = std::max(outcome_of(first), outcome_of(second));
    if (either(Reply::Kind::skipped) && !is_fatal(verdict.outcome)) {
      verdict.kind = Verdict::Kind::skipped;
    } else if (either(Reply::Kind::unsupported)) {
      verdict.kind = Verdict::Kind::untested;
    } else if (same && !first.fatal()) {
      verdict.kind = first.done() ? Verdict::Kind::passed : Verdict::Kind::refused;
    } else {
      verdict.kind = Verdict::Kind::failed;
    }
    const auto observe = [&, file = verdict.seen.file](Reply& reply) -> Observation {
      if (!reply.done()) return {.file = file, .message = std::move(reply.message)};
      if (verdict.property == Property::write) return {.file = std::move(reply.file)};
      return {.file = file, .names = std::move(reply.columns), .rows = std::move(reply.rows)};
    };
    verdict.seen = observe(first);
    verdict.second = observe(second);
    if (!verdict.failed() && first.done()) verdict.seen.message = verdict.second->message;
  }

  Implementation& first_;
  Implementation& second_;
  Pairing pairing_;
  Space space_;
};

}  // namespace

std::unique_ptr<Subject> difference_between(Implementation& first, Implementation& second,
                                            const Wishes& wishes) {
  return std::make_unique<Difference>(first, second, wishes);
}

}  // namespace csvtrip
