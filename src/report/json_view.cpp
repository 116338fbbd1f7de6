#include <cmath>

#include "check/saved.h"
#include "json/json.h"
#include "report/views.h"

namespace csvtrip {
namespace {

void put_observation(const Observation& seen, Json& object) {
  object["file"] = seen.file ? bytes_to_json(*seen.file) : Json();
  object["read"] = seen.rows ? rows_to_json(*seen.rows) : Json();
  if (seen.names) object["read_columns"] = row_to_json(*seen.names);
  if (!seen.message.empty()) object["error"] = seen.message;
}

Json finding_to_json(const Finding& finding) {
  Json object{{"id", finding.id},
              {"property", name_of(finding.example.property)},
              {"outcome", name_of(finding.verdict.outcome)},
              {"known", finding.known}};
  put_trial(finding.example, object);
  put_observation(finding.verdict.seen, object);
  if (finding.verdict.second) put_observation(*finding.verdict.second, object["second"]);
  object["side"] = kSideNames[static_cast<std::size_t>(finding.side)];
  object["needs"] = finding.needs;
  if (finding.cures) object["cured_by"] = *finding.cures;
  if (finding.found_after > 0) object["found_after"] = finding.found_after;
  if (finding.known) object["reason"] = finding.reason;
  if (!finding.culprit.empty())
    object.update({{"culprit", finding.culprit}, {"writer", finding.writer}, {"reader", finding.reader}});
  if (finding.hits) {
    Json& hits = object["hits"] = {{"rows", finding.hits->rows}, {"first", Json::array()}};
    for (const auto& [line, column] : finding.hits->first) {
      hits["first"].push_back({{"line", line}, {"column", column ? Json(*column) : Json()}});
    }
  }
  return object;
}

Json findings_to_json(const std::vector<Finding>& findings) {
  Json array = Json::array();
  for (const Finding& finding : findings) array.push_back(finding_to_json(finding));
  return array;
}

}  // namespace

std::string json_view(const Report& report) {
  Json json{{"format", kReportFormat},
            {"command", report.command},
            {"implementations", report.implementations},
            {"versions", report.versions},
            {"seed", report.seed ? Json(*report.seed) : Json()},
            {"cases", report.cases},
            {"seconds", std::round(report.seconds * 1000) / 1000},
            {"interrupted", report.interrupted},
            {"stale", report.stale},
            {"not_tested", report.not_tested},
            {"findings", findings_to_json(report.findings)}};
  for (const Pair& pair : report.pairs) {
    json["pairs"].push_back({{"writer", pair.writer},
                             {"reader", pair.reader},
                             {"untested", pair.untested.empty() ? Json() : Json(pair.untested)},
                             {"options", settings_to_json(pair.pinned)},
                             {"cases", pair.cases},
                             {"findings", findings_to_json(pair.findings)}});
  }
  // All ASCII, so that printing it is safe too.
  return json.dump(1, ' ', true, Json::error_handler_t::replace) + '\n';
}

}  // namespace csvtrip
