#include <fmt/format.h>

#include <algorithm>

#include "model/show.h"
#include "report/views.h"
#include "report/wording.h"

namespace csvtrip {
namespace {

class TerminalView {
 public:
  TerminalView(const Report& report, bool colour) : report_(report), colour_(colour) {}

  std::string render() && {
    text_ = paint(kBold, "csvtrip " + title_of(report_)) + "\n\n";
    for (const Finding& finding : report_.findings) add_finding(finding);
    for (const std::string& id : report_.stale)
      text_ += paint(kYellow, "STALE") + "  " + show(id) + "  no longer fails\n";
    if (!text_.ends_with("\n\n")) text_ += '\n';
    if (!report_.pairs.empty()) add_matrix();

    const bool clean = report_.new_findings() == 0 && report_.stale.empty() && !report_.interrupted;
    text_ += paint(clean ? kGreen : kRed, summary_of(report_)) + '\n';
    for (const std::string& advice : advice_of(report_)) text_ += advice + '\n';
    if (!report_.not_tested.empty()) text_ += "Not tested:\n";
    for (const std::string& gap : report_.not_tested) text_ += "  " + show(gap) + '\n';
    return std::move(text_);
  }

 private:
  static constexpr std::string_view kBold = "1", kFaint = "2", kRed = "1;31", kGreen = "1;32",
                                    kYellow = "1;33", kMarked = "7";

  std::string paint(std::string_view style, const std::string& text) const {
    return colour_ && !text.empty() ? fmt::format("\x1B[{}m{}\x1B[0m", style, text) : text;
  }

  void add_finding(const Finding& finding) {
    if (finding.known && !finding.hits) {
      text_ += paint(kFaint, "KNOWN  " + show(finding.id) +
                                 (finding.reason.empty() ? "" : "  " + show(finding.reason))) +
               '\n';
      return;
    }
    text_ += fmt::format("{}  {}  {}\n", finding.known ? "KNOWN" : paint(kRed, "NEW"),
                         paint(kBold, show(finding.id)), headline_of(finding, report_));
    for (const auto& [label, parts, is_value] : details_of(finding, report_)) {
      text_ += "  " + paint(kFaint, fmt::format("{:<11}", label)) + parts[0] + paint(kMarked, parts[1]) +
               parts[2] + '\n';
    }
    text_ += '\n';
  }

  void add_matrix() {
    const std::vector<std::string> readers = side_of(report_, &Pair::reader);
    std::size_t width = std::string_view("writer").size();
    for (const Pair& pair : report_.pairs) width = std::max(width, show(pair.writer).size());
    for (std::size_t i = 0; i < readers.size(); ++i) {
      text_ += fmt::format("{:<{}}", i + 1 == readers.size() ? "writer" : "", width + 3);
      for (std::size_t bar = 0; bar < i; ++bar) text_ += "│   ";
      text_ += "┌ " + show(readers[i]) + (i == 0 ? " reads\n" : "\n");
    }
    constexpr std::array<std::string_view, 5> kStyles{kFaint, kGreen, kYellow, "31", kRed};
    for (const Pair& pair : report_.pairs) {
      if (pair.reader == readers.front()) text_ += fmt::format("{:<{}} ", show(pair.writer), width);
      const Heat heat = heat_of(pair);
      const std::string count = heat == Heat::untested ? "-" : std::to_string(pair.findings.size());
      text_ += paint(kStyles[static_cast<std::size_t>(heat)],
                     fmt::format("{:>3}{}", count, heat == Heat::silent ? '!' : ' '));
      if (pair.reader == readers.back()) text_ += '\n';
    }
    text_ += "Findings for each pair. ! silent loss with no option varied, - not tested.\n\n";
  }

  const Report& report_;
  bool colour_;
  std::string text_;
};

}  // namespace

std::string terminal_view(const Report& report, bool colour) { return TerminalView(report, colour).render(); }

}  // namespace csvtrip
