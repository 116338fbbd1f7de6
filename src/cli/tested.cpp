#include "cli/tested.h"

#include "cli/reporting.h"

namespace csvtrip::cli {

void add_reader_flag(CLI::App& parser, std::string& reader) {
  parser.add_option("--reader", reader, "Read with this implementation what IMPL writes")
      ->option_text("IMPL")
      ->check(not_empty());
}

Tested::Tested(const std::string& name, const std::string& reader_name, const OptionPolicy& policy,
               const RunLimits& limits)
    : names{name}, writer(open_implementation(name, limits)) {
  if (reader_name.empty()) {
    judge = round_trip_through(*writer, policy);
    return;
  }
  names.push_back(reader_name);
  reader = open_implementation(reader_name, limits);
  judge = round_trip_between(*writer, *reader, policy, true);
}

std::vector<const Implementation*> Tested::implementations() const {
  if (reader) return {writer.get(), reader.get()};
  return {writer.get()};
}

std::string Tested::replay_command(const std::string& report_file) const {
  if (report_file.empty()) return {};
  return shell_line({"csvtrip", "replay", names[0], report_file}) +
         (reader ? " --reader " + shell_line({names[1]}) : "");
}

}  // namespace csvtrip::cli
