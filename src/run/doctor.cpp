#include "run/doctor.h"

#include <fmt/format.h>

#include <algorithm>

#include "judge/judge.h"
#include "model/show.h"
#include "model/spelling.h"
#include "model/symbols.h"
#include "os/error.h"

namespace csvtrip {
namespace {

std::string symptom_of(const Verdict& verdict) {
  const Observation& seen = verdict.seen;
  if (verdict.outcome == Outcome::passed) return "";
  const std::string file = seen.file ? "the file was " + show(*seen.file) + ", and " : "";
  if (verdict.fatal()) {
    const bool hung = verdict.outcome == Outcome::timeout;
    return "It " + seen.message + (hung ? ". End each reply with a line break, and flush it. " : ". ");
  }
  std::string text =
      file + (seen.rows ? "it read back " + show_rows(*seen.rows) : "the answer was: " + seen.message);
  text[0] = static_cast<char>(std::toupper(text[0]));
  return text + ". ";
}

class Doctor {
 public:
  using Tell = std::function<void(const Diagnosis&)>;

  Doctor(Implementation& implementation, const Tell& tell)
      : implementation_(implementation),
        capabilities_(implementation.capabilities()),
        judge_(round_trip_through(implementation, {})),
        space_(judge_->space()),
        plain_(plain_table(2, 2, space_.dialect({}))),
        tell_(tell) {}

  void run() && {
    const auto escape = capabilities_.options.find("escape");
    if (escape != capabilities_.options.end()) {
      note("hello says how its escape works", !capabilities_.escapes.empty(),
           R"(Add "escapes": "quoted", "anywhere" or "c".)");
    }
    for (const auto& [name, offer] : capabilities_.options) check_spelling(name);
    const auto started = Clock::now();
    if (!try_out("a table of plain letters comes back", {.table = plain_}, "Mend this first.")) return;
    const Seconds a_case = Clock::now() - started;
    if (capabilities_.can_write)
      check_file("its declared defaults are what it writes", {},
                 "Declare the library's true defaults in hello.");
    try_out("text outside ASCII comes back", {.table = {{"a"}, {{"é€😀"}}}},
            "Unless the library itself does this, read and write standard input and output as UTF-8.");
    try_out("a request of 100 kB is answered", {.table = plain_table(10'000, 2, space_.dialect({}))},
            "Read whole lines, however long.");
    if (capabilities_.can_chunks)
      try_out("chunks work", {{}, plain_, Property::chunks, {.pieces = {1000}}},
              "Feed the library every piece, in order.");
    if (capabilities_.can_range)
      try_out("a range works", {{}, plain_, Property::range, {.pieces = {1000}}},
              "A range is [offset, length], in bytes.");
    for (const auto& [name, values] : space_.choices) check_option(name, values.front());

    // As many as it answers in about a second.
    const std::vector<Case> many(static_cast<std::size_t>(std::clamp(Seconds(1) / a_case, 2.0, 2000.0)),
                                 {.table = plain_});
    const std::vector<Verdict> verdicts = judge_->judge(many);
    note("requests sent ahead are all answered",
         std::ranges::count(verdicts, Outcome::passed, &Verdict::outcome) == std::ssize(many),
         "Answer every line in order until the input ends, and keep no state between requests.");
  }

 private:
  bool note(std::string what, bool well, std::string remedy) {
    tell_({std::move(what), well ? "" : std::move(remedy)});
    return well;
  }

  bool try_out(std::string what, const Case& input, const std::string& advice) {
    const std::string symptom = symptom_of(judge_->judge_one(input));
    return note(std::move(what), symptom.empty(), symptom.substr(0, 400) + advice);
  }

  // Any other name passes for one of the library's own settings, and is searched with the wrong values.
  void check_spelling(const std::string& name) {
    std::vector<std::string> missing;
    for (const auto& [standard, value] : settings_of(Options{})) {
      if (!capabilities_.options.contains(standard)) missing.push_back(standard);
    }
    const std::string guess = did_you_mean(name, missing);
    if (is_standard_option(name) || !guess.ends_with('?')) return;
    note("the option " + show(name) + " is spelt right", false, guess + " If not, declare that one too.");
  }

  // Libraries differ in quotes and in the last line end, so those are left out of the comparison.
  void check_file(std::string what, const Settings& options, const std::string& advice) {
    const Options dialect = space_.dialect(options);
    const auto bare = [&](std::string file) {
      if (file.ends_with(dialect.newline)) file.resize(file.size() - dialect.newline.size());
      if (dialect.quote.size() == 1) std::erase(file, dialect.quote[0]);
      return file;
    };
    const auto expected = spell(dialect, plain_);
    const Reply reply = implementation_.ask_one(Request::write(options, plain_));
    if (!expected || !reply.done()) return;
    note(std::move(what), bare(reply.file) == bare(*expected),
         fmt::format("It wrote {} where {} was expected. {}", show(reply.file), show(*expected), advice));
  }

  void check_option(const std::string& name, const Setting& value) {
    const Settings options{{name, value}};
    const std::string setting = show_options(options);
    const Verdict verdict = judge_->judge_one({.options = options, .table = plain_});
    if (verdict.outcome == Outcome::unsupported) return;
    const std::string advice = "Pass the option on to both writer and reader, or take it out of hello.";
    if (!note(setting + " works", verdict.outcome == Outcome::passed, symptom_of(verdict) + advice)) return;
    const bool shows = name == "delimiter" || name == "newline" || name == "header";
    if (shows && capabilities_.can_write) check_file(setting + " reaches the writer", options, advice);
  }

  Implementation& implementation_;
  const Capabilities& capabilities_;
  std::unique_ptr<Judge> judge_;
  const Space& space_;
  Table plain_;
  const Tell& tell_;
};

}  // namespace

void diagnose(Implementation& implementation, const std::function<void(const Diagnosis&)>& tell) {
  Doctor(implementation, tell).run();
}

}  // namespace csvtrip
