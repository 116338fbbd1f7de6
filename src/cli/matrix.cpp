#include "run/matrix.h"

#include <thread>

#include "adapter/catalogue.h"
#include "adapter/reply_cache.h"
#include "cli/reporting.h"

namespace csvtrip::cli {
namespace {

struct MatrixArguments {
  std::vector<std::string> names;
  SearchFlags search;
  Reporting reporting;
};

int matrix(MatrixArguments& arguments) {
  auto& [names, search, reporting] = arguments;
  reporting.require_writable();
  OptionPolicy policy = search.policy();
  policy.vary_own_settings = false;
  if (names.empty()) {
    for (const BundledAdapter& adapter : bundled_adapters()) names.push_back(adapter.name);
  }
  std::vector<NamedImplementation> named;
  std::vector<const Implementation*> implementations;
  for (const std::string& name : names) {
    if (std::ranges::count(names, name) > 1) throw Error("{} is named twice", name);
    named.push_back({name, with_reply_cache(open_implementation(name, {search.limits.timeout}))});
    implementations.push_back(named.back().implementation.get());
  }
  Report report = reporting.begin("matrix", names, implementations);
  report.seed = search.seed;
  run_matrix(named, policy, search.budget(), search.limits.jobs, report);
  return reporting.publish(report);
}

}  // namespace

Command add_matrix(CLI::App& app) {
  constexpr std::size_t kCasesAPair = 4000;
  const auto arguments = std::make_shared<MatrixArguments>();
  CLI::App* parser = app.add_subcommand("matrix", "Cross every writer with every reader");
  parser->add_option("IMPL", arguments->names, "The implementations (default: all that are bundled)")
      ->type_name("");
  arguments->search.add_to(*parser, kCasesAPair);
  arguments->search.usual_extent = Extent::light;
  arguments->search.limits.jobs = std::max(1U, std::thread::hardware_concurrency());
  parser->get_option("--jobs")->description(
      "Pairs to run at a time (default: one a core); the result is the same");
  arguments->reporting.add_flags(*parser);
  parser->footer(
      "--cases and --seconds are for each pair.\n\nExample:\n  csvtrip matrix paimon duckdb pandas --html "
      "matrix.html");
  return {parser, [arguments] { return matrix(*arguments); }};
}

}  // namespace csvtrip::cli
