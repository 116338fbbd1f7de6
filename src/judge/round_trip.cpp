#include <algorithm>

#include "adapter/builtin.h"
#include "codec/parser.h"
#include "judge/judge.h"
#include "model/digest.h"
#include "model/spelling.h"
#include "os/error.h"

namespace csvtrip {
namespace {

Implementation& the_reference() {
  static const auto kReference = reference_implementation();
  return *kReference;
}

// Whether the error is one that no library throws on purpose, in the words of the usual runtimes.
bool is_crash_like(std::string message) {
  constexpr std::array kSigns{
      "nullpointer",         "null pointer",      "nil pointer",       "nil:nilclass",   "'nonetype'",
      "cannot read propert", "is not a function", "is not iterable",   "outofbounds",    "index out of",
      "bounds out of",       "indexerror",        "stackoverflow",     "stack overflow", "call stack size",
      "recursionerror",      "classcast",         "negativearraysize", "panic",          "internal error",
      "segmentation",        "undefined method"};
  std::ranges::transform(message, message.begin(), [](unsigned char c) { return std::tolower(c); });
  return std::ranges::any_of(kSigns,
                             [&](const char* sign) { return message.find(sign) != std::string::npos; });
}

bool has_file(const Trial& trial) { return trial.verdict.seen.file.has_value(); }

class RoundTrip : public Judge {
 public:
  RoundTrip(Implementation& writer, Implementation& reader, bool reader_leads, const OptionPolicy& policy,
            bool every_property)
      : Judge(reader_leads ? reader : writer, reader_leads ? writer : reader, policy, false),
        writer_(writer),
        reader_(reader),
        reader_leads_(reader_leads) {
    space_.properties = {Property::roundtrip};
    if (!every_property) return;
    space_.properties.push_back(Property::spelling);
    if (reader.capabilities().can_chunks) space_.properties.push_back(Property::chunks);
    if (reader.capabilities().can_range) space_.properties.push_back(Property::range);
  }

  // The reference reads the writer's file, and writes one for the reader.
  Side blame(const Case& input, const Verdict& failure) override {
    if (!failure.seen.file) return Side::writer;
    if (input.property != Property::roundtrip || failure.fatal()) return Side::reader;
    Verdict reread;
    Trial trial{input, *pairing_.options_for(input), space_.dialect(input.options), reread};
    const Options options = for_the_reference(trial);
    reread.seen.file = spell(options, input.table);
    if (!reread.seen.file) return Side::unknown;
    const bool escaped = !doubles_quotes(options) &&
                         (*reread.seen.file + *failure.seen.file).find(*options.escape) != std::string::npos;
    if (escaped && (writer_.capabilities().escapes != "quoted" || reader_.capabilities().escapes != "quoted"))
      return Side::unknown;

    const auto meaning = parse(*Dialect::from(options), *failure.seen.file);
    const bool file_is_right =
        meaning &&
        compare(contents_of(input.table, options.header), contents_of(*meaning, options.header)).empty();
    read_back({&trial}, Cut::whole);
    if (!file_is_right) return reread.failed() ? Side::both : Side::writer;
    // The reference forgives a bare escape character, which a writer should have protected.
    return escaped && !reread.failed() ? Side::writer : Side::reader;
  }

  std::vector<std::string> gaps() const override {
    std::vector<std::string> gaps = pairing_.gaps();
    if (&writer_ == &the_reference()) gaps.emplace_back("writing: the reference wrote");
    if (&reader_ == &the_reference()) gaps.emplace_back("reading: the reference read");
    if (!space_.has(Property::chunks)) gaps.emplace_back("reading in chunks");
    if (!space_.has(Property::range)) gaps.emplace_back("reading by byte range");
    if (gives_names_ == false) gaps.emplace_back("header names: the reader gives none");
    return gaps;
  }

  std::vector<Capabilities> capabilities() const override {
    if (&follower_ == &lead_ || &follower_ == &the_reference()) return {lead_.capabilities()};
    return {lead_.capabilities(), follower_.capabilities()};
  }

 private:
  void try_property(Property property, const Trials& all) override {
    const Trials trials = where(all, [&](const Trial& trial) {
      const std::string obstacle = obstacle_to(trial);
      if (!obstacle.empty()) trial.verdict = {Outcome::unsupported, {.message = obstacle}};
      return obstacle.empty();
    });
    if (property == Property::spelling) {
      try_spelling(trials);
    } else {
      try_round_trip(trials);
      if (property != Property::roundtrip) try_pieces(trials);
    }
    for (Trial* trial : trials) {
      if (trial->verdict.failed() && !trial->verdict.fatal()) trial->verdict.digest = digest_of(*trial);
    }
  }

