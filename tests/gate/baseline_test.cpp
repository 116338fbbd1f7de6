#include "gate/baseline.h"

#include "../cases/support.h"
#include "checking.h"
#include "gate/packed_results.h"
#include "json/case_json.h"

namespace csvtrip {
namespace {

RC_GTEST_PROP(PackedResults, ReadBack, ()) {
  std::vector<CaseResult> results;
  for (const int kind : *rc::gen::container<std::vector<int>>(rc::gen::inRange(0, 8))) {
    CaseResult result{static_cast<Outcome>(kind)};
    if (is_failure(result.outcome) && !is_fatal(result.outcome))
      result.digest = *rc::gen::resize(100, rc::gen::inRange(0U, CaseResult::kDigests));
    results.insert(results.end(), *rc::gen::inRange(1U, 30U), result);
  }
  RC_ASSERT(unpack_results(pack_results(results)) == results);
}

TEST(PackedResults, AreSpeltAsTheManualSays) {
  std::vector<CaseResult> results(12, {Outcome::passed});
  results.insert(results.end(),
                 {{Outcome::silent, 1}, {Outcome::refused}, {Outcome::refused}, {Outcome::crash}});
  EXPECT_EQ(pack_results(results), "12.~baaa2-#");
}

TEST(PackedResults, DamageIsRefused) {
  for (const char* text : {"12", "~ab", "3x", "999999999999999999999.", "100001."})
    EXPECT_THROW(unpack_results(text), Error) << text;
}

TEST(CaseJson, KeepsEveryPartAndCountsLongRuns) {
  Case input{{{"quote", "'"}},
             {{"a", "\xFF"}, Rows(5000, {kNull, "é" + std::string(70'000, 'e') + "\xFF"})},
             Property::chunks,
             {Quoted::odd, false, {3, 1}, Quirk::comment_lines},
             {{}, {Type::Kind::binary}},
             {{"quoting", "all"}},
             {{"trim", true}}};
  input.table.rows.resize(9);
  input.table.rows.push_back({"x", "y"});
  const Json counted = case_to_json(input, Runs::counted);
  EXPECT_LT(counted.dump().size(), 500U);
  EXPECT_EQ(case_from_json(counted), input);
  EXPECT_EQ(case_from_json(case_to_json(input)), input);
}

TEST(CaseJson, RunsCannotExhaustMemory) {
  EXPECT_THROW(case_from_json(parse_json(R"({"rows":[{"repeat":["a"],"times":1000000000000}]})")), Error);
  EXPECT_THROW(case_from_json(parse_json(R"({"rows":[[{"parts":[{"repeat":"a","times":600000000}]}]]})")),
               Error);
}

TEST(Baseline, StoresBothNeighboursOfAThresholdInAFewBytes) {
  const Baseline baseline = baseline_of({"at-most-1000-rows", "long-value-cut"});
  const Example& tall = baseline.findings.at(1).first();
  EXPECT_EQ(std::pair(tall.neighbour->table.rows.size(), tall.input.table.rows.size()),
            std::pair(1000UL, 1001UL));
  EXPECT_LT(format_baseline({.findings = baseline.findings}).size(), 2000U);
}

TEST(Baseline, AnUpdateOfAnUnchangedLibraryChangesNothing) {
  const Faults faults{"trimmed", "cr-bare", "crash-on-escape-code", "at-most-1000-rows"};
  const Baseline first = baseline_of(faults);
  EXPECT_EQ(format_baseline(baseline_of(faults, {.budget = kBudget, .baseline = first})),
            format_baseline(first));
}

}  // namespace
}  // namespace csvtrip
