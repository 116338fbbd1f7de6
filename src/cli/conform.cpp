#include "golden/conform.h"

#include "cases/show.h"
#include "cli/command.h"
#include "os/error.h"
#include "os/terminal.h"

namespace csvtrip::cli {
namespace {

struct ConformArguments {
  std::string name;
  std::vector<std::string> paths;
  bool exact = false;
  RunLimits limits;
};

std::string show_answer(const golden::Failure& failure, const Reply& reply) {
  if (!reply.done()) return "nothing: " + show(reply.message);
  return failure.request.op == Request::Op::write ? show(reply.file) : show_rows(reply.rows);
}

int conform(const ConformArguments& arguments) {
  std::vector<golden::GoldenFile> files;
  std::ranges::transform(arguments.paths, std::back_inserter(files), golden::load);
  const bool bundled = files.empty();
  if (bundled) files = golden::bundled_files();
  const auto implementation = open_implementation(arguments.name, arguments.limits);
  const golden::Tally tally = golden::conform(*implementation, files, {arguments.exact, bundled});

  for (const golden::Failure& failure : tally.failures) {
    const Request& request = failure.request;
    fmt::print("FAIL  {}  from {}, with {}\n  given     {}\n  expected  {}\n  got       {}\n\n",
               show(failure.id), show(failure.source), show_options(request.options),
               request.op == Request::Op::write ? show_rows(request.table.rows) : show(request.file),
               show_answer(failure, failure.expected), show_answer(failure, failure.got));
  }
  fmt::print("{} passed, {} failed, {} skipped\n", tally.passed, tally.failures.size(),
             tally.skipped_in_all());
  for (const auto& [reason, count] : tally.skipped) fmt::print("  {} skipped: {}\n", count, show(reason));
  if (tally.tested() == 0) throw Error("nothing was tested");
  return tally.failures.empty() ? kClean : kFindings;
}

}  // namespace

Command add_conform(CLI::App& app) {
  const auto arguments = std::make_shared<ConformArguments>();
  CLI::App* parser =
      app.add_subcommand("conform", "Run golden files: what Apache Paimon really wrote and read");
  add_implementation(*parser, arguments->name);
  parser->add_option("GOLDEN", arguments->paths, "Golden files (default: those that come with csvtrip)")
      ->type_name("");
  parser->add_flag("--exact", arguments->exact,
                   "Hold it to every case, bug for bug, as if it were the producer");
  add_run_limits(*parser, arguments->limits);
  parser->footer(R"(Examples:
  csvtrip conform paimon-model@1.4.2           every case of that release, without Java
  csvtrip conform duckdb                       the sound cases that it can express
  csvtrip conform paimon@./my.jar old.jsonl    has my build changed any recorded answer?)");
  return {parser, [arguments] { return conform(*arguments); }};
}

}  // namespace csvtrip::cli
