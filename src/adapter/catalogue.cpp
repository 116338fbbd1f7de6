#include "adapter/catalogue.h"

#include <algorithm>

#include "json/json.h"
#include "os/error.h"
#include "os/files.h"

namespace csvtrip {

std::vector<BundledAdapter> bundled_adapters() {
  std::vector<BundledAdapter> adapters;
  for (const auto& entry : std::filesystem::directory_iterator(data_folder() / "adapters")) {
    const std::filesystem::path& folder = entry.path();
    const auto manifest = folder / "adapter.json";
    if (!exists(manifest)) continue;
    try {
      const Json json = parse_json(read_file(manifest));
      require_format(json, 1, "manifest");
      adapters.push_back({folder.filename(), folder, string_member(json, "about"),
                          string_member(json, "runtime"), string_member(json, "package"),
                          string_member(json, "version"), names_from_json(json.value("with", Json::array())),
                          json.value("engine", Json()) == true});
    } catch (const Error& error) {
      throw Error("{}: {}", manifest.string(), error.what());
    }
  }
  std::ranges::sort(adapters, {}, &BundledAdapter::name);
  return adapters;
}

}  // namespace csvtrip
