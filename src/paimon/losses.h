#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "codec/table.h"
#include "paimon/format.h"
#include "paimon/revision.h"

namespace csvtrip::paimon {

// A table on its way through Paimon.
struct Journey {
  Revision revision;
  Format format;
  const Table& table;
  bool by_range = false;  // Whether the file is read in several byte ranges.
};

// One way in which Paimon loses data. A predicate may hold where nothing is lost, by luck, but every
// loss must meet one.
struct Loss {
  std::string_view name;
  std::optional<Fix> cured_by;
  bool (*threatens)(const Journey&);
};

std::span<const Loss> all_losses();

// The names of the losses that this revision still has and that threaten this journey.
std::vector<std::string_view> losses_of(const Journey& journey);

}  // namespace csvtrip::paimon
