#include "run/replay.h"

#include <filesystem>

#include "cases/generator.h"
#include "cli/reporting.h"
#include "cli/tested.h"
#include "gate/baseline.h"
#include "json/finding_json.h"
#include "os/files.h"
#include "os/input_kind.h"

namespace csvtrip::cli {
namespace {

struct ReplayArguments {
  std::string name;
  std::string reader;
  std::vector<std::string> files;
  RunLimits limits;
  Reporting reporting;
};

// Any bytes are a fuzz input, so a damaged report must not be taken for one and pass.
bool is_meant_as_json(const std::filesystem::path& path, std::string bytes) {
  std::erase(bytes, '\0');  // So that the keys show in UTF-16 too.
  const bool has_keys =
      bytes.find("\"rows\"") != std::string::npos || bytes.find("\"findings\"") != std::string::npos;
  const bool is_object = bytes.find("\":") != std::string::npos && Json::accept(bytes);
  return CLI::detail::to_lower(path.filename()).find(".json") != std::string::npos || has_keys || is_object;
}

std::vector<Finding> load_saved(const std::string& path, const Space& space,
                                std::vector<std::string>& fuzz_inputs) {
  const std::string bytes = read_file(path);
  const bool is_json = is_meant_as_json(path, bytes);
  if (is_json) require_plain_text(path, bytes);
  if (!is_json) {
    fuzz_inputs.push_back(path);
    Case input = decode_case(bytes);
    std::erase_if(input.options, [&](const auto& option) { return !space.base.contains(option.first); });
    return {{.id = path, .examples = {{std::move(input)}}}};
  }
  try {
    std::vector<Finding> saved = parse_saved_cases(bytes, kBaselineFormat);
    for (Finding& entry : saved) {
      // A diff's case has nothing to be compared with here, but its table can make the round trip.
      const Property property = entry.first().input.property;
      if (property != Property::write && property != Property::read) continue;
      entry.title.clear();
      for (Example& example : entry.examples) example = {{example.input.options, example.input.table}};
    }
    return saved;
  } catch (const Error& error) {
    throw Error("{}: {}", path, error.what());
  }
}

int replay_files(ReplayArguments& arguments) {
  arguments.reporting.require_writable(arguments.files);
  const Tested tested(arguments.name, arguments.reader, {}, arguments.limits);
  Report report = arguments.reporting.begin("replay", tested.names, tested.implementations());
  std::vector<Finding> saved;
  for (const std::string& path : arguments.files)
    std::ranges::move(load_saved(path, tested.judge->space(), report.fuzz_inputs), std::back_inserter(saved));
  run_replay(*tested.judge, saved, report);
  return arguments.reporting.publish(report);
}

}  // namespace

Command add_replay(CLI::App& app) {
  const auto arguments = std::make_shared<ReplayArguments>();
  CLI::App* parser = app.add_subcommand("replay", "Run saved cases again");
  add_implementation(*parser, arguments->name);
  parser
      ->add_option("FILE", arguments->files,
                   "A report, a baseline, a case in JSON, or a libFuzzer input (- is standard input)")
      ->type_name("")
      ->required();
  add_reader_flag(*parser, arguments->reader);
  add_run_limits(*parser, arguments->limits);
  arguments->reporting.add_flags(*parser);
  parser->footer(R"(Examples:
  csvtrip replay paimon@2.1.0 report.json
  echo '{"rows":[["a\\b"]]}' | csvtrip replay opencsv -)");
  return {parser, [arguments] { return replay_files(*arguments); }};
}

}  // namespace csvtrip::cli
