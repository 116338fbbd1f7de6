#include "json/finding_json.h"

#include "json/case_json.h"
#include "os/error.h"

namespace csvtrip {
namespace {

void put_observation(const Observation& seen, Json& object) {
  object["file"] = seen.file ? bytes_to_json(*seen.file) : Json();
  object["read"] = seen.rows ? rows_to_json(*seen.rows) : Json();
  if (seen.names) object["read_columns"] = row_to_json(*seen.names);
  if (!seen.types.empty()) object["read_types"] = types_to_json(seen.types);
  if (!seen.warnings.empty()) object["warnings"] = seen.warnings;
  if (!seen.way.empty()) object["way"] = seen.way;
  if (!seen.message.empty()) object["error"] = seen.message;
}

// The digest is what the gate compares. The rows are for the people who review the file.
void put_accepted_result(const Verdict& verdict, Json& object) {
  constexpr std::size_t kLongest = 400;
  Json read = Json::object();
  if (verdict.seen.names) read["read_columns"] = row_to_json(*verdict.seen.names);
  if (!verdict.seen.types.empty()) read["read_types"] = types_to_json(verdict.seen.types);
  if (verdict.seen.rows) read["read"] = rows_to_json(*verdict.seen.rows);
  if (read.dump().size() <= kLongest) object.update(read);
  object["digest"] = verdict.digest;
}

Json example_to_json(const Example& example, Document document) {
  const Runs runs = document == Document::baseline ? Runs::counted : Runs::spelt_out;
  Json object = case_to_json(example.input, runs);
  object["outcome"] = name_of(example.verdict.outcome);
  if (document == Document::baseline) {
    put_accepted_result(example.verdict, object);
  } else {
    put_observation(example.verdict.seen, object);
    if (example.verdict.second) put_observation(*example.verdict.second, object["second"]);
    if (example.reader_was_given) object["reader_was_given"] = settings_to_json(*example.reader_was_given);
  }
  object["side"] = kSideNames[static_cast<std::size_t>(example.side)];
  if (example.cures) object["cured_by"] = names_to_json({example.cures->begin(), example.cures->end()});
  if (example.neighbour) object["passes"] = case_to_json(*example.neighbour, runs);
  for (const Case& earlier : example.earlier) object["earlier"].push_back(case_to_json(earlier, runs));
  return object;
}

Example example_from_json(const Json& json, RunAllowance& allowance) {
  Example example{case_from_json(json, allowance)};
  Verdict& verdict = example.verdict;
  if (json.contains("outcome")) verdict.outcome = enum_member<Outcome>(json, "outcome", kOutcomeNames);
  if (json.contains("digest")) {
    if (!json["digest"].is_number_unsigned()) throw Error("\"digest\" must be a whole number");
    verdict.digest = json["digest"];
    if (json.contains("read")) verdict.seen.rows = rows_from_json(json["read"]);
    if (json.contains("read_types")) verdict.seen.types = types_from_json(json["read_types"]);
    if (json.contains("read_columns")) verdict.seen.names = row_from_json(json["read_columns"]);
  }
  if (json.contains("side")) example.side = enum_member<Side>(json, "side", kSideNames);
  if (json.contains("cured_by")) {
    const std::vector<std::string> cures = names_from_json(json["cured_by"]);
    example.cures.emplace(cures.begin(), cures.end());
  }
  if (json.contains("passes")) example.neighbour = case_from_json(json["passes"], allowance);
  if (json.contains("earlier")) {
    for (const Json& earlier : array_member(json, "earlier"))
      example.earlier.push_back(case_from_json(earlier, allowance));
  }
  return example;
}

Finding finding_from_json(const Json& json, RunAllowance& allowance) {
  const auto text = [&](std::string_view key) { return json.contains(key) ? string_member(json, key) : ""; };
  Finding finding{.id = text("id"), .title = text("title"), .needs = text("needs"), .reason = text("reason")};
  if (!json.contains("examples")) finding.examples.push_back(example_from_json(json, allowance));
  for (const std::string_view key : {"examples", "more_examples"}) {
    if (!json.contains(key)) continue;
    for (const Json& example : array_member(json, key))
      finding.examples.push_back(example_from_json(example, allowance));
  }
  if (finding.examples.empty()) throw Error("\"examples\" is empty");
  if (json.contains("tier")) finding.tier = enum_member<Tier>(json, "tier", kTierNames);
  if (json.contains("remedy") && !json["remedy"].is_null()) {
    finding.remedy = {settings_from_json(member(json["remedy"], "writer")),
                      settings_from_json(member(json["remedy"], "reader"))};
  }
  finding.is_handoff = json.value("handoff", Json()) == true;
  if (json.contains("was")) finding.was = Verdict{enum_member<Outcome>(json, "was", kOutcomeNames)};
  return finding;
}

void put_run_details(const Finding& finding, Json& object) {
  object["known"] = finding.known;
  if (finding.was) object["was"] = name_of(finding.was->outcome);
  if (finding.found_after > 0) object["found_after"] = finding.found_after;
  if (!finding.culprit.empty())
    object.update({{"culprit", finding.culprit}, {"writer", finding.writer}, {"reader", finding.reader}});
  if (!finding.replay_command.empty()) object["replay"] = finding.replay_command;
  for (const auto& [release, outcome] : finding.releases) object["releases"][release] = name_of(outcome);
  if (const auto& made = finding.reproduction; made && !made->run.empty()) {
    object.update({{"script", made->scripts.back().path}, {"run", made->run}});
    if (made->scripts.size() > 1) object["writer_script"] = made->scripts.front().path;
  }
  if (!finding.hits) return;
  Json& hits = object["hits"] = {{"rows", finding.hits->rows}, {"first", Json::array()}};
  for (const auto& [line, column] : finding.hits->first) {
    hits["first"].push_back({{"line", line}, {"column", column ? Json(*column) : Json()}});
  }
  for (const auto& [column, name] : finding.hits->columns)
    hits["columns"].push_back({{"column", column}, {"name", bytes_to_json(name)}});
}

}  // namespace

Json finding_to_json(const Finding& finding, Document document) {
  Json object{{"id", finding.id}, {"title", finding.title}};
  if (document == Document::baseline || finding.known || !finding.reason.empty())
    object["reason"] = finding.reason;
  object["tier"] = name_of(finding.tier);
  object["needs"] = finding.needs;
  object["remedy"] = finding.remedy ? side_options_to_json(*finding.remedy) : Json();
  if (finding.is_handoff) object["handoff"] = true;
  if (document == Document::report) put_run_details(finding, object);
  for (const Example& example : finding.examples) {
    const Json keys = example_to_json(example, document);
    const bool is_first = &example == &finding.first();
    if (is_first) object.update(keys);
    if (document == Document::report) object["examples"].push_back(keys);
    if (document == Document::baseline && !is_first) object["more_examples"].push_back(keys);
  }
  return object;
}

std::vector<Finding> findings_from_json(const Json& entries) {
  std::vector<Finding> findings;
  RunAllowance allowance;
  for (const Json& entry : entries) {
    try {
      findings.push_back(finding_from_json(entry, allowance));
    } catch (const Error& error) {
      throw Error("entry {}: {}", findings.size() + 1, error.what());
    }
  }
  return findings;
}

std::vector<Finding> parse_saved_cases(std::string_view text, int newest_format) {
  const Json document = parse_json(text);
  if (document.contains("format")) require_format(document, newest_format, "file");
  if (document.contains("findings")) return findings_from_json(array_member(document, "findings"));
  if (document.is_array()) return findings_from_json(document);
  RunAllowance allowance;
  return {finding_from_json(document, allowance)};
}

}  // namespace csvtrip
