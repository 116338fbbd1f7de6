#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "model/show.h"
#include "os/terminal.h"
#include "report/handoff_wording.h"
#include "report/views.h"
#include "report/wording.h"

namespace csvtrip {
namespace {

class TerminalView {
 public:
  TerminalView(const Report& report, bool colour, bool shows_all)
      : report_(report), colour_(colour), shows_all_(shows_all) {}

  std::string render() && {
    text_ = paint(kBold, "csvtrip " + title_of(report_)) + "\n\n";
    for (const Finding& finding : report_.findings) {
      if (!is_folded(finding) && (shows_all_ || !is_handoff_matrix(report_))) add_finding(finding);
    }
    add_folded(Tier::asked, "where an option did what it says");
    add_folded(Tier::rare, "under options that clash or that nobody uses");
    for (const std::string& id : report_.stale)
      text_ += paint(kYellow, "STALE") + "  " + show(id) + "  no longer fails\n";
    if (!text_.ends_with("\n\n")) text_ += '\n';
    if (is_handoff_matrix(report_)) {
      add_handoffs();
    } else if (!report_.pairs.empty()) {
      add_matrix();
    }

    const bool clean = !report_.fails() && !report_.interrupted;
    text_ += paint(clean ? kGreen : kRed, summary_of(report_)) + '\n';
    if (const std::string reading = reading_of(report_); !reading.empty()) text_ += reading + '\n';
    if (const std::string pairing = pairing_of(report_); !pairing.empty()) text_ += pairing + '\n';
    if (report_.gate) text_ += tally_of(*report_.gate) + '\n';
    for (const std::string& advice : advice_of(report_)) text_ += advice + '\n';
    if (!report_.not_tested.empty()) text_ += "Not tested:\n";
    for (const std::string& gap : report_.not_tested) text_ += "  " + show(gap) + '\n';
    if (report_.advice) add_settings(*report_.advice);
    return std::move(text_);
  }

 private:
  static constexpr std::string_view kBold = "1", kFaint = "2", kRed = "1;31", kGreen = "1;32",
                                    kYellow = "1;33", kMarked = "7";

  std::string paint(std::string_view style, const std::string& text) const {
    return colour_ && !text.empty() ? fmt::format("\x1B[{}m{}\x1B[0m", style, text) : text;
  }

  // What turns a gate red or strikes the user's own data is never folded.
  bool is_folded(const Finding& finding) const {
    const bool is_pressing = finding.hits || (report_.gate && !finding.known) || report_.command == "replay";
    return !shows_all_ && finding.tier >= Tier::asked && !is_pressing;
  }

  void add_folded(Tier tier, std::string_view meaning) {
    constexpr std::size_t kMostNamed = 3;
    std::vector<std::string> ids;
    for (const Finding& finding : report_.findings) {
      if (finding.tier == tier && is_folded(finding)) ids.push_back(show(finding.id));
    }
    if (ids.empty()) return;
    const std::size_t count = ids.size();
    if (count > kMostNamed) ids.resize(kMostNamed), ids.emplace_back("…");
    text_ += fmt::format("{}  {} {} (see --all): {}\n", paint(kFaint, std::string(name_of(tier))),
                         count_of(count, "finding"), meaning, fmt::join(ids, ", "));
  }

  void add_finding(const Finding& finding) {
    if (finding.known && !finding.hits) {
      text_ += paint(kFaint, "KNOWN  " + show(finding.id) + "  " +
                                 show(finding.reason.empty() ? finding.title : finding.reason)) +
               '\n';
      return;
    }
    text_ +=
        fmt::format("{}  {}  {}\n", finding.known ? "KNOWN" : paint(kRed, finding.was ? "CHANGED" : "NEW"),
                    paint(kBold, show(finding.id)), show(finding.title));
    for (const auto& [label, parts, is_value, is_extra] : details_of(finding, report_)) {
      text_ += "  " + paint(kFaint, fmt::format("{:<11}", label)) + parts[0] + paint(kMarked, parts[1]) +
               parts[2] + '\n';
    }
    text_ += '\n';
  }

  // A call stands at the margin, so that it can be pasted.
  void add_settings(const Advice& advice) {
    for (const auto& [heading, call] :
         calls_of(advice, report_.implementations.front(), report_.implementations.back()))
      text_ += '\n' + paint(kBold, heading) + '\n' + call + '\n';
    for (const auto& [heading, losses] : losses_of(advice, report_.findings)) {
      text_ += '\n' + paint(kBold, heading) + '\n';
      for (const Finding* finding : losses)
        text_ += fmt::format("  {}  {}\n", paint(kFaint, show(finding->id)), show(finding->title));
    }
  }

  void add_handoffs() {
    constexpr std::array<std::string_view, 4> kStyles{kFaint, kGreen, kYellow, kRed};
    for (const Pair& pair : report_.pairs) {
      text_ += fmt::format("{} to {}: {}\n", show(pair.writer), show(pair.reader),
                           paint(kStyles[static_cast<std::size_t>(safety_of(pair))], verdict_on(pair)));
    }
    text_ += "`csvtrip handoff WRITER READER`, or the page that --html saves, has each pair's settings.\n\n";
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
  bool shows_all_;
  std::string text_;
};

}  // namespace

std::string terminal_view(const Report& report, bool colour, bool shows_all) {
  return TerminalView(report, colour, shows_all).render();
}

}  // namespace csvtrip
