#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace csvtrip {

// A folder of conformance/adapters, as its adapter.json describes it.
struct BundledAdapter {
  std::string name;
  std::filesystem::path folder;
  std::string about;
  std::string runtime;
  std::string package;
  std::string version;            // The pinned release.
  std::vector<std::string> with;  // Other packages that it needs.
  bool is_engine = false;         // A database or the like, which is large to install.
};

// Sorted by name.
std::vector<BundledAdapter> bundled_adapters();

}  // namespace csvtrip
