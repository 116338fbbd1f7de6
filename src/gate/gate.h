#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gate/baseline.h"
#include "model/report.h"

namespace csvtrip {

// Compares results with a baseline's, exactly, and keeps them for the next one. It knows nothing of causes.
class Gate {
 public:
  explicit Gate(std::map<std::string, FamilyResults> accepted);

  // The cases that follow are this family's, in order.
  void open(const std::string& name, std::span<const Case> cases, const Settings& pinned);

  // The cases that follow are in no family, and their results are not kept.
  void open_unlisted();

  // For the case at this place in the open family. Unset if the baseline does not cover it.
  std::optional<CaseResult> accepted(std::size_t place) const;

  // Takes the result of the family's next case.
  void record(CaseResult result);

  // Whether a result that was accepted, in a family or for an example, still holds. It is counted either way.
  bool holds(CaseResult accepted, CaseResult result);

  const GateTally& tally() const { return tally_; }

  // The baseline's cases that this run did not reach.
  std::size_t unreached() const;

  // This run's results, and the baseline's where it did not reach.
  const std::map<std::string, FamilyResults>& families() const { return families_; }

 private:
  std::map<std::string, FamilyResults> families_;
  FamilyResults unlisted_;
  FamilyResults* open_ = nullptr;
  std::size_t next_ = 0;
  std::size_t covered_ = 0;
  std::size_t reached_ = 0;
  GateTally tally_;
};

// What the implementation no longer declares, or declares otherwise, as phrases. To declare more is no
// change.
std::vector<std::string> lost_capabilities(const Capabilities& was, const Capabilities& now);

}  // namespace csvtrip
