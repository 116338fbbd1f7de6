#include "adapter/open.h"

#include <algorithm>

#include "adapter/builtin.h"
#include "adapter/install.h"
#include "adapter/pool.h"
#include "adapter/process_adapter.h"
#include "os/error.h"

namespace csvtrip {
namespace {

std::unique_ptr<Implementation> open_one(const std::string& label, Seconds timeout) {
  if (label == "cmd:") throw Error("there is no command after cmd:");
  if (label.starts_with("cmd:")) {
    return start_adapter(
        {label, {"/bin/sh", "-c", label.substr(4)}, std::max(timeout, Seconds(10)), timeout});
  }
  if (label == "reference") return reference_implementation();

  const std::size_t at = label.find('@');
  const std::string name = label.substr(0, at);
  const auto release_or = [&](const std::string& pinned) {
    return at == std::string::npos ? pinned : label.substr(at + 1);
  };
  if (name == "paimon-model") {
    const std::string version = release_or("2.1.0");
    if (const auto revision = paimon::revision_named(version)) return paimon_model(*revision, version);
    throw Error("there is no {}. Choose from: 1.4.2, 9278, 2.1.0.", label);
  }

  std::vector<std::string> names{"reference", "paimon-model"};
  for (const BundledAdapter& adapter : bundled_adapters()) {
    names.push_back(adapter.name);
    if (adapter.name != name) continue;
    return start_adapter({label, install(adapter, release_or(adapter.version)), Seconds(120), timeout});
  }
  throw Error("there is no implementation named {}. {}\nFor an adapter of your own, write cmd:COMMAND.",
              label, did_you_mean(name, names));
}

}  // namespace

std::unique_ptr<Implementation> open_implementation(const std::string& name, const RunLimits& limits) {
  std::vector<std::unique_ptr<Implementation>> copies(limits.jobs);
  for (auto& copy : copies) copy = open_one(name, limits.timeout);
  return pool_of(std::move(copies));
}

}  // namespace csvtrip
