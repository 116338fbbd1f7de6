#include <algorithm>

#include "adapter/builtin.h"
#include "check/batch.h"
#include "check/spelling.h"
#include "check/subject.h"
#include "codec/parser.h"
#include "os/error.h"

namespace csvtrip {
namespace {

Implementation& the_reference() {
  static const auto kReference = reference_implementation();
  return *kReference;
}

class RoundTrip : public Subject {
 public:
  RoundTrip(Implementation& writer, Implementation& reader, bool reader_leads, const Wishes& wishes,
            bool every_property)
      : writer_(writer),
        reader_(reader),
        reader_leads_(reader_leads),
        pairing_((reader_leads ? reader : writer).capabilities(),
                 (reader_leads ? writer : reader).capabilities(), wishes, false),
        space_(pairing_.space()) {
    space_.properties = {Property::roundtrip};
    if (!every_property) return;
    space_.properties.push_back(Property::spelling);
    if (reader.capabilities().can_chunks) space_.properties.push_back(Property::chunks);
    if (reader.capabilities().can_range) space_.properties.push_back(Property::range);
  }

  const Space& space() const override { return space_; }

  std::vector<Verdict> judge(std::span<const Trial> trials) override {
    std::vector<Verdict> verdicts(trials.size());
    std::vector<Settings> reader_options(trials.size());
    Batch writes;
    for (std::size_t i = 0; i < trials.size(); ++i) {
      auto told = pairing_.tell(trials[i]);
      if (!told) {
        verdicts[i] = untested(told.error());
        continue;
      }
      if (&writer_ != &reader_ && !Dialect::from(space_.dialect(trials[i].options))) {
        verdicts[i] = untested("an ambiguous dialect has no meaning for two implementations to share");
        continue;
      }
      auto [lead, follower] = *std::move(told);
      if (reader_leads_) lead.swap(follower);
      writes.add(i, Request::write(std::move(lead), trials[i].table));
      reader_options[i] = std::move(follower);
    }
    const auto read_request = [&](std::size_t i) {
      return Request::read(reader_options[i], trials[i].table.columns.size(), verdicts[i].seen.file.value());
    };

    Batch reads;
    for (auto& [i, reply] : writes.send_to(writer_)) {
      if (reply.done()) {
        verdicts[i].seen.file = std::move(reply.file);
        reads.add(i, read_request(i));
      } else {
        const bool conceded = reply.kind == Reply::Kind::unsupported && trials[i].options.empty() &&
                              !pairing_.concession().empty();
        if (conceded) reply.message = pairing_.concession() + " (" + reply.message + ")";
        settle(verdicts[i], std::move(reply), Verdict::Kind::refused);
      }
    }

    Batch rereads;
    for (auto& [i, reply] : reads.send_to(reader_)) {
      const Trial& trial = trials[i];
      // Some writers look at their options only when they are given a row.
      if (reply.kind == Reply::Kind::error && trial.table.rows.empty() && verdicts[i].seen.file == "" &&
          !trial.options.empty()) {
        settle(verdicts[i], std::move(reply), Verdict::Kind::refused);
        continue;
      }
      compare(trial, std::move(reply), verdicts[i]);
      if (verdicts[i].kind != Verdict::Kind::passed || trial.property == Property::roundtrip) continue;
      verdicts[i].property = trial.property;
      if (trial.property == Property::spelling) {
        if (respell(trial, verdicts[i])) rereads.add(i, read_request(i));
      } else if (space_.has(trial.property)) {
        rereads.add_in_pieces(i, read_request(i), trial.property, trial.variation.pieces);
      } else {
        verdicts[i] = untested(fmt::format("the adapter cannot read by {}", name_of(trial.property)));
      }
    }

    for (auto& [i, reply] : rereads.send_to(reader_)) {
      // Refusing to split a file loses nothing, and is right for some dialects.
      const bool refuses_range = trials[i].property == Property::range && reply.kind == Reply::Kind::error;
      if (refuses_range) reply.kind = Reply::Kind::unsupported;
      compare(trials[i], std::move(reply), verdicts[i]);
    }
    skip_after_fatal(verdicts);
    return verdicts;
  }

  // The reference reads the writer's file, and writes one for the reader.
  Side blame(const Trial& trial, const Verdict& failure) override {
    if (!failure.seen.file) return Side::writer;
    if (trial.property != Property::roundtrip || failure.fatal()) return Side::reader;
    const Options options = reference_options(trial);
    const auto ours = spell(options, trial.table);
    if (!ours) return Side::unknown;
    const bool escaped =
        !doubles_quotes(options) && (*ours + *failure.seen.file).find(*options.escape) != std::string::npos;
    if (escaped && (writer_.capabilities().escapes != "quoted" || reader_.capabilities().escapes != "quoted"))
      return Side::unknown;

    const auto parsed = parse(*Dialect::from(options), *failure.seen.file);
    const bool file_is_right = parsed && parsed->rows == trial.table.rows &&
                               (!options.header || parsed->columns == trial.table.columns);
    const Pairing::Told told = *pairing_.tell(trial);
    Verdict reread;
    compare(trial,
            reader_.ask_one(
                Request::read(reader_leads_ ? told.lead : told.follower, trial.table.columns.size(), *ours)),
            reread);
    if (!file_is_right) return reread.failed() ? Side::both : Side::writer;
    // The reference forgives a bare escape character, which a writer should have protected.
    return escaped && !reread.failed() ? Side::writer : Side::reader;
  }

