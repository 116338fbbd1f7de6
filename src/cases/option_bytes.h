#pragma once

#include <string>
#include <string_view>

#include "case.h"

// The tail of a fuzz input holds its options, so that mutating the data leaves them alone.
// Users keep corpora: what any bytes decode to is frozen. See docs/fuzzing.md.
namespace csvtrip {

// Removes the options from the end of `bytes`.
Settings take_options(std::string_view& bytes);

// As options_from(take_options(bytes)) where that succeeds, without an allocation for each option.
Options take_standard_options(std::string_view& bytes);

std::string encode_options(const Settings& options);

}  // namespace csvtrip
