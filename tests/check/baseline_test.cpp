#include "checking.h"

using namespace csvtrip;

namespace {

std::vector<SavedTrial> baseline_of(std::set<std::string> faults) {
  return parse_baseline(format_baseline(check_faults(std::move(faults)).findings));
}

TEST(Baseline, KnownCausesPassOnOtherSeeds) {
  const std::set<std::string> faults{"trimmed", "escape-unescaped", "chunk-splits-crlf", "long-value-cut",
                                     "na-is-null"};
  const auto baseline = baseline_of(faults);
  for (std::uint64_t seed = 2; seed <= 4; ++seed) {
    const Report report = check_faults(faults, seed, baseline);
    EXPECT_EQ(new_ids(report), Ids{});
    EXPECT_THAT(report.stale, testing::IsEmpty());
    EXPECT_EQ(report.findings.size(), baseline.size());
  }
}

TEST(Baseline, MatchesByExampleAndNotByStoredId) {
  auto baseline = baseline_of({"cr-bare"});
  baseline.at(0).id = "an/older-name";
  EXPECT_EQ(new_ids(check_faults({"cr-bare"}, 1, baseline)), Ids{});
}

TEST(Baseline, TakesAnEntryThatWasNeverShrunk) {
  const auto baseline = parse_baseline(R"({"format":1,"findings":[{"rows":[["x","Special\\Characters"]]}]})");
  EXPECT_EQ(new_ids(check_faults({"backslash-dropped"}, 1, baseline)), Ids{});
}

TEST(Baseline, AnEntryThatNoLongerFailsIsStale) {
  EXPECT_THAT(check_faults({"lf-bare"}, 1, baseline_of({"cr-bare", "lf-bare"})).stale,
              testing::ElementsAre("roundtrip/cr"));
}

TEST(Baseline, AKnownCauseDoesNotHideANewOneWithTheSameCharacter) {
  for (const auto& [known, added] : {std::pair("last-backslash-dropped", "first-backslash-dropped"),
                                     {"first-backslash-dropped", "last-backslash-dropped"},
                                     {"last-backslash-dropped", "backslash-dropped"},
                                     {"tab-delimited-backslash-dropped", "backslash-dropped"},
                                     {"escape-unescaped", "backslash-dropped"},
                                     {"line-end-trimmed", "trimmed"},
                                     {"quoted-crlf-normalised", "cr-bare"},
                                     {"cr-bare", "quoted-crlf-normalised"},
                                     {"lf-bare", "quoted-crlf-normalised"},
                                     {"only-commas-quoted", "delimiter-bare"},
                                     {"buffer-splits-quotes", "quote-undoubled"},
                                     {"chunk-splits-character", "astral-replaced"}}) {
    EXPECT_NE(new_ids(check_faults({known, added}, 1, baseline_of({known}))), Ids{})
        << known << " hid " << added;
  }
}

}  // namespace
