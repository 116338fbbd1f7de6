#include "golden/conform.h"

#include <algorithm>
#include <variant>

#include "golden/meaning.h"
#include "model/damage.h"
#include "os/error.h"
#include "os/files.h"

namespace csvtrip::golden {
namespace {

struct Passed {};
struct Skipped {
  std::string reason;
};
using Verdict = std::variant<Passed, Skipped, Failure>;  // From best to worst.

constexpr const char* kEscapesDiffer = "its escape works differently";

// A case of two steps is as bad as its worse step.
Verdict both(Verdict first, Verdict second) {
  return first.index() >= second.index() ? std::move(first) : std::move(second);
}

template <class Run>
void count(Run run, const Producer& producer, const Entry& entry, Tally& tally) {
  constexpr std::ptrdiff_t kMostFatal = 5;  // Each can cost seconds.
  const auto fatal = std::ranges::count_if(tally.failures, &Reply::fatal, &Failure::got);
  Verdict verdict = fatal < kMostFatal ? run() : Skipped{"it crashed or hung too often"};
  if (std::holds_alternative<Passed>(verdict)) ++tally.passed;
  if (const auto* skipped = std::get_if<Skipped>(&verdict)) ++tally.skipped[skipped->reason];
  if (auto* failure = std::get_if<Failure>(&verdict)) {
    failure->id = entry.id;
    failure->source = producer.name + "@" + producer.version;
    tally.failures.push_back(std::move(*failure));
  }
}

// Sends the request if it can be sent, and has `judge` say whether the reply will do.
template <class Judge>
Verdict try_step(Implementation& implementation, Request request, const Reply& expected, Judge judge) {
  if (const auto can = can_express(implementation.capabilities(), request); !can) return Skipped{can.error()};
  request.options = implementation.capabilities().sendable(request.options);
  const Reply got = implementation.ask_one(request);
  if (got.kind == Reply::Kind::unsupported) return Skipped{"its adapter cannot express the case"};
  return judge(got).value_or(Failure{{}, {}, request, expected, got});
}

std::optional<Verdict> pass_if(bool holds) { return holds ? std::optional<Verdict>(Passed{}) : std::nullopt; }

bool same_answer(const Reply& one, const Reply& other) {
  return one.kind == other.kind && one.file == other.file &&
         one.columns.has_value() == other.columns.has_value() &&
         compare(contents_of(one), contents_of(other)).empty();
}

Verdict run_exactly(Implementation& implementation, const Entry& entry) {
  const auto step = [&](const Request& request, const Reply& expected) {
    return try_step(implementation, request, expected,
                    [&](const Reply& got) { return pass_if(same_answer(got, expected)); });
  };
  Verdict verdict = step(entry.request, entry.reply);
  if (!entry.read_back) return verdict;
  return both(std::move(verdict), step(reading_of(entry.request, entry.reply.file), *entry.read_back));
}

// One sound case before an implementation that did not produce it.
class SoundCase {
 public:
  SoundCase(Implementation& implementation, const Producer& producer, const Entry& entry)
      : implementation_(implementation),
        producer_(producer),
        entry_(entry),
        settings_(overlay(producer.defaults, entry.request.options)),
        dialect_(required_dialect(settings_, entry.id)),
        nulls_(producer.nulls && implementation.capabilities().nulls) {}

  Verdict run() const {
    Request request = entry_.request;
    request.options = settings_;
    if (request.op == Request::Op::read)
      return read(request, {.kind = Reply::Kind::done, .rows = entry_.reply.rows});
    if (!implementation_.capabilities().can_read) return write(request);
    const Table& table = request.table;
    Reply expected{.kind = Reply::Kind::done, .rows = table.rows};
    if (dialect_.options().header) expected.columns = Row(table.columns.begin(), table.columns.end());
    const Verdict reading = read(reading_of(request, entry_.reply.file), expected);
    return implementation_.capabilities().can_write ? both(write(request), reading) : reading;
  }

 private:
  static Dialect required_dialect(const Settings& settings, const std::string& id) {
    if (auto dialect = dialect_of(settings)) return *dialect;
    throw Error("the case {} is tagged sound, but its options are ambiguous", id);
  }

  // Implementations that differ in where an escape works still agree on a file that holds none.
  bool escapes_clash(std::string_view file) const {
    const std::optional<std::string>& escape = dialect_.options().escape;
    return escape && implementation_.capabilities().escapes != producer_.escapes &&
           file.find(*escape) != std::string::npos;
  }

  Verdict write(const Request& request) const {
    return try_step(implementation_, request, entry_.reply, [&](const Reply& got) -> std::optional<Verdict> {
      if (got.kind == Reply::Kind::error) return Skipped{"its writer refused, which loses nothing"};
      if (got.done() && spells(dialect_, got.file, nulls_, request.table)) return Passed{};
      if (got.done() && escapes_clash(got.file + entry_.reply.file)) return Skipped{kEscapesDiffer};
      return std::nullopt;
    });
  }

