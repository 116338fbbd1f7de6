#include "paimon/losses.h"

#include <map>

#include "support.h"

namespace csvtrip::paimon {
namespace {

using Names = std::vector<std::string_view>;

struct Outcome {
  bool refused;
  bool lost;
  Names named;
};

Outcome outcome_of(Revision revision, const fuzz::PaimonCase& input, bool by_range) {
  const auto trip = fuzz::trip_through(revision, input, by_range);
  return {!trip, trip && trip->lost, fuzz::causes_of(revision, input, by_range)};
}

struct Example {
  Settings options;
  Rows rows;
};

struct Examples {
  Example lost;
  std::vector<Example> near_misses;
};

const Settings kNulBoth{{"quote", "\0"s}, {"escape", "\0"s}};
const Rows kManyRows(20, Row{"a"});

const std::map<std::string_view, Examples> kExamples{
    {"header-in-every-range", {{{{"header", true}}, kManyRows}, {{{}, kManyRows}, {{{"header", true}}, {}}}}},
    {"unprotected-escape", {{{}, {{"a\\b"}}}, {{{{"escape", "/"}}, {{"a\\b"}}}, {{}, {{"a\"b"}}}}}},
    {"missed-line-delimiter",
     {{{{"newline", "aab"}, {"null", "a"}}, {{kNull}}},
      {{{{"newline", "aab"}}, {{"a", kNull}}}, {{{"newline", "ab"}, {"null", "a"}}, {{kNull}}}}}},
    {"value-equals-null-literal",
     {{{{"null", "NULL"}}, {{"NULL"}}}, {{{{"null", "NULL"}}, {{"null", kNull}}}}}},
    {"long-option",
     {{{{"delimiter", "<>"}}, {{"a", "b"}}},
      {{{{"delimiter", "<>"}}, {{"a"}}}, {{{"quote", "''"}}, {{"a"}}}, {{{"escape", "//"}}, {{"a,b"}}}}}},
    {"line-break-in-value", {{{}, {{"a\nb"}}}, {{{{"newline", "~~"}}, {{"a\n~b"}}}}}},
    {"special-null-literal",
     {{{{"null", "\\N"}}, {{kNull}}},
      {{{{"null", "\\N"}}, {{"\\N"}}}, {{{"null", "~a"}, {"newline", "~~"}}, {{kNull}}}}}},
    {"blank-line",
     {{{}, {{" "}}},
      {{{}, {{" ", " "}}}, {{}, {{""}, {kNull}, {"\u00A0"}}}, {{{"delimiter", " "}}, {{" "}}}}}},
    {"byte-order-mark",
     {{{}, {{kMark + 'a'}}},
      {{{}, {{'a' + kMark, kMark}, {kMark, "a"}}}, {{}, {{kMark + ','}}}, {{{"header", true}}, {{kMark}}}}}},
    {"invalid-utf8", {{{}, {{"\xFF"}}}, {{{}, {{"\uFFFD"}}}}}},
    {"overlapping-options",
     {{{{"delimiter", "|"}, {"newline", "|"}}, {{"a", "b"}}},
      {{{{"delimiter", "|"}, {"newline", "|"}}, {{"a"}}}, {{{"escape", "\n"}}, {{"a,b"}}}}}},
    {"reader-refuses-options", {{{{"escape", "\""}}, {{"a"}}}, {{kNulBoth, {{"a"}}}}}},
    {"nul-quote-and-escape",
     {{kNulBoth, {{"a,b"}}}, {{kNulBoth, {{"a", "b"}}}, {{{"quote", "\0"s}}, {{"a,b"}}}}}},
};

Outcome outcome_for(const Loss& loss, const Example& example) {
  const fuzz::PaimonCase input{{example.options, table_of(example.rows)}, options_with(example.options)};
  return outcome_of(loss.cured_by ? kV210.without(*loss.cured_by) : kV210, input,
                    loss.cured_by == Fix::header_only_at_start);
}

TEST(Losses, EachAloneExplainsARealLoss) {
  ASSERT_EQ(all_losses().size(), kExamples.size());
  for (const Loss& loss : all_losses()) {
    const Outcome outcome = outcome_for(loss, kExamples.at(loss.name).lost);
    EXPECT_TRUE(outcome.lost) << loss.name;
    EXPECT_EQ(outcome.named, Names{loss.name});
  }
}

TEST(Losses, AllStayQuietOnNearMisses) {
  for (const Loss& loss : all_losses()) {
    for (const Example& example : kExamples.at(loss.name).near_misses) {
      const Outcome outcome = outcome_for(loss, example);
      SCOPED_TRACE(show_options(example.options) + ' ' + show_rows(example.rows));
      EXPECT_FALSE(outcome.refused || outcome.lost);
      EXPECT_EQ(outcome.named, Names{});
    }
  }
}

TEST(Losses, NameEveryLossOfEveryRevisionAndLittleElse) {
  const auto cases = generated_cases(20000);
  for (const Revision revision : {kV142, kPr9278, kV210}) {
    std::size_t named = 0;
    std::size_t lost = 0;
    for (const fuzz::PaimonCase& input : cases) {
      const bool by_range = is_standard_newline(input.resolved.newline) && input.table.rows.size() % 2 == 0;
      const Outcome outcome = outcome_of(revision, input, by_range);
      ASSERT_FALSE(outcome.lost && outcome.named.empty()) << input;
      named += static_cast<std::size_t>(!outcome.refused && !outcome.named.empty());
      lost += static_cast<std::size_t>(outcome.lost);
    }
    std::cout << lost << " lost, of " << named << " that met a predicate\n";
    EXPECT_GE(lost * 100, named * 98);
  }
}

}  // namespace
}  // namespace csvtrip::paimon
