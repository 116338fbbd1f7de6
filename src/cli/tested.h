#pragma once

#include <memory>
#include <string>
#include <vector>

#include "cli/command.h"
#include "judge/judge.h"

namespace csvtrip::cli {

void add_reader_flag(CLI::App& parser, std::string& reader);

// The round trip that IMPL and --reader name.
struct Tested {
  Tested(const std::string& name, const std::string& reader_name, const OptionPolicy& policy,
         const RunLimits& limits);

  std::vector<const Implementation*> implementations() const;

  // Empty if the file is.
  std::string replay_command(const std::string& report_file) const;

  std::vector<std::string> names;
  std::unique_ptr<Implementation> writer;
  std::unique_ptr<Implementation> reader;  // Null if the writer reads too.
  std::unique_ptr<Judge> judge;
};

}  // namespace csvtrip::cli
