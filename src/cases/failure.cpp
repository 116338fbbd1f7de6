#include "cases/failure.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "model/show.h"

namespace csvtrip {

void fail_property(std::string_view property, const Settings& options,
                   std::initializer_list<Evidence> evidence) {
  constexpr std::size_t kLabelWidth = 10;
  std::string text = "\nAssertion failure: " + std::string(property) + '\n';
  const auto add = [&](const Evidence& line) {
    const std::size_t padding = kLabelWidth - std::min(line.label.size(), kLabelWidth) + 1;
    text.append("  ").append(line.label).append(padding, ' ').append(line.shown).append("\n");
  };
  add({"options", show_options(options)});
  std::ranges::for_each(evidence, add);
  std::fputs((text + '\n').c_str(), stderr);
  std::abort();
}

}  // namespace csvtrip
