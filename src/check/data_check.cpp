#include "check/data_check.h"

#include <algorithm>
#include <set>

#include "check/search.h"
#include "check/sweep.h"
#include "codec/utf8.h"
#include "os/interrupt.h"
#include "os/terminal.h"

namespace csvtrip {
namespace {

class DataCheck {
 public:
  DataCheck(Subject& subject, Casebook& casebook)
      : subject_(subject), casebook_(casebook), space_(subject.space()), dialect_(space_.dialect({})) {}

  void run(const DataFile& file, Report& report) {
    StatusLine status;
    const auto on_progress = [&](std::size_t bytes, std::optional<std::size_t> total) {
      status.update(count_of(rows_done_, "row"), bytes, total);
    };
    std::size_t blank_lines = 0;
    try {
      blank_lines = read_data(file, {[&](DataRow row) { take(std::move(row)); }, on_progress});
      at_end_ = true;
      play_batch();
    } catch (const Interrupted&) {
      report.interrupted = true;
    }
    if (!report.interrupted && rows_done_ == untried_rows_) {
      throw NothingTested("no row could be tested{}",
                          first_untried_.empty() ? "" : ", starting with " + first_untried_);
    }
    report.cases = rows_done_;
    report.unit = "rows";
    if (blank_lines > 0) report.not_tested.push_back(count_of(blank_lines, "blank line") + ", skipped");
    if (names_untried_)
      report.not_tested.emplace_back("the column names: --option header:=true has them written");
    if (untried_rows_ > 0) {
      report.not_tested.push_back(fmt::format("{} that the writer refused, the first at {}",
                                              count_of(untried_rows_, "row"), first_untried_));
    }
    if (nulls_as_text_)
      report.not_tested.emplace_back("nulls: the implementation has none, so they went as empty text");
    report.not_tested.emplace_back("other data, and other options");
  }

 private:
  // Rows `begin` to `end` of the batch.
  struct Part {
    std::size_t begin;
    std::size_t end;
  };

  void take(DataRow row) {
    for (std::size_t column = 0; column < row.fields.size(); ++column) {
      Field& field = row.fields[column];
      if (!field && !space_.nulls) std::tie(field, nulls_as_text_) = std::pair("", true);
      if (field && !space_.bytes && !utf8::is_valid(*field)) {
        throw Error(
            "line {}, column {} of the data is not UTF-8, which is all that this implementation takes. "
            "If the file is Windows-1252, convert it with `iconv -f CP1252 -t UTF-8`",
            row.line, column + 1);
      }
    }
    if (names_.empty()) names_ = plain_table(0, row.fields.size(), dialect_).columns;
    if (row.is_header) return take_names(row);

    constexpr std::size_t kBatchRows = 1000;
    constexpr std::size_t kBatchBytes = std::size_t{256} << 10;
    if (batch_.size() == kBatchRows || batch_bytes_ > kBatchBytes) play_batch();
    for (const Field& field : row.fields) batch_bytes_ += sizeof field + (field ? field->size() : 0);
    batch_.push_back(std::move(row));
  }

  // Once, or a name that is lost would seem to strike every row.
  void take_names(const DataRow& header) {
    names_untried_ = !dialect_.header;
    if (names_untried_) return;
    Trial trial;
    for (const Field& name : header.fields) trial.table.columns.push_back(name.value());
    insert_row(trial, 0, space_);
    const Verdict verdict = subject_.judge_one(trial);
    if (verdict.failed()) count(casebook_.explain(trial, verdict), header.line);
    if (verdict.kind == Verdict::Kind::refused || verdict.kind == Verdict::Kind::untested) {
      throw NothingTested("the writer refused the column names: {}", verdict.seen.message);
    }
    names_ = trial.table.columns;
  }

  // A row that is not the file's first or last must not become so by being cut out of it.
  bool is_guarded_before(Part part) const { return rows_done_ + part.begin > 0; }

  Trial trial_of(Part part) const {
    Trial trial{.table = {names_, {}}};
    for (std::size_t i = part.begin; i < part.end; ++i) trial.table.rows.push_back(batch_[i].fields);
    if (is_guarded_before(part)) trial.table.rows.insert(trial.table.rows.begin(), guards_[0]);
    if (!at_end_ || part.end < batch_.size()) trial.table.rows.push_back(guards_[1]);
    return trial;
  }

  void keep_neutralised(const Trial& trial, Part part) {
    const std::size_t skip = is_guarded_before(part) ? 1 : 0;
    for (std::size_t i = part.begin; i < part.end; ++i)
      batch_[i].fields = trial.table.rows[i - part.begin + skip];
  }

  void play_batch() {
    if (batch_.empty()) return;
    if (guards_.empty()) guards_ = plain_table(2, names_.size(), dialect_).rows;
    // Looking for known causes costs more than a round trip, unless one of them is a crash or a hang.
    const Part all{0, batch_.size()};
    const bool risky =
        std::ranges::any_of(casebook_.findings(), [](const Finding& f) { return f.verdict.fatal(); });
    if (risky || last_batch_hit_ || subject_.judge_one(trial_of(all)).kind != Verdict::Kind::passed)
      examine(all, 0);
    last_batch_hit_ = !counted_.empty();
    counted_.clear();
    rows_done_ += batch_.size();
    batch_.clear();
    batch_bytes_ = 0;
  }

