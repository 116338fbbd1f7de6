#include "gate/baseline.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "gate/packed_results.h"
#include "json/capabilities_json.h"
#include "json/finding_json.h"
#include "os/error.h"

namespace csvtrip {
namespace {

std::string block(std::string_view brackets, const std::vector<std::string>& lines, std::size_t indent) {
  if (lines.empty()) return std::string(brackets);
  const std::string margin = "\n" + std::string(indent, ' ');
  return fmt::format("{}{}  {}{}{}", brackets[0], margin, fmt::join(lines, "," + margin + "  "), margin,
                     brackets[1]);
}

// In an example, an invisible character is the point. A reason is the user's own text.
std::string line_of(const Json& value, bool ascii = true) {
  return value.dump(-1, ' ', ascii, Json::error_handler_t::replace);
}

std::string entry_of(const Finding& finding) {
  const Json entry = finding_to_json(finding, Document::baseline);
  std::vector<std::string> lines;
  for (const auto& [key, value] : entry.items()) {
    std::vector<std::string> examples;
    for (const Json& example : key == "more_examples" ? value : Json()) examples.push_back(line_of(example));
    const bool is_prose = key == "reason" || key == "title" || key == "needs";
    lines.push_back(fmt::format("\"{}\": {}", key,
                                examples.empty() ? line_of(value, !is_prose) : block("[]", examples, 6)));
  }
  return block("{}", lines, 4);
}

}  // namespace

Baseline parse_baseline(std::string_view text) {
  const Json document = parse_json(text);
  require_format(document, kBaselineFormat, "baseline");
  Baseline baseline{document["format"], findings_from_json(array_member(document, "findings"))};
  if (baseline.format == 1) return baseline;

  for (const Json& declared : array_member(document, "capabilities"))
    baseline.capabilities.push_back(capabilities_from_json(declared));
  for (const Json& family : array_member(document, "results")) {
    const std::string name = string_member(family, "family");
    try {
      const FamilyResults results{string_member(family, "digest"),
                                  unpack_results(string_member(family, "results"))};
      if (member(family, "cases") != results.results.size()) throw Error("they are not as many as its cases");
      if (!baseline.families.emplace(name, results).second) throw Error("they stand twice");
    } catch (const Error& error) {
      throw Error("the results of \"{}\" are damaged: {}", excerpt(name), error.what());
    }
  }
  return baseline;
}

std::string format_baseline(const Baseline& baseline) {
  std::multimap<std::string_view, const Finding*> by_id;
  for (const Finding& finding : baseline.findings) by_id.emplace(finding.id, &finding);
  std::vector<std::string> findings;
  for (const auto& [id, finding] : by_id) findings.push_back(entry_of(*finding));
  std::vector<std::string> capabilities;
  for (const Capabilities& declared : baseline.capabilities) {
    Json json = capabilities_to_json(declared);
    json.erase("version");  // A release that behaves the same must not change the file.
    capabilities.push_back(line_of(json));
  }
  std::vector<std::string> families;
  for (const auto& [name, family] : baseline.families) {
    families.push_back(line_of({{"family", name},
                                {"digest", family.digest},
                                {"cases", family.results.size()},
                                {"results", pack_results(family.results)}}));
  }
  return block("{}",
               {fmt::format("\"format\": {}", kBaselineFormat), "\"findings\": " + block("[]", findings, 2),
                "\"capabilities\": " + block("[]", capabilities, 2),
                "\"results\": " + block("[]", families, 2)},
               0) +
         '\n';
}

}  // namespace csvtrip
