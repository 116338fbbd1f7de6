#include "golden/record.h"

#include "cli/command.h"
#include "os/files.h"

namespace csvtrip::cli {

Command add_record(CLI::App& app) {
  struct Arguments {
    std::string name;
    std::string output = "-";
    RunLimits limits;
  };
  const auto arguments = std::make_shared<Arguments>();
  CLI::App* parser =
      app.add_subcommand("record", "Make a golden file of what an implementation writes and reads");
  add_implementation(*parser, arguments->name);
  parser->add_option("-o,--output", arguments->output, "Where to write it (default: standard output)")
      ->option_text("FILE");
  add_run_limits(*parser, arguments->limits);
  parser->footer(R"(Example:
  csvtrip record paimon@2.1.0 --output paimon-2.1.0.jsonl)");
  return {parser, [arguments] {
            OutputFile output(arguments->output);
            output.write(encode(golden::record(*open_implementation(arguments->name, arguments->limits))));
            output.commit();
            return kClean;
          }};
}

}  // namespace csvtrip::cli
