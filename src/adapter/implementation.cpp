#include "adapter/implementation.h"

#include <algorithm>

#include "codec/utf8.h"

namespace csvtrip {

Settings Hello::defaults() const {
  Settings all = settings_of(Options{});
  for (const auto& [option, offer] : options) all[option] = offer.default_value;
  return all;
}

bool Hello::takes(std::string_view option, const Setting& value) const {
  const auto entry = options.find(option);
  if (entry == options.end()) {
    static const Settings kFixed = settings_of(Options{});
    const auto fixed = kFixed.find(option);
    return fixed != kFixed.end() && fixed->second == value;
  }
  using Takes = OptionOffer::Takes;
  const OptionOffer& offer = entry->second;
  if (value == offer.default_value) return true;
  if (offer.takes == Takes::nothing) return false;
  if (offer.takes == Takes::list) return std::ranges::find(offer.values, value) != offer.values.end();
  if (value == Setting(Off{})) return option == "escape" || option == "null" || option == "comment";
  const auto* text = std::get_if<std::string>(&value);
  if (text == nullptr || !utf8::is_valid(*text)) return false;
  if (offer.takes == Takes::ascii) return text->size() == 1;
  return offer.takes == Takes::string || utf8::is_one_character(*text);
}

Settings Hello::sendable(const Settings& wanted) const {
  Settings sent;
  for (const auto& setting : wanted) {
    const auto entry = options.find(setting.first);
    if (entry != options.end() && entry->second.takes != OptionOffer::Takes::nothing) sent.insert(setting);
  }
  return sent;
}

bool Hello::can_hold(const Table& table) const {
  const auto holds = [&](const Field& field) { return field ? bytes || utf8::is_valid(*field) : nulls; };
  return (bytes || std::ranges::all_of(table.columns, utf8::is_valid)) &&
         std::ranges::all_of(table.rows, [&](const Row& row) { return std::ranges::all_of(row, holds); });
}

std::vector<Reply> Implementation::ask_all(std::span<const Request> requests) {
  std::vector<Reply> replies;
  while (replies.size() < requests.size()) {
    for (Reply& reply : ask(requests.subspan(replies.size()))) {
      if (reply.kind != Reply::Kind::skipped) replies.push_back(std::move(reply));
    }
  }
  return replies;
}

}  // namespace csvtrip