  std::vector<std::string> gaps() const override {
    std::vector<std::string> gaps = pairing_.gaps();
    if (&writer_ != &reader_ && &writer_ == &the_reference())
      gaps.emplace_back("writing: the reference wrote");
    if (&writer_ != &reader_ && &reader_ == &the_reference())
      gaps.emplace_back("reading: the reference read");
    if (!space_.has(Property::chunks)) gaps.emplace_back("reading in chunks");
    if (!space_.has(Property::range)) gaps.emplace_back("reading by byte range");
    if (names_unseen_) gaps.emplace_back("header names: the reader gives none");
    return gaps;
  }

  void hurry(bool on) override {
    writer_.hurry(on);
    reader_.hurry(on);
  }

  std::string stderr_tail() const override {
    return writer_.stderr_tail() + (&writer_ == &reader_ ? "" : reader_.stderr_tail());
  }

 private:
  static Verdict untested(std::string why) {
    return {.kind = Verdict::Kind::untested, .seen = {.message = std::move(why)}};
  }

  // For a reply that brought no result.
  static void settle(Verdict& verdict, Reply reply, Verdict::Kind on_error) {
    verdict.kind = reply.fatal() ? Verdict::Kind::failed : on_error;
    if (reply.kind == Reply::Kind::unsupported) verdict.kind = Verdict::Kind::untested;
    if (reply.kind == Reply::Kind::skipped) verdict.kind = Verdict::Kind::skipped;
    verdict.outcome = outcome_of(reply);
    verdict.seen = {.file = std::move(verdict.seen.file), .message = std::move(reply.message)};
  }

  void compare(const Trial& trial, Reply reply, Verdict& verdict) {
    if (!reply.done()) return settle(verdict, std::move(reply), Verdict::Kind::failed);
    const Table& table = trial.table;
    const auto varied = trial.options.find("header");
    const bool header =
        (varied == trial.options.end() ? space_.base.at("header") : varied->second) == Setting(true);
    if (!header) reply.columns.reset();
    if (header && !table.rows.empty()) names_unseen_ = !(names_seen_ |= reply.columns.has_value());

    const auto same = [&](const Field& read, const Field& written) {
      return read == written ||
             (!read && !space_.nulls && written == space_.dialect(trial.options).null.value_or(""));
    };
    const auto same_row = [&](const Row& read, const Row& written) {
      return std::ranges::equal(read, written, same);
    };
    const bool kept =
        std::ranges::equal(reply.rows, table.rows, same_row) &&
        (!reply.columns || same_row(*reply.columns, Row(table.columns.begin(), table.columns.end())));
    verdict.kind = kept ? Verdict::Kind::passed : Verdict::Kind::failed;
    verdict.seen.names = std::move(reply.columns);
    verdict.seen.rows = std::move(reply.rows);
  }

  Options reference_options(const Trial& trial) const {
    Options options = space_.dialect(trial.options);
    if (!space_.nulls && !reader_.capabilities().nulls) options.null.reset();
    return options;
  }

  bool respell(const Trial& trial, Verdict& verdict) const {
    Options options = reference_options(trial);
    // A reader must take bare fields even if its own writer always quotes.
    if (!trial.options.contains("quoting") && !space_.pinned.contains("quoting"))
      options.quoting = Quoting::minimal;
    verdict.seen.file = doubles_quotes(options) ? spell(options, trial.table, trial.variation) : std::nullopt;
    if (!verdict.seen.file) verdict = untested("RFC 4180 has no spelling in this dialect");
    return verdict.seen.file.has_value();
  }

  Implementation& writer_;
  Implementation& reader_;
  bool reader_leads_;
  Pairing pairing_;
  Space space_;
  bool names_seen_ = false;
  bool names_unseen_ = false;
};

}  // namespace

std::unique_ptr<Subject> round_trip_through(Implementation& implementation, const Wishes& wishes) {
  const Capabilities& capabilities = implementation.capabilities();
  return std::make_unique<RoundTrip>(capabilities.can_write ? implementation : the_reference(),
                                     capabilities.can_read ? implementation : the_reference(),
                                     !capabilities.can_write, wishes, capabilities.can_read);
}

std::unique_ptr<Subject> round_trip_between(Implementation& writer, Implementation& reader,
                                            const Wishes& wishes, bool every_property) {
  if (!writer.capabilities().can_write) throw Error("{} cannot write", writer.capabilities().name);
  if (!reader.capabilities().can_read) throw Error("{} cannot read", reader.capabilities().name);
  auto subject = std::make_unique<RoundTrip>(writer, reader, false, wishes, every_property);

  // A hello cannot say that an escape is never off, as Paimon's is. The writer may take the reader's.
  const Setting escape = reader.capabilities().defaults().at("escape");
  const bool could_meet = subject->space().base.at("escape") != escape && !wishes.pins.contains("escape") &&
                          writer.capabilities().takes("escape", escape) &&
                          writer.capabilities().escapes == reader.capabilities().escapes;
  if (!could_meet || subject->judge_one({.table = {{"a"}, {{"b"}}}}).kind != Verdict::Kind::untested)
    return subject;
  Wishes met = wishes;
  met.pins["escape"] = escape;
  return std::make_unique<RoundTrip>(writer, reader, false, met, every_property);
}

}  // namespace csvtrip
