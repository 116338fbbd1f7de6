#include "checking.h"

using namespace csvtrip;

std::vector<Planted> planted_faults() {
  return {
      {"delimiter-bare", "roundtrip/delimiter"},
      {"lf-bare", "roundtrip/lf"},
      {"cr-bare", "roundtrip/cr"},
      {"quote-undoubled", "roundtrip/quote"},
      {"bom-bare", "roundtrip/bom-at-file-start"},
      {"nul-ends-value", "roundtrip/nul"},
      {"formula-guard", "roundtrip/formula-sign-at-start"},
      {"escape-unescaped", "roundtrip/escape-at-end/escape"},
      {"only-commas-quoted", "roundtrip/delimiter/delimiter"},
      {"delimiter-tail-bare", "roundtrip/delimiter-part-at-end/delimiter=long"},
      {"null-literal-bare", "roundtrip/null-literal/null"},
      {"header-unquoted", "roundtrip/needs-quotes-in-header"},
      {"no-header-without-rows", "roundtrip/no-rows/header"},
      {"long-value-cut", "roundtrip/long-row"},
      {"tab-null-pointer", "roundtrip/tab"},
      {"backslash-dropped", "roundtrip/backslash"},
      {"last-backslash-dropped", "roundtrip/backslash-at-end"},
      {"tab-delimited-backslash-dropped", "roundtrip/backslash/delimiter=blank"},
      {"trimmed", "roundtrip/space-at-start"},
      {"line-end-trimmed", "roundtrip/space-at-end"},
      {"hash-comments", "roundtrip/hash-at-line-start"},
      {"blank-lines-skipped", "roundtrip/null-alone"},
      {"quoted-empty-is-null", "roundtrip/empty"},
      {"quoted-crlf-normalised", "roundtrip/cr-lf"},
      {"astral-replaced", "roundtrip/astral"},
      {"na-is-null", "roundtrip/NA"},
      {"zeros-dropped", "roundtrip/number"},
      {"sep-line-dropped", "roundtrip/sep="},
      {"escaped-null-is-null", "roundtrip/null-literal/escape,null=long"},
      {"repeated-names-renamed", "roundtrip/repeated-name"},
      {"at-most-1000-rows", "roundtrip/many-rows"},
      {"crash-on-escape-code", "roundtrip/u001b"},
      {"last-line-needs-end", "spelling/no-last-line-end"},
      {"chunk-splits-character", "chunks/non-ascii"},
      {"chunk-splits-crlf", "chunks/cr-lf"},
      {"buffer-splits-quotes", "roundtrip/quote-at-edge"},
  };
}

Report check(Judge& judge, const CheckPlan& plan) {
  Report report;
  run_check(judge, plan, report);
  return report;
}

Report check_faults(Faults faults, const CheckPlan& plan) {
  FaultyLibrary library(std::move(faults));
  return check(*round_trip_through(library, {}), plan);
}

Baseline baseline_of(Faults faults, CheckPlan plan) {
  FaultyLibrary library(std::move(faults));
  Report report;
  plan.to_update_baseline = true;
  return parse_baseline(format_baseline(run_check(*round_trip_through(library, {}), plan, report)));
}

Ids new_ids(const Report& report) {
  Ids ids;
  for (const Finding& finding : report.findings) {
    if (!finding.known) ids.insert(finding.id);
  }
  return ids;
}