  // The table comes back from the writer's own file.
  void try_round_trip(const Trials& trials) {
    std::vector<Reply> replies = write(trials);
    for (std::size_t i = 0; i < trials.size(); ++i) take_file(*trials[i], std::move(replies[i]));
    read_back(where(trials, has_file), Cut::whole);
    for (Trial* trial : where(trials, has_file)) {
      const Case& input = trial->input;
      // Some writers look at their options only when they are given a row.
      if (input.table.rows.empty() && !input.options.empty() && trial->verdict.seen.file->empty())
        excuse(*trial);
      if (writer_.capabilities().name == "reference" && !rfc_4180_allows(trial->dialect, input.table))
        excuse(*trial);
    }
  }

  // The table comes back from the reference's file, whatever the writer would have made of it.
  void try_spelling(const Trials& trials) {
    for (Trial* trial : trials) respell(*trial);
    read_back(where(trials, has_file), Cut::whole);
    const Trials rejected =
        where(trials, [](const Trial& trial) { return trial.verdict.outcome == Outcome::error; });
    const std::vector<Reply> replies = write(rejected);  // A library may refuse the options themselves.
    for (std::size_t i = 0; i < rejected.size(); ++i) {
      Trial& trial = *rejected[i];
      const bool writer_declines =
          replies[i].kind == Reply::Kind::error || replies[i].kind == Reply::Kind::unsupported;
      if (writer_declines || !rfc_4180_allows(trial.dialect, trial.input.table)) excuse(trial);
    }
  }

  // In pieces, the file reads right, or at least as it does whole.
  void try_pieces(const Trials& trials) {
    for (Trial* trial : trials) excuse(*trial);  // The round trip reports that.
    const Trials readable =
        where(trials, [](const Trial& trial) { return trial.verdict.seen.rows.has_value(); });
    std::vector<Observation> wholes;
    for (Trial* trial : readable)
      wholes.push_back({.names = trial->verdict.seen.names, .rows = trial->verdict.seen.rows});
    read_back(readable, Cut::as_the_case_says);
    for (std::size_t i = 0; i < readable.size(); ++i) {
      Verdict& verdict = readable[i]->verdict;
      // Refusing to split a file loses nothing, and is right for some dialects.
      if (readable[i]->input.property == Property::range) excuse(*readable[i]);
      if (verdict.outcome != Outcome::silent) continue;
      verdict.damage = compare({wholes[i].names, *wholes[i].rows}, {verdict.seen.names, *verdict.seen.rows});
      if (verdict.damage.empty()) verdict.outcome = Outcome::passed;
    }
  }

  static void excuse(Trial& trial) {
    if (trial.verdict.outcome == Outcome::error) trial.verdict.outcome = Outcome::refused;
  }

  std::string obstacle_to(const Trial& trial) const {
    if (&writer_ != &reader_ && !Dialect::from(trial.dialect))
      return "an ambiguous dialect has no meaning for two implementations to share";
    if (const auto can = can_express(writer_.capabilities(), trial.input.writer_options, {}); !can)
      return can.error();
    if (const auto can = can_express(reader_.capabilities(), trial.input.reader_options, {}); !can)
      return can.error();
    return "";
  }

  std::vector<Reply> write(const Trials& trials) {
    return ask_each(writer_, patience, trials, [&](const Trial& trial) {
      const Settings own = writer_.capabilities().sendable(trial.input.writer_options);
      return Request::write(overlay(reader_leads_ ? trial.sent.follower : trial.sent.lead, own),
                            trial.input.table);
    });
  }

  void take_file(Trial& trial, Reply reply) const {
    if (reply.done()) {
      trial.verdict.seen.file = std::move(reply.file);
      return;
    }
    if (reply.kind == Reply::Kind::unsupported && trial.input.options.empty() &&
        !pairing_.concession().empty())
      reply.message = pairing_.concession() + " (" + reply.message + ")";
    trial.verdict = {outcome_of(reply), {.message = std::move(reply.message)}};
    if (!is_crash_like(trial.verdict.seen.message)) excuse(trial);
  }

  void respell(Trial& trial) const {
    Options options = for_the_reference(trial);
    // A reader must take bare fields even if its own writer always quotes.
    if (!trial.input.options.contains("quoting") && !space_.pinned.contains("quoting"))
      options.quoting = Quoting::minimal;
    if (doubles_quotes(options))
      trial.verdict.seen.file = spell(options, trial.input.table, trial.input.variation);
    if (!has_file(trial))
      trial.verdict = {Outcome::unsupported, {.message = "RFC 4180 has no spelling in this dialect"}};
  }

