#include "run/replay.h"

#include <filesystem>

#include "cases/generator.h"
#include "cli/reporting.h"
#include "cli/tested.h"
#include "gate/baseline.h"
#include "json/finding_json.h"
#include "os/files.h"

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
bool is_meant_as_json(const std::filesystem::path& path, std::string_view bytes) {
  const bool has_keys = bytes.find("\"rows\"") != std::string_view::npos ||
                        bytes.find("\"findings\"") != std::string_view::npos;
  const bool is_object = bytes.starts_with("{\"") && Json::accept(bytes);
  return path.extension() == ".json" || has_keys || is_object;
}

std::vector<Finding> load_saved(const std::string& path, const Space& space) {
  const std::string bytes = read_file(path);
  if (!is_meant_as_json(path, bytes)) {
    Case input = decode_case(bytes);
    std::erase_if(input.options, [&](const auto& option) { return !space.base.contains(option.first); });
    return {{.id = path, .examples = {{std::move(input)}}}};
  }
  try {
    std::vector<Finding> saved = parse_saved_cases(bytes, kBaselineFormat);
    for (Finding& entry : saved) {
      // A diff's case has nothing to be compared with here, but its table can make the round trip.
      if (entry.first().input.property < Property::write) continue;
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
  std::vector<Finding> saved;
  for (const std::string& path : arguments.files)
    std::ranges::move(load_saved(path, tested.judge->space()), std::back_inserter(saved));
  Report report = arguments.reporting.begin("replay", tested.names, tested.implementations());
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
