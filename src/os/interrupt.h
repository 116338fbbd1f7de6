#pragma once

#include <exception>

namespace csvtrip {

struct Interrupted : std::exception {
  const char* what() const noexcept override { return "interrupted"; }
};

// From now on Ctrl-C or SIGTERM only raises a flag, so that work can end in order.
// A closed pipe becomes an error from write().
void catch_interrupts();

void throw_if_interrupted();

}  // namespace csvtrip
