#pragma once

#include <string>
#include <vector>

#include "codec/dialect.h"
#include "codec/table.h"

// Values that have cost CSV libraries data, by kind, in the characters of a dialect.
namespace csvtrip {

// The dialect's own characters, and those that any dialect must mind.
std::vector<std::string> special_characters(const Options& dialect);

// Each special character in a value, and the values that vanish. Few enough to try under every option.
std::vector<Field> few_hazards(const Options& dialect);

// Those, and each special character at each end of a value, quoted or not.
std::vector<Field> usual_hazards(const Options& dialect);

// Those, and pairs, rarer characters, and words that pass for something else.
std::vector<Field> all_hazards(const Options& dialect);

}  // namespace csvtrip
