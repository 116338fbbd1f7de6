#pragma once

#include <string>
#include <string_view>

#include "model/case.h"

// The tail of a fuzz input holds its options, so that mutating the data leaves them alone.
// Users keep corpora: what any bytes decode to is frozen. See docs/fuzzing.md.
namespace csvtrip {

// Removes the options from the end of `bytes`.
Settings take_options(std::string_view& bytes);

std::string encode_options(const Settings& options);

}  // namespace csvtrip
