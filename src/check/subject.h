#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "adapter/implementation.h"
#include "check/pairing.h"
#include "check/space.h"
#include "check/trial.h"

namespace csvtrip {

enum class Side : std::uint8_t { unknown, writer, reader, both };
inline constexpr std::array<std::string_view, 4> kSideNames{"unknown", "writer", "reader", "both"};

// What is under test: the search knows nothing else of implementations.
class Subject {
 public:
  virtual ~Subject() = default;

  virtual const Space& space() const = 0;

  // One verdict a trial. Those after the first crash or timeout are skipped.
  virtual std::vector<Verdict> judge(std::span<const Trial> trials) = 0;

  virtual Side blame(const Trial& trial, const Verdict& failure) = 0;

  // What cannot be tested, as phrases.
  virtual std::vector<std::string> gaps() const = 0;

  virtual void hurry(bool on) = 0;
  virtual std::string stderr_tail() const = 0;

  Verdict judge_one(const Trial& trial) { return std::move(judge({&trial, 1}).front()); }
};

// The implementations must outlive the subject.

// The reference stands in for the half that the implementation lacks.
std::unique_ptr<Subject> round_trip_through(Implementation& implementation, const Wishes& wishes);

std::unique_ptr<Subject> round_trip_between(Implementation& writer, Implementation& reader,
                                            const Wishes& wishes, bool every_property);

std::unique_ptr<Subject> difference_between(Implementation& first, Implementation& second,
                                            const Wishes& wishes);

}  // namespace csvtrip
