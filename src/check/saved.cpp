#include "check/saved.h"

#include <fmt/format.h>

#include <algorithm>

#include "json/json.h"
#include "os/error.h"

namespace csvtrip {
namespace {

template <class Enum, std::size_t Size>
Enum named(const std::string& name, const std::array<std::string_view, Size>& names) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end())
    throw Error("\"{}\" is unknown. {}", excerpt(name), did_you_mean(name, {names.begin(), names.end()}));
  return static_cast<Enum>(found - names.begin());
}

Trial trial_from_json(const Json& json) {
  Case input = case_from_json(json);
  if (const auto options = options_from(input.options); !options) throw Error("{}", options.error().message);
  Trial trial{Property::roundtrip, std::move(input.options), std::move(input.table)};
  if (json.contains("property"))
    trial.property = named<Property>(string_member(json, "property"), kPropertyNames);
  if (json.contains("quoted"))
    trial.variation.quoted = named<Quoted>(string_member(json, "quoted"), kQuotedNames);
  trial.variation.last_line_end = json.value("last_line_end", Json(true)) != false;
  if (trial.property != Property::chunks && trial.property != Property::range) return trial;
  for (const Json& size : array_member(json, "pieces")) {
    if (!size.is_number_unsigned() || size == 0) throw Error("\"pieces\" must hold sizes of 1 or more");
    trial.variation.pieces.push_back(size.get<std::size_t>());
  }
  if (trial.variation.pieces.empty()) throw Error("\"pieces\" is empty");
  return trial;
}

SavedTrial saved_from_json(const Json& json) {
  const auto text = [&](std::string_view key) { return json.contains(key) ? string_member(json, key) : ""; };
  SavedTrial saved{trial_from_json(json), text("id"), text("reason")};
  if (json.contains("cured_by")) {
    const std::vector<std::string> cures = names_from_json(json["cured_by"]);
    saved.cures.emplace(cures.begin(), cures.end());
  }
  return saved;
}

std::vector<SavedTrial> entries_of(const Json& entries) {
  std::vector<SavedTrial> saved;
  for (const Json& entry : entries) {
    try {
      saved.push_back(saved_from_json(entry));
    } catch (const Error& error) {
      throw Error("entry {}: {}", saved.size() + 1, error.what());
    }
  }
  return saved;
}

}  // namespace

void put_trial(const Trial& trial, Json& object) {
  object.update(case_to_json({trial.options, trial.table}));
  const Variation& variation = trial.variation;
  if (variation.quoted != Quoted::none)
    object["quoted"] = kQuotedNames[static_cast<std::size_t>(variation.quoted)];
  if (!variation.last_line_end) object["last_line_end"] = false;
  if (!variation.pieces.empty()) object["pieces"] = variation.pieces;
}

std::vector<SavedTrial> parse_baseline(std::string_view text) {
  const Json document = parse_json(text);
  require_format(document, kBaselineFormat, "baseline");
  return entries_of(array_member(document, "findings"));
}

std::vector<SavedTrial> parse_saved_trials(std::string_view text) {
  const Json document = parse_json(text);
  if (document.contains("format")) require_format(document, kReportFormat, "file");
  if (document.contains("findings")) return entries_of(array_member(document, "findings"));
  return document.is_array() ? entries_of(document) : std::vector{saved_from_json(document)};
}

std::string format_baseline(std::vector<Finding> findings) {
  std::ranges::sort(findings, {}, &Finding::id);
  std::vector<std::string> entries;
  for (const Finding& finding : findings) {
    Json entry{
        {"id", finding.id}, {"reason", finding.reason}, {"property", name_of(finding.example.property)}};
    put_trial(finding.example, entry);
    if (finding.cures) entry["cured_by"] = names_to_json({finding.cures->begin(), finding.cures->end()});
    std::vector<std::string> lines;
    for (const auto& [key, value] : entry.items()) {
      // In an example, an invisible character is the point. A reason is the user's own text.
      lines.push_back(fmt::format("      \"{}\": {}", key, value.dump(-1, ' ', key != "reason")));
    }
    entries.push_back(fmt::format("\n    {{\n{}\n    }}", fmt::join(lines, ",\n")));
  }
  return fmt::format("{{\n  \"format\": {},\n  \"findings\": [{}\n  ]\n}}\n", kBaselineFormat,
                     fmt::join(entries, ","));
}

}  // namespace csvtrip
