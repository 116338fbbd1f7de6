#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

#include "model/case.h"

// What every fuzz target needs: its input as bytes, and one way to fail.
namespace csvtrip {

inline std::string_view fuzz_input(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

struct Evidence {
  std::string_view label;
  std::string shown;  // From show.h, so that it is safe on a terminal.
};

// Prints "Assertion failure: PROPERTY", by which ClusterFuzz tells bugs apart, then the evidence, and aborts.
[[noreturn]] void fail_property(std::string_view property, const Settings& options,
                                std::initializer_list<Evidence> evidence);

}  // namespace csvtrip