  // Halves a part that fails down to single rows. Each row that is struck is left neutralised, so what
  // still fails afterwards needs several rows.
  void examine(Part part, std::size_t findings_looked_for) {
    const std::size_t findings = casebook_.findings().size();
    if (findings > findings_looked_for) count_known_causes(part);
    Trial trial = trial_of(part);
    Verdict verdict = subject_.judge_one(trial);
    if (verdict.kind == Verdict::Kind::passed) return;
    if (part.end - part.begin > 1) {
      const std::size_t middle = (part.begin + part.end) / 2;
      examine({part.begin, middle}, findings);
      examine({middle, part.end}, findings);
      trial = trial_of(part);
      verdict = subject_.judge_one(trial);
    } else if (!verdict.failed()) {
      if (untried_rows_++ == 0)
        first_untried_ = fmt::format("line {}: {}", batch_[part.begin].line, verdict.seen.message);
      batch_[part.begin].fields = plain_table(3, names_.size(), dialect_).rows[2];
    }
    if (!verdict.failed()) return;

    std::map<std::size_t, std::vector<Casebook::Blow>> by_row;
    const std::size_t skip = is_guarded_before(part) ? 1 : 0;
    for (const Casebook::Blow& blow : casebook_.explain(trial, verdict)) {
      const std::size_t row = blow.at && !blow.at->in_header() ? std::max(blow.at->row, skip) - skip : 0;
      by_row[std::min(part.begin + row, part.end - 1)].push_back(blow);
    }
    for (const auto& [row, blows] : by_row) count(blows, batch_[row].line);
    keep_neutralised(trial, part);
  }

  // The quick way: rows that have a known pattern are confirmed together, with no halving.
  void count_known_causes(Part part) {
    struct Suspect {
      std::size_t row;
      Trial neutralised;
      std::vector<Casebook::Blow> blows = {};
    };
    std::vector<Suspect> suspects;
    std::vector<Trial> trials;
    const auto convict = [&](const Suspect& suspect) {
      count(suspect.blows, batch_[suspect.row].line);
      keep_neutralised(suspect.neutralised, {suspect.row, suspect.row + 1});
    };
    for (std::size_t row = part.begin; row < part.end; ++row) {
      Suspect suspect{row, trial_of({row, row + 1})};
      bool fatal = false;
      while (suspect.blows.size() < 4 * names_.size()) {
        const auto blow = casebook_.recognise(suspect.neutralised);
        if (!blow) break;
        suspect.blows.push_back(*blow);
        fatal |= casebook_.findings()[blow->finding].verdict.outcome == Outcome::timeout;
      }
      if (fatal) convict(suspect);  // Confirming a hang costs seconds a row.
      if (fatal || suspect.blows.empty()) continue;
      trials.push_back(trial_of({row, row + 1}));
      suspects.push_back(std::move(suspect));
    }
    const std::vector<Verdict> verdicts = subject_.judge(trials);
    for (std::size_t i = 0; i < suspects.size(); ++i) {
      if (verdicts[i].failed()) convict(suspects[i]);
    }
  }

  // A row counts once for a cause, however many of its fields that strikes.
  void count(const std::vector<Casebook::Blow>& blows, std::size_t line) {
    constexpr std::size_t kPlacesShown = 5;
    for (const Casebook::Blow& blow : blows) {
      if (!counted_.emplace(blow.finding, line).second) continue;
      std::optional<Hits>& found = casebook_.findings()[blow.finding].hits;
      Hits& hits = found ? *found : found.emplace();
      ++hits.rows;
      hits.first.push_back({line, blow.at ? std::optional(blow.at->column + 1) : std::nullopt});
      std::ranges::sort(hits.first, {}, &Hits::Place::line);
      hits.first.resize(std::min(hits.first.size(), kPlacesShown));
    }
  }

  Subject& subject_;
  Casebook& casebook_;
  const Space& space_;
  Options dialect_;
  std::vector<std::string> names_;
  std::vector<Row> guards_;
  std::vector<DataRow> batch_;
  std::set<std::pair<std::size_t, std::size_t>> counted_;  // Findings and lines, in this batch.
  std::size_t batch_bytes_ = 0;
  std::size_t rows_done_ = 0;
  std::size_t untried_rows_ = 0;
  std::string first_untried_;
  bool names_untried_ = false;
  bool nulls_as_text_ = false;
  bool last_batch_hit_ = false;
  bool at_end_ = false;
};

}  // namespace

void check_data(Subject& subject, Casebook& casebook, const DataFile& file, Report& report) {
  DataCheck(subject, casebook).run(file, report);
}

}  // namespace csvtrip
