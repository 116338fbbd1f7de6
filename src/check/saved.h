#pragma once

#include <filesystem>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "check/casebook.h"

// Trials that users keep: in a baseline, a report, a file of their own, or a fuzz input.
namespace csvtrip {

struct SavedTrial {
  Trial trial;
  std::string id = {};
  std::string reason = {};
  std::optional<Cures> cures = std::nullopt;  // Unset if csvtrip did not shrink it.
};

// Adds options, columns and rows, and how the file is spelt or cut.
void put_trial(const Trial& trial, nlohmann::ordered_json& object);

inline constexpr int kBaselineFormat = 1;
inline constexpr int kReportFormat = 1;

// These throw Error, naming the entry that is wrong.
std::vector<SavedTrial> parse_baseline(std::string_view text);
std::vector<SavedTrial> parse_saved_trials(std::string_view text);

// Sorted by ID, with one line a key, so that a change is easy to review.
std::string format_baseline(std::vector<Finding> findings);

// Replays the entry into the casebook. Returns its findings: none if it no longer fails.
std::vector<std::size_t> replay(const SavedTrial& saved, Subject& subject, Casebook& casebook);

// Replays a baseline, marks its causes as known, and returns the IDs of the entries that no longer fail.
std::vector<std::string> accept_baseline(const std::vector<SavedTrial>& baseline, Subject& subject,
                                         Casebook& casebook);

// Without the options that the subject has anyway.
Trial as_varied(Trial trial, const Space& space);

}  // namespace csvtrip
