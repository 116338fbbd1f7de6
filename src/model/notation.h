#pragma once

#include <string_view>

#include "model/traits.h"

namespace csvtrip {

// What a reader that guesses might take the text for. Empty if it looks like nothing but text.
Traits notation_of(std::string_view value);

}  // namespace csvtrip
