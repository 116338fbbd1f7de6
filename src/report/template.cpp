#include "report/template.h"

#include <fmt/format.h>

#include <kainjow/mustache.hpp>

#include "model/show.h"
#include "report/wording.h"

namespace csvtrip {
namespace {

using Data = kainjow::mustache::data;
using Object = kainjow::mustache::object;

template <class Items, class Convert>
Data list_of(const Items& items, Convert convert) {
  Data list(Data::type::list);
  for (const auto& item : items) list.push_back(convert(item));
  return list;
}

Data texts(const std::vector<std::string>& items) {
  return list_of(items, [](const std::string& item) { return Object{{"text", show(item)}}; });
}

Data findings_data(const std::vector<Finding>& findings, const Report& report) {
  const auto detail_data = [](const Detail& detail) {
    return Object{{"label", detail.label},      {"padded_label", fmt::format("{:<11}", detail.label)},
                  {"head", detail.parts[0]},    {"marked", detail.parts[1]},
                  {"tail", detail.parts[2]},    {"has_mark", !detail.parts[1].empty()},
                  {"is_value", detail.is_value}};
  };
  return list_of(findings, [&](const Finding& finding) {
    return Object{{"id", show(finding.id)},
                  {"culprit", show(finding.culprit)},
                  {"has_culprit", !finding.culprit.empty()},
                  {"known", finding.known},
                  {"reason", show(finding.reason)},
                  {"outcome", std::string(name_of(finding.first().verdict.outcome))},
                  {"headline", show(finding.title)},
                  {"details", list_of(details_of(finding, report), detail_data)}};
  });
}

Data pair_data(const Pair& pair, const Report& report) {
  constexpr std::array kHeatNames{"untested", "clean", "loud", "optional", "silent"};
  const Heat heat = heat_of(pair);
  return Object{{"number", std::to_string(&pair - report.pairs.data())},
                {"writer", show(pair.writer)},
                {"reader", show(pair.reader)},
                {"heat", kHeatNames[static_cast<std::size_t>(heat)]},
                {"count", heat == Heat::untested ? "–" : std::to_string(pair.findings.size())},
                {"note", pair.untested.empty() ? fmt::format("{} cases, starting from {}.", pair.cases,
                                                             show_options(pair.pinned))
                                               : "Not tested: " + show(pair.untested)},
                {"starts_row", pair.reader == report.pairs.front().reader},
                {"ends_row", pair.reader == report.pairs.back().reader},
                {"findings", findings_data(pair.findings, report)}};
}

}  // namespace

std::string render_template(const std::string& text, const Report& report) {
  const std::size_t known = report.findings.size() - report.new_findings();
  const std::string reading = reading_of(report);
  const Object data{
      {"title", title_of(report)},
      {"summary", summary_of(report) + (reading.empty() ? "" : " " + reading) +
                      (report.gate ? " " + tally_of(*report.gate) : "")},
      {"seconds", fmt::format("{:.3f}", report.seconds)},
      {"tests", std::to_string(report.findings.size() + report.stale.size() + 1)},
      {"failures", std::to_string(report.new_findings() + report.stale.size())},
      {"skipped", std::to_string(known)},
      {"errors", report.interrupted ? "1" : "0"},
      {"interrupted", report.interrupted},
      {"findings", findings_data(report.findings, report)},
      {"stale", texts(report.stale)},
      {"advice",
       list_of(advice_of(report), [](const std::string& advice) { return Object{{"text", advice}}; })},
      {"has_gaps", !report.not_tested.empty()},
      {"not_tested", texts(report.not_tested)},
      {"is_matrix", !report.pairs.empty()},
      {"readers", texts(side_of(report, &Pair::reader))},
      {"pairs", list_of(report.pairs, [&](const Pair& pair) { return pair_data(pair, report); })},
  };
  return kainjow::mustache::mustache(text).render(data);
}

}  // namespace csvtrip
