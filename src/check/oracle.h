#pragma once

#include <cstddef>
#include <unordered_map>

#include "check/subject.h"

namespace csvtrip {

// Whether a trial fails, remembered: shrinking and probing ask the same things again and again.
class Oracle {
 public:
  struct Answer {
    Verdict::Kind kind;
    Property property;
    Outcome outcome;
    Variation variation;  // Under which it failed.
    bool writer_added_quotes;

    bool failed() const { return kind == Verdict::Kind::failed; }
    bool passed() const { return kind == Verdict::Kind::passed; }
    bool fatal() const { return failed() && is_fatal(outcome); }
  };

  explicit Oracle(Subject& subject) : subject_(subject) {}

  const Space& space() const { return subject_.space(); }

  // Changing a table moves its bytes, so a trial that cuts the file is tried with other cuts too.
  Answer test(const Trial& trial);

 private:
  Answer ask(Trial trial);

  Subject& subject_;
  std::unordered_map<std::size_t, Answer> answers_;
};

}  // namespace csvtrip
