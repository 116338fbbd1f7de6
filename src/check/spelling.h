#pragma once

#include <optional>
#include <string>

#include "check/trial.h"

namespace csvtrip {

// The reference's file for the table, varied. Unset if the reference refuses the dialect or the table.
std::optional<std::string> spell(const Options& options, const Table& table, const Variation& variation = {});

inline bool doubles_quotes(const Options& options) {
  return !options.escape || options.escape == options.quote;
}

}  // namespace csvtrip
