#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "model/report.h"

// What all the views say of a hand-off's settings. As in wording.h, a view only adds its own escaping.
namespace csvtrip {

// Each call to paste, under its heading. A call may have several lines.
std::vector<std::pair<std::string, std::string>> calls_of(const Advice& advice, const std::string& writer,
                                                          const std::string& reader);

// What the settings still lose, in groups under headings.
std::vector<std::pair<std::string, std::vector<const Finding*>>> losses_of(
    const Advice& advice, const std::vector<Finding>& findings);

bool is_handoff_matrix(const Report& report);

// To give the reader the column types counts as a setting, and the null marker is taken to be in no value.
enum class Safety : std::uint8_t { untested, as_it_is, with_settings, loses };
Safety safety_of(const Pair& pair);

struct SafetyFacts {
  const char* name;
  const char* words;
};
SafetyFacts facts_of(Safety safety);

bool loses_everyday_values(const Pair& pair);

// "bool, binary, far years". Empty if the pair is safe.
std::string gist_of_losses(const Pair& pair);

// Its safety and that gist, in words.
std::string verdict_on(const Pair& pair);

}  // namespace csvtrip
