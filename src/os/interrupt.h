#pragma once

#include <chrono>
#include <exception>

namespace csvtrip {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

struct Interrupted : std::exception {
  const char* what() const noexcept override { return "interrupted"; }
};

// The run's own time is up, which is an orderly end.
struct OutOfTime : Interrupted {};

// From now on Ctrl-C or SIGTERM only raises a flag, so that work can end in order.
// A closed pipe becomes an error from write().
void catch_interrupts();

void throw_if_interrupted();

struct Deadline {
  static Deadline after(Seconds time) { return {Clock::now() + std::chrono::ceil<Clock::duration>(time)}; }

  // Throws Interrupted or OutOfTime.
  void check() const {
    throw_if_interrupted();
    if (Clock::now() > at) throw OutOfTime();
  }

  Clock::time_point at = Clock::time_point::max();
};

}  // namespace csvtrip