  // A reader that refuses the plainest file refuses the options, and cannot have meant this file.
  bool refuses_the_options() const {
    const std::string line = "x" + dialect_.options().newline;
    const Request plainest =
        Request::read(implementation_.capabilities().sendable(settings_), 1, line + line);
    return implementation_.ask_one(plainest).kind == Reply::Kind::error;
  }

  Verdict read(const Request& request, const Reply& expected) const {
    if (can_express(implementation_.capabilities(), request) && escapes_clash(request.file))
      return Skipped{kEscapesDiffer};
    const Field null_text = nulls_ ? Field() : dialect_.options().null;
    return try_step(implementation_, request, expected, [&](const Reply& got) -> std::optional<Verdict> {
      if (got.kind == Reply::Kind::error && refuses_the_options())
        return Skipped{"its reader refuses the options"};
      return pass_if(got.done() && compare(contents_of(expected), contents_of(got), null_text).empty());
    });
  }

  Implementation& implementation_;
  const Producer& producer_;
  const Entry& entry_;
  Settings settings_;
  Dialect dialect_;
  bool nulls_;
};

// The cases seen so far under each ID, to find those that files share.
class CaseIndex {
 public:
  // How many equal cases came before.
  std::size_t add(const Producer& producer, const Entry& entry) {
    auto& earlier = seen_[entry.id];
    const auto equal = std::ranges::count_if(earlier, [&](const auto& other) {
      const Entry& twin = *other.second;
      return other.first->defaults == producer.defaults && twin.request == entry.request &&
             same_answer(twin.reply, entry.reply) &&
             same_answer(twin.read_back.value_or(Reply{}), entry.read_back.value_or(Reply{}));
    });
    earlier.emplace_back(&producer, &entry);
    return static_cast<std::size_t>(equal);
  }

  std::size_t ids() const { return seen_.size(); }

 private:
  std::map<std::string_view, std::vector<std::pair<const Producer*, const Entry*>>> seen_;
};

bool is_kin(const Capabilities& capabilities, const Producer& producer) {
  const auto family = [](const std::string& name) { return name == "paimon-model" ? "paimon" : name; };
  return family(capabilities.name) == family(producer.name);
}

Tally run_agreed_cases(Implementation& implementation, const std::vector<GoldenFile>& releases) {
  Tally tally;
  CaseIndex index;
  for (const auto& [producer, entries] : releases) {
    for (const Entry& entry : entries) {
      const bool in_all = index.add(producer, entry) + 1 == releases.size();
      if (in_all) count([&] { return run_exactly(implementation, entry); }, producer, entry, tally);
    }
  }
  if (const std::size_t rest = index.ids() - tally.tested() - tally.skipped_in_all(); rest > 0) {
    tally.skipped["its version has no golden file, and the recorded ones differ"] = rest;
  }
  return tally;
}

}  // namespace

GoldenFile load(const std::filesystem::path& path) {
  const std::string text = read_file(path);
  try {
    return decode(text);
  } catch (const Error& error) {
    throw Error("{} is not a valid golden file: {}", path.string(), error.what());
  }
}

std::vector<GoldenFile> bundled_files() {
  const std::filesystem::path folder = data_folder() / "golden";
  std::vector<std::filesystem::path> paths;
  std::error_code missing;
  for (const auto& file : std::filesystem::directory_iterator(folder, missing)) {
    if (file.path().extension() == ".jsonl") paths.push_back(file.path());
  }
  if (paths.empty()) throw Error("there are no golden files in {}", folder.string());
  std::ranges::sort(paths);
  std::vector<GoldenFile> files;
  std::ranges::transform(paths, std::back_inserter(files), load);
  return files;
}

std::size_t Tally::skipped_in_all() const {
  std::size_t sum = 0;
  for (const auto& [reason, cases] : skipped) sum += cases;
  return sum;
}

Tally conform(Implementation& implementation, const std::vector<GoldenFile>& files, Rules rules) {
  const Capabilities& capabilities = implementation.capabilities();
  const auto is_exact = [&](const GoldenFile& file) {
    return rules.exact || is_kin(capabilities, file.producer);
  };
  if (rules.own_release && std::ranges::all_of(files, is_exact)) {
    const auto own = std::ranges::find_if(
        files, [&](const auto& file) { return file.producer.version == capabilities.version; });
    return own == files.end() ? run_agreed_cases(implementation, files)
                              : conform(implementation, {*own}, {.exact = true});
  }
  Tally tally;
  CaseIndex index;
  for (const GoldenFile& file : files) {
    for (const Entry& entry : file.entries) {
      if (is_exact(file)) {
        count([&] { return run_exactly(implementation, entry); }, file.producer, entry, tally);
      } else if (entry.is_sound() && index.add(file.producer, entry) == 0) {
        count([&] { return SoundCase(implementation, file.producer, entry).run(); }, file.producer, entry,
              tally);
      }
    }
  }
  return tally;
}

}  // namespace csvtrip::golden
