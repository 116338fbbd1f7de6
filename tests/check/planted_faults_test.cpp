#include <algorithm>

#include "adapter/builtin.h"
#include "checking.h"

using namespace csvtrip;

namespace {

struct Planted {
  std::string fault;
  Ids ids;
};

// The IDs are spelt out because users search for them and write them into their own records.
std::vector<Planted> planted_faults() {
  return {
      {"delimiter-bare",
       {"roundtrip/delimiter", "roundtrip/delimiter-part-at-end-before-a-column/delimiter=long"}},
      {"lf-bare", {"roundtrip/lf"}},
      {"cr-bare", {"roundtrip/cr"}},
      {"quote-undoubled", {"roundtrip/quote"}},
      {"bom-bare", {"roundtrip/bom-at-file-start"}},
      {"nul-ends-value", {"roundtrip/nul"}},
      {"formula-guard", {"roundtrip/formula-sign-at-start"}},
      {"escape-unescaped", {"roundtrip/escape-at-end/escape"}},
      {"only-commas-quoted", {"roundtrip/delimiter/delimiter"}},
      {"delimiter-tail-bare", {"roundtrip/delimiter-part-at-end-before-a-column/delimiter=long"}},
      {"null-literal-bare", {"roundtrip/null-literal/null"}},
      {"header-unquoted", {"roundtrip/needs-quotes-in-header/header"}},
      {"no-header-without-rows", {"roundtrip/no-rows/header"}},
      {"long-value-cut", {"roundtrip/long-row-4k"}},
      {"backslash-dropped", {"roundtrip/backslash"}},
      {"last-backslash-dropped", {"roundtrip/backslash-at-end"}},
      {"tab-delimited-backslash-dropped", {"roundtrip/backslash/delimiter=blank"}},
      {"trimmed", {"roundtrip/space-at-end", "roundtrip/space-at-start"}},
      {"line-end-trimmed", {"roundtrip/space-at-end-in-last-column"}},
      {"hash-comments", {"roundtrip/hash-at-line-start"}},
      {"blank-lines-skipped", {"roundtrip/null-alone"}},
      {"quoted-empty-is-null", {"roundtrip/empty"}},
      {"quoted-crlf-normalised", {"roundtrip/cr-lf"}},
      {"astral-replaced", {"roundtrip/astral"}},
      {"na-is-null", {"roundtrip/word-NA"}},
      {"zeros-dropped", {"roundtrip/number"}},
      {"repeated-names-renamed", {"roundtrip/repeated-name/header"}},
      {"at-most-1000-rows", {"roundtrip/many-rows"}},
      {"crash-on-escape-code", {"roundtrip/u001b"}},
      {"last-line-needs-end", {"spelling/no-last-line-end"}},
      {"chunk-splits-character", {"chunks/non-ascii"}},
      {"chunk-splits-crlf", {"chunks/any/newline", "chunks/cr-lf"}},
      {"buffer-splits-quotes", {"roundtrip/quote+at-edge-8k"}},
  };
}

Ids ids_of(const std::set<std::string>& faults) {
  Ids ids;
  for (const Planted& planted : planted_faults()) {
    if (faults.contains(planted.fault)) ids.insert(planted.ids.begin(), planted.ids.end());
  }
  return ids;
}

class OneFault : public testing::TestWithParam<Planted> {};

TEST_P(OneFault, GivesTheSameOneOrTwoFindingsOnFiveSeeds) {
  ASSERT_THAT(GetParam().ids, testing::SizeIs(testing::Le(2)));
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    ASSERT_EQ(new_ids(check_faults({GetParam().fault}, seed)), GetParam().ids) << "seed " << seed;
  }
}

INSTANTIATE_TEST_SUITE_P(Planted, OneFault, testing::ValuesIn(planted_faults()), [](const auto& planted) {
  std::string name = planted.param.fault;
  std::ranges::replace(name, '-', '_');
  return name;
});

TEST(NoFault, ASoundLibraryHasNoFinding) { EXPECT_EQ(new_ids(check_faults({})), Ids{}); }

TEST(NoFault, TheReferenceHasNoFinding) {
  EXPECT_EQ(new_ids(check(*round_trip_through(*reference_implementation(), {}), 1, {}, 50'000)), Ids{});
}

TEST(SixFaults, GiveAFindingEach) {
  for (const std::set<std::string>& faults : std::vector<std::set<std::string>>{
           {"cr-bare", "backslash-dropped", "bom-bare", "null-literal-bare", "chunk-splits-character",
            "long-value-cut"},
           {"delimiter-bare", "lf-bare", "quote-undoubled", "trimmed", "hash-comments",
            "quoted-empty-is-null"},
           {"last-line-needs-end", "quoted-crlf-normalised", "repeated-names-renamed", "crash-on-escape-code",
            "delimiter-tail-bare", "blank-lines-skipped"}}) {
    EXPECT_EQ(new_ids(check_faults(faults)), ids_of(faults));
  }
}

TEST(Blame, NamesTheSideAtFault) {
  for (const auto& [fault, side] :
       {std::pair("cr-bare", Side::writer), {"backslash-dropped", Side::reader}}) {
    EXPECT_EQ(check_faults({fault}).findings.at(0).side, side) << fault;
  }
}

TEST(HalfAnImplementation, HasTheReferenceAsItsOtherHalf) {
  FaultyLibrary writer({"cr-bare", "backslash-dropped"});
  writer.declare().can_read = false;
  EXPECT_EQ(new_ids(check(*round_trip_through(writer, {}))), Ids{"roundtrip/cr"});

  FaultyLibrary reader({"cr-bare", "backslash-dropped"});
  reader.declare().can_write = false;
  EXPECT_EQ(new_ids(check(*round_trip_through(reader, {}))), Ids{"roundtrip/backslash"});
}

TEST(Spelling, IsBareEvenIfTheWriterAlwaysQuotes) {
  FaultyLibrary library;
  library.declare().options["quoting"] = {"all"};
  const Trial trial{.property = Property::spelling, .table = {{"a"}, {{"b"}}}};
  EXPECT_EQ(round_trip_through(library, {})->judge_one(trial).seen.file, "b\n");
}

TEST(Pins, AreNotVariedAndNotPartOfTheId) {
  FaultyLibrary library({"tab-delimited-backslash-dropped", "null-literal-bare"});
  const Report report = check(*round_trip_through(library, {.pins = {{"delimiter", "\t"}}, .vary = false}));
  ASSERT_EQ(new_ids(report), Ids{"roundtrip/backslash"});
  EXPECT_EQ(report.findings[0].example.options, (Settings{{"delimiter", "\t"}}));
}

}  // namespace