  Request read_request(const Trial& trial, std::string file) const {
    const Settings own = reader_.capabilities().sendable(trial.input.reader_options);
    return Request::read(overlay(reader_leads_ ? trial.sent.lead : trial.sent.follower, own),
                         trial.input.table.columns.size(), std::move(file));
  }

  void read_back(const Trials& trials, Cut cut) {
    const auto request_for = [&](const Trial& trial) {
      return read_request(trial, *trial.verdict.seen.file);
    };
    std::vector<Reply> replies = ask_each(reader_, patience, trials, request_for, cut);
    for (std::size_t i = 0; i < trials.size(); ++i) take_rows(*trials[i], std::move(replies[i]));
  }

  void take_rows(Trial& trial, Reply reply) {
    Verdict& verdict = trial.verdict;
    verdict = {outcome_of(reply),
               {.file = std::move(verdict.seen.file), .message = std::move(reply.message)}};
    if (!reply.done()) return;
    const bool header = trial.dialect.header;
    if (!header) reply.columns.reset();
    // An empty file holds no names, though a reader may then say nothing of them.
    if (header && !reply.columns && gives_names(trial) && verdict.seen.file->empty()) reply.columns.emplace();
    const Field null_text = space_.nulls ? Field() : trial.dialect.null.value_or("");
    verdict.damage = compare(contents_of(trial.input.table, header), contents_of(reply), null_text);
    if (verdict.damage.empty()) verdict.outcome = Outcome::passed;
    verdict.seen.names = std::move(reply.columns);
    verdict.seen.rows = std::move(reply.rows);
  }

  // Asked once, with the options of the first trial that raises the question.
  bool gives_names(const Trial& trial) {
    if (!gives_names_) {
      const std::vector<std::string> names = placeholder_columns(trial.input.table.columns.size());
      const auto file = spell(trial.dialect, {names, {Row(names.size(), "a")}});
      const Reply reply = file ? reader_.ask_one(read_request(trial, *file), patience) : Reply();
      if (reply.done()) gives_names_ = reply.columns.has_value();
    }
    return gives_names_ == true;
  }

  Options for_the_reference(const Trial& trial) const {
    Options options = *options_from(trial.input.writer_options, trial.dialect);
    if (!space_.nulls && !reader_.capabilities().nulls) options.null.reset();
    return options;
  }

  // With the file's meaning, so that a writer's bug shows even where the reader fails anyway. Error text is
  // left out: it changes with every release.
  std::uint32_t digest_of(const Trial& trial) const {
    const Observation& seen = trial.verdict.seen;
    Digest digest;
    if (seen.names) digest.add(*seen.names);
    if (seen.rows) digest.add(*seen.rows);
    const auto dialect = Dialect::from(for_the_reference(trial));
    const std::string_view file = seen.file ? std::string_view(*seen.file) : "";
    if (const auto meaning = dialect ? parse(*dialect, file) : ParseError{}) {
      digest.add(Row(meaning->columns.begin(), meaning->columns.end())).add(meaning->rows);
    } else {
      digest.add_text(file);
    }
    return digest.value() % CaseResult::kDigests;
  }

  Implementation& writer_;
  Implementation& reader_;
  bool reader_leads_;
  std::optional<bool> gives_names_;
};

}  // namespace

std::unique_ptr<Judge> round_trip_through(Implementation& implementation, const OptionPolicy& policy) {
  const Capabilities& capabilities = implementation.capabilities();
  return std::make_unique<RoundTrip>(capabilities.can_write ? implementation : the_reference(),
                                     capabilities.can_read ? implementation : the_reference(),
                                     !capabilities.can_write, policy, capabilities.can_read);
}

std::unique_ptr<Judge> round_trip_between(Implementation& writer, Implementation& reader,
                                          const OptionPolicy& policy, bool every_property) {
  if (!writer.capabilities().can_write) throw Error("{} cannot write", writer.capabilities().name);
  if (!reader.capabilities().can_read) throw Error("{} cannot read", reader.capabilities().name);
  auto judge = std::make_unique<RoundTrip>(writer, reader, false, policy, every_property);

  // A hello cannot say that an escape is never off, as Paimon's is. The writer may take the reader's.
  const Setting escape = reader.capabilities().defaults().at("escape");
  const bool could_meet = judge->space().base.at("escape") != escape && !policy.pins.contains("escape") &&
                          writer.capabilities().takes("escape", escape) &&
                          writer.capabilities().escapes == reader.capabilities().escapes;
  if (!could_meet || judge->judge_one({.table = {{"a"}, {{"b"}}}}).outcome != Outcome::unsupported)
    return judge;
  OptionPolicy met = policy;
  met.pins["escape"] = escape;
  return std::make_unique<RoundTrip>(writer, reader, false, met, every_property);
}

}  // namespace csvtrip
