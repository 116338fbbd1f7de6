#include "cli/command.h"

#include "json/json.h"
#include "os/error.h"

namespace csvtrip::cli {

CLI::Validator not_empty() {
  return {[](const std::string& text) { return text.empty() ? "the value is empty" : ""; }, ""};
}

CLI::Validator a_duration() {
  const auto check = [](const std::string& text) {
    double seconds = 0;
    const bool fits = CLI::detail::lexical_cast(text, seconds) && seconds > 0 && seconds < 1e9;
    return fits ? "" : text + " is not a number of seconds above 0";
  };
  return {check, ""};
}

CLI::Option* add_implementation(CLI::App& parser, std::string& name, const std::string& title) {
  return parser
      .add_option(title, name,
                  "reference, paimon-model@REVISION, NAME, NAME@VERSION or NAME@./path (see `csvtrip list`), "
                  "or cmd:COMMAND")
      ->type_name("")
      ->required();
}

void add_run_limits(CLI::App& parser, RunLimits& limits) {
  parser
      .add_option("--jobs", limits.jobs, "Copies of the adapter to run (default 1); the result is the same")
      ->option_text("N")
      ->check(CLI::Range(1, 256));
  parser
      .add_option_function<double>(
          "--timeout", [&limits](double seconds) { limits.timeout = Seconds(seconds); },
          "Seconds that one reply may take (default 10)")
      ->option_text("S")
      ->check(a_duration());
}

void add_option_flag(CLI::App& parser, const std::string& flag, std::vector<std::string>& assignments,
                     const std::string& help) {
  // One string at a time, or CLI11 would take brackets and commas in it for a list.
  parser
      .add_option_function<std::string>(
          flag, [&assignments](const std::string& text) { assignments.push_back(text); }, help)
      ->trigger_on_parse()
      ->option_text("KEY=TEXT|KEY:=JSON");
}

Settings parse_assignments(const std::vector<std::string>& assignments) {
  Settings options;
  for (const std::string& assignment : assignments) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string::npos || equals == 0) {
      throw Error("the option {} has no name or no value: write KEY=TEXT or KEY:=JSON", assignment);
    }
    const std::string value = assignment.substr(equals + 1);
    if (assignment[equals - 1] != ':') {
      options[assignment.substr(0, equals)] = value;
      continue;
    }
    try {
      options[assignment.substr(0, equals - 1)] = setting_from_json(parse_json(value));
    } catch (const Error& error) {
      throw Error("the value in {} is {}. For plain text, write = instead of :=", assignment, error.what());
    }
  }
  return options;
}

}  // namespace csvtrip::cli
