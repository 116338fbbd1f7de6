#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "check/finding.h"
#include "check/oracle.h"
#include "check/pattern.h"

namespace csvtrip {

// The causes found so far. It explains a failure by them, and adds a cause for what they leave unexplained.
class Casebook {
 public:
  struct Blow {
    std::size_t finding;  // An index into findings().
    std::optional<Position> at;
  };

  explicit Casebook(Subject& subject) : subject_(subject), oracle_(subject), space_(subject.space()) {}

  // Returns each cause that strikes the trial, which was seen to fail. It is left with them all neutralised.
  std::vector<Blow> explain(Trial& trial, const Verdict& failure);

  // Takes a stored example as it stands, with what cured it then: were it shrunk or widened again,
  // a new bug could pass for it. Unset if it no longer fails.
  std::optional<std::size_t> adopt(const Trial& example, Cures cures);

  // Takes what the causes need out of the trial, without running it, so that it can find something new.
  // False if that cannot be done. The sweep is masked of crashes and hangs only, and then narrowly.
  bool mask(Trial& trial, bool only_fatal) const;

  // The first cause that needs a value of the trial's, which is then neutralised. Nothing is run.
  std::optional<Blow> recognise(Trial& trial) const;

  std::vector<Finding>& findings() { return findings_; }

  // Trials that timed out, but not when they were run again.
  std::size_t slow_replies() const { return slow_replies_; }

 private:
  struct Cause {
    Trial example;
    Pattern pattern;
    Pattern mask;  // Wider: it leaves out the cures by option and by kind of character, which another option
                   // can undo.
    Outcome outcome;
    std::size_t finding;
  };

  struct Explanation {
    const Cause* cause;
    Match match;
  };

  std::optional<Explanation> known_cause(Grid& grid, Outcome outcome);
  bool holds_under(const Cause& cause, const Trial& trial, const Match& found);
  const Cause* discover(const Trial& trial, Outcome outcome);
  const Cause& record(const Trial& example, Verdict verdict, Cures cures);
  std::size_t file_finding(Finding finding);
  std::optional<Blow> note_unrepeatable(const Trial& trial, const Verdict& failure);

  Subject& subject_;
  Oracle oracle_;
  const Space& space_;
  std::deque<Cause> causes_;  // Several may share a finding.
  std::vector<Finding> findings_;
  std::size_t slow_replies_ = 0;
};

}  // namespace csvtrip
