#include <fmt/format.h>

#include <algorithm>

#include "model/show.h"
#include "report/views.h"
#include "report/wording.h"

namespace csvtrip {
namespace {

// More backticks than the text has in a row, so that it cannot end its own span or block.
std::string fence_for(std::string_view text, std::size_t least) {
  std::string fence(least, '`');
  while (text.find(fence) != std::string_view::npos) fence += '`';
  return fence;
}

// In a code span nothing is markup, a link or a mention.
std::string code(const std::string& text) {
  const std::string fence = fence_for(text, 1);
  return fence.size() == 1 ? fence + text + fence : fmt::format("{0} {1} {0}", fence, text);
}

// A bar ends a table's cell even inside a code span.
std::string table_cell(const std::string& name) {
  std::string cell;
  for (const char c : code(show(name))) cell += c == '|' ? "\\|" : std::string(1, c);
  return cell;
}

std::string matrix_table(const Report& report) {
  const std::vector<std::string> readers = side_of(report, &Pair::reader);
  std::string text = "| writer \\ reader |";
  std::string rule = "|---|";
  for (const std::string& reader : readers) {
    text += " " + table_cell(reader) + " |";
    rule += "--:|";
  }
  text += '\n' + rule;
  for (const Pair& pair : report.pairs) {
    if (pair.reader == readers.front()) text += "\n| " + table_cell(pair.writer) + " |";
    const Heat heat = heat_of(pair);
    text += heat == Heat::untested
                ? " – |"
                : fmt::format(" {1}{0}{1} |", pair.findings.size(), heat == Heat::silent ? "**" : "");
  }
  return text + "\n\nFindings for each pair. Bold: silent loss with no option varied. –: not tested.\n\n";
}

}  // namespace

std::string markdown_view(const Report& report) {
  std::string text = fmt::format("## csvtrip {}\n\n{}\n\n", code(title_of(report)), summary_of(report));
  if (const std::string reading = reading_of(report); !reading.empty()) text += code(reading) + "\n\n";
  if (report.gate) text += tally_of(*report.gate) + "\n\n";
  if (!report.pairs.empty()) text += matrix_table(report);
  std::string known;
  for (const Finding& finding : report.findings) {
    if (finding.known && !finding.hits) {
      known += "- " + code(show(finding.id)) +
               (finding.reason.empty() ? "" : ": " + code(show(finding.reason))) + '\n';
      continue;
    }
    std::string block = show(finding.title) + '\n';
    for (const Detail& detail : details_of(finding, report))
      block += fmt::format("  {:<11}{}\n", detail.label, detail.text());
    text += fmt::format("### {0}: {1}\n\n{2}text\n{3}{2}\n\n",
                        finding.known ? "Known"
                        : finding.was ? "Changed"
                                      : "New",
                        code(show(finding.id)), fence_for(block, 3), block);
  }
  if (report.new_findings() > 0)
    text += "⏎ is LF, ␍ is CR, and ⟨…⟩ is an invisible character or a long run.\n\n";
  if (!report.stale.empty()) text += "### Stale: these no longer fail\n\n";
  for (const std::string& id : report.stale)
    text += "- " + code(show(id)) + (&id == &report.stale.back() ? "\n\n" : "\n");
  for (const std::string& advice : advice_of(report)) text += code(advice) + "\n\n";
  if (!known.empty()) text += "### Known\n\n" + known + '\n';
  if (!report.not_tested.empty()) text += "### Not tested\n\n";
  for (const std::string& gap : report.not_tested) text += "- " + code(show(gap)) + '\n';
  return text;
}

}  // namespace csvtrip
