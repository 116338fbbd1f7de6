#include <algorithm>

#include "adapter/builtin.h"
#include "adapter/open.h"
#include "checking.h"
#include "paimon/losses.h"

using namespace csvtrip;

namespace {

Verdict::Kind under(paimon::Revision revision, const Finding& finding) {
  return round_trip_through(*paimon_model(revision, ""), {})->judge_one(finding.example).kind;
}

Report check_release(const std::string& name) {
  return check(*round_trip_through(*open_implementation(name), {}), 1, {}, 25'000);
}

class Paimon : public testing::TestWithParam<std::string> {};

// The model has each fix as a switch, so it can tell which fix it is that cures an example.
TEST_P(Paimon, CheckFindsEachFaultThatWasFixedSince142) {
  const Report report = check_release(GetParam() + "@1.4.2");
  for (const auto& [fix, pull_request] : paimon::kFixes) {
    const auto is_cured_by_it = [&, the_fix = fix](const Finding& finding) {
      const Verdict::Kind with = under(paimon::kV210, finding);
      return (with == Verdict::Kind::passed || with == Verdict::Kind::refused) &&
             under(paimon::kV210.without(the_fix), finding) == Verdict::Kind::failed;
    };
    EXPECT_TRUE(std::ranges::any_of(report.findings, is_cured_by_it)) << pull_request;
  }
}

TEST_P(Paimon, CheckFindsEachLossThatIsLeftIn210) {
  std::set<std::string_view> shown;
  for (const Finding& finding : check_release(GetParam() + "@2.1.0").findings) {
    const paimon::Format format(*options_from(finding.example.options, paimon::default_options()));
    const auto losses = paimon::losses_of({paimon::kV210, format, finding.example.table});
    EXPECT_THAT(losses, testing::Not(testing::IsEmpty())) << finding.id;
    if (losses.size() == 1) shown.insert(losses[0]);
  }
  for (const paimon::Loss& loss : paimon::all_losses())
    EXPECT_EQ(shown.contains(loss.name), !loss.cured_by) << loss.name;
}

INSTANTIATE_TEST_SUITE_P(Model, Paimon, testing::Values("paimon-model"));
INSTANTIATE_TEST_SUITE_P(RealJars, Paimon, testing::Values("paimon"));

}  // namespace
