#include "os/error.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

namespace csvtrip {
namespace {

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> costs(to.size() + 1);
  std::iota(costs.begin(), costs.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = costs[0]++;
    for (std::size_t i = 1; i <= to.size(); ++i) {
      const std::size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
      diagonal = costs[i];
      costs[i] = std::min({replaced, costs[i] + 1, costs[i - 1] + 1});
    }
  }
  return costs.back();
}

}  // namespace

std::string did_you_mean(std::string_view typed, const std::vector<std::string>& names) {
  if (names.empty()) return "There are none.";
  const auto distance = [&](const std::string& name) {
    const bool shortened = typed.size() > 3 && name.starts_with(typed);
    const bool jumbled = std::ranges::is_permutation(typed, name);
    return shortened || jumbled ? 1 : edit_distance(typed, name);
  };
  const std::string& closest = *std::ranges::min_element(names, {}, distance);
  if (distance(closest) <= std::min<std::size_t>(2, typed.size() / 2)) {
    return fmt::format("Did you mean {}?", closest);
  }
  return fmt::format("Choose from: {}.", fmt::join(names, ", "));
}

}  // namespace csvtrip
