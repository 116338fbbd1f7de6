#include "gate/gate.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/digest.h"
#include "model/show.h"

namespace csvtrip {
namespace {

// One value that the old offer took and the new does not, if there is any.
std::optional<Setting> value_lost(const std::string& option, const Capabilities& was,
                                  const Capabilities& now) {
  std::vector<Setting> values = was.options.at(option).values;
  // Between them, these tell a list, "ascii", "char" and "string" apart.
  values.insert(values.end(), {Off{}, "\x02", "þ", "þþ"});
  const auto lost = std::ranges::find_if(
      values, [&](const Setting& value) { return was.takes(option, value) && !now.takes(option, value); });
  return lost == values.end() ? std::nullopt : std::optional(*lost);
}

}  // namespace

Gate::Gate(std::map<std::string, FamilyResults> accepted) : families_(std::move(accepted)) {
  tally_.has_results = !families_.empty();
  for (const auto& [name, family] : families_) covered_ += family.results.size();
}

void Gate::open(const std::string& name, std::span<const Case> cases, const Settings& pinned) {
  Digest digest;
  digest.add(pinned);
  for (const Case& input : cases) digest.add(input);
  const std::string text = fmt::format("{:016x}", digest.value());
  open_ = &families_[name];
  if (open_->digest != text) *open_ = {text, {}};
  next_ = 0;
}

void Gate::open_unlisted() {
  open_ = &(unlisted_ = {});
  next_ = 0;
}

std::optional<CaseResult> Gate::accepted(std::size_t place) const {
  const bool covered = place < open_->results.size() && open_->results[place].outcome != Outcome::skipped;
  return covered ? std::optional(open_->results[place]) : std::nullopt;
}

void Gate::record(CaseResult result) {
  const auto was = accepted(next_);
  const bool was_run = result.outcome != Outcome::skipped;
  if (was_run && was) holds(*was, result);
  if (was_run && !was) ++tally_.by_likeness;
  // A known crash is not run again, and is still what was accepted.
  if (!was_run && was && is_fatal(was->outcome)) result = *was;
  if (next_ < open_->results.size()) ++reached_;
  open_->results.resize(std::max(open_->results.size(), next_ + 1));
  open_->results[next_++] = result;
}

bool Gate::holds(CaseResult accepted, CaseResult result) {
  ++tally_.exactly;
  if (accepted != result) ++tally_.changes[{accepted.outcome, result.outcome}];
  return accepted == result;
}

std::size_t Gate::unreached() const { return covered_ - reached_; }

std::vector<std::string> lost_capabilities(const Capabilities& was, const Capabilities& now) {
  std::vector<std::string> lost;
  for (const auto& [ability, words] : {std::pair(&Capabilities::can_write, "writing"),
                                       {&Capabilities::can_read, "reading"},
                                       {&Capabilities::can_chunks, "chunks"},
                                       {&Capabilities::can_range, "ranges"},
                                       {&Capabilities::can_infer, "reading with no schema"},
                                       {&Capabilities::bytes, "bytes that are not UTF-8"},
                                       {&Capabilities::nulls, "nulls"}}) {
    if (was.*ability && !(now.*ability)) lost.push_back(fmt::format("no more {}", words));
  }
  for (const Type& type : was.types) {
    if (!now.has(type)) lost.push_back("no more type " + name_of(type));
  }
  if (!was.escapes.empty() && was.escapes != now.escapes) lost.emplace_back("another kind of escape");
  const Settings defaults = now.defaults();
  for (const auto& [option, value] : was.defaults()) {
    const auto current = defaults.find(option);
    if (current == defaults.end()) {
      lost.push_back("no more option " + option);
    } else if (current->second != value) {
      lost.push_back(fmt::format("{} is by default {}, and was {}", option, show_setting(current->second),
                                 show_setting(value)));
    } else if (const auto gone = was.options.contains(option) ? value_lost(option, was, now) : std::nullopt) {
      lost.push_back(fmt::format("{} no longer takes a value such as {}", option, show_setting(*gone)));
    }
  }
  return lost;
}

}  // namespace csvtrip
