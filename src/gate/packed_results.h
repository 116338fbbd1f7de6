#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/verdict.h"

// The results of a family's cases, in order, as a few characters each. docs/ci.md has the notation.
namespace csvtrip {

std::string pack_results(std::span<const CaseResult> results);

// Throws Error.
std::vector<CaseResult> unpack_results(std::string_view text);

}  // namespace csvtrip
