#include <fmt/format.h>

#include "adapter/catalogue.h"
#include "cli/command.h"

namespace csvtrip::cli {

Command add_list(CLI::App& app) {
  return {app.add_subcommand("list", "Show the implementations that come with csvtrip"), [] {
            constexpr std::string_view kLine = "{:<15}{:<10}{:<10}{}\n";
            fmt::print(kLine, "NAME", "VERSION", "RUNTIME", "ABOUT");
            fmt::print(kLine, "reference", CSVTRIP_VERSION, "built in",
                       "csvtrip's own lossless writer and parser");
            fmt::print(kLine, "paimon-model", "2.1.0", "built in",
                       "Apache Paimon, bug for bug; also @1.4.2 and @9278");
            for (const BundledAdapter& adapter : bundled_adapters()) {
              fmt::print(kLine, adapter.name, adapter.version, adapter.runtime, adapter.about);
            }
            return kClean;
          }};
}

}  // namespace csvtrip::cli
