#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "model/verdict.h"

namespace csvtrip {

// The changes to an example that cure it, by the names that triage/probes.cpp gives them.
using Cures = std::set<std::string, std::less<>>;

// One case that shows a bug.
struct Example {
  Case input;  // With the pinned options among its own, so that it replays alone.
  Verdict verdict = {};
  bool header = false;  // Whether its file has one.
  Side side = Side::unknown;
  std::optional<Cures> cures = std::nullopt;     // Unset if it was not shrunk.
  std::optional<Case> neighbour = std::nullopt;  // At a threshold: the case one step short, which passes.
  std::vector<Case> earlier = {};                // If it fails only after other cases: those.
  std::optional<Settings> reader_was_given = std::nullopt;  // If it was told another's dialect.
};

// How likely a user is to meet a finding.
enum class Tier : std::uint8_t {
  by_default,  // With no option set.
  option,      // With options that people use.
  asked,       // An option did what it says, as trim does.
  rare,        // With options that clash, or that nobody uses.
};
inline constexpr std::array<std::string_view, 4> kTierNames{"default", "option", "asked", "rare"};

inline std::string_view name_of(Tier tier) { return kTierNames[static_cast<std::size_t>(tier)]; }

// Where a bug strikes in the user's own data.
struct Hits {
  struct Place {
    std::size_t line;
    std::optional<std::size_t> column;  // From 1.
  };

  // Counts a row.
  void add(Place place) {
    constexpr std::size_t kPlacesShown = 5;
    ++rows;
    first.insert(std::ranges::upper_bound(first, place.line, {}, &Place::line), place);
    if (first.size() > kPlacesShown) first.pop_back();
  }

  std::size_t rows = 0;
  std::vector<Place> first;
  std::map<std::size_t, std::string> columns = {};  // Under inference: all that change, from 1, by name.
};

// The data that a bug strikes, in a word or two.
struct Gist {
  std::string words = {};
  bool is_everyday = true;  // As a quote or a boolean is, and a year BC is not.
};

// A program that shows a finding without csvtrip.
struct Reproduction {
  struct Script {
    std::string text;
    std::string language;
    std::string path = {};  // Empty unless the user keeps it.
  };
  std::vector<Script> scripts;           // A hand-off has the writer's, and then the reader's.
  std::string run = {};                  // For a shell.
  std::string output = {};               // What it expected, and what it got.
  std::vector<std::string> remedy = {};  // The calls under the remedy, in the libraries' own syntax.
};

// One bug, or one difference from the baseline.
struct Finding {
  const Example& first() const { return examples.front(); }

  std::string id = {};  // A label for people. Nothing parses it.
  std::string title = {};
  std::string needs = {};
  std::vector<Example> examples = {};  // At least one.
  Tier tier = Tier::by_default;
  std::size_t rarity = 0;  // Of its trigger in real data. It only orders the report.
  std::optional<SideOptions> remedy = std::nullopt;
  std::string reason = {};  // The baseline's.
  bool known = false;
  std::optional<Verdict> was = std::nullopt;  // What the baseline accepts for the first example's case.
  std::size_t found_after = 0;                // Cases.
  std::optional<Hits> hits = std::nullopt;
  bool is_handoff = false;  // Each side was sent its own options only.
  std::optional<Reproduction> reproduction = std::nullopt;
  std::string replay_command = {};
  std::vector<std::pair<std::string, Outcome>> releases = {};  // In a replay on several.

  // In a matrix: what tells it from other pairs' findings, who is at fault, and the pair whose example this
  // is.
  std::string cause = {};
  Gist gist = {};
  std::string culprit = {};
  std::string writer = {};
  std::string reader = {};
};

}  // namespace csvtrip
