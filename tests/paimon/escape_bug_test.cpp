// apache/paimon pull request 9278: the writer did not protect its escape character.

#include <fstream>
#include <iterator>

#include "codec/writer.h"
#include "support.h"

namespace csvtrip::paimon {
namespace {

struct LostValue {
  std::string seed;
  std::string value;
  std::string old_line;
  Field read_back;
  std::string fixed_line;
};

const std::vector<LostValue> kLostValues{
    {"in-the-middle", R"(Special\Characters)", R"(Special\Characters)", "SpecialCharacters",
     R"("Special\\Characters")"},
    {"at-the-end", R"(trailing\)", R"(trailing\)", "trailing", R"("trailing\\")"},
    {"before-the-closing-quote", R"(a,b\)", R"("a,b\")", kNull, R"("a,b\\")"},
    {"doubled", R"(\\double)", R"(\\double)", "double", R"("\\\\double")"},
    {"before-a-quote", R"(\"quoteAfterEscape)", R"("\\"quoteAfterEscape")", kNull,
     R"("\\\"quoteAfterEscape")"},
};

class EscapeBug : public testing::TestWithParam<char> {
 protected:
  static Settings settings() { return {{"escape", std::string(1, GetParam())}}; }
  static std::string escaped(std::string text) {
    std::ranges::replace(text, '\\', GetParam());
    return text;
  }
};

INSTANTIATE_TEST_SUITE_P(Escapes, EscapeBug, testing::Values('\\', '/'));

TEST_P(EscapeBug, LosesTheFiveValuesBeforeTheFix) {
  for (const LostValue& lost : kLostValues) {
    const std::string file = escaped(lost.old_line) + '\n';
    EXPECT_EQ(file_of(kV142, {{escaped(lost.value)}}, settings()), file);
    // The fix did not touch the reader, so old files stay damaged.
    for (const Revision reader : {kV142, kPr9278, kV210}) {
      EXPECT_EQ(rows_of(reader, 1, file, settings()), Rows{{lost.read_back}}) << file;
    }
  }
}

TEST_P(EscapeBug, KeepsThemAfterTheFixWithTheBytesOfTheReference) {
  for (const LostValue& lost : kLostValues) {
    const Rows rows{{escaped(lost.value)}};
    const std::string file = escaped(lost.fixed_line) + '\n';
    for (const Revision revision : {kPr9278, kV210}) {
      EXPECT_EQ(file_of(revision, rows, settings()), file);
      EXPECT_EQ(rows_of(revision, 1, file, settings()), rows);
    }
    EXPECT_EQ(*csvtrip::write(*Dialect::from(options_with(settings())), table_of(rows)), file);
  }
}

TEST_P(EscapeBug, TheCorpusHoldsThem) {
  const std::string prefix = GetParam() == '/' ? "slash-" : "backslash-";
  for (const LostValue& lost : kLostValues) {
    std::ifstream seed(CSVTRIP_SOURCE_DIR "/corpus/paimon_differential/" + prefix + lost.seed,
                       std::ios::binary);
    EXPECT_EQ(decode_case(std::string(std::istreambuf_iterator<char>(seed), {})),
              (Case{settings(), table_of({{escaped(lost.value)}})}));
  }
}

TEST_P(EscapeBug, EscapesAreDoubledBeforeQuotesAreEscaped) {
  EXPECT_EQ(file_of(kPr9278, {{"\""}}, settings()), escaped(R"("\"")") + '\n');
  EXPECT_EQ(file_of(kPr9278, {{escaped(R"("\")")}}, settings()), escaped(R"("\"\\\"")") + '\n');
}

TEST_P(EscapeBug, OnlyFieldsThatHoldTheEscapeChanged) {
  for (const std::string& value : all_strings({escaped("\\"), "\"", ",", "\n", " ", "a"}, 5)) {
    const bool changed = file_of(kV142, {{value}}, settings()) != file_of(kPr9278, {{value}}, settings());
    ASSERT_EQ(changed, value.find(GetParam()) != std::string::npos) << show(value);
  }
}

TEST_P(EscapeBug, NoOtherFieldWasLostAndNoneIsNow) {
  for (const std::string& value : all_strings({escaped("\\"), "\"", ",", " ", "a"}, 5)) {
    const Rows rows{{"x", value + 'y'}};
    const auto keeps = [&](Revision revision) {
      return rows_of(revision, 2, file_of(revision, rows, settings()), settings()) == rows;
    };
    ASSERT_TRUE(keeps(kV142) || value.find(GetParam()) != std::string::npos) << show(value);
    ASSERT_TRUE(keeps(kPr9278)) << show(value);
  }
}

TEST(EmptyEscape, IsNotDoubledAndProtectsNothing) {
  EXPECT_EQ(file_of(kPr9278, {{"a\\b", "a\"b"}}, {{"escape", ""}}), "a\\b,\"a\"b\"\n");
  EXPECT_EQ(file_of(kV210, {{"a"}}, {{"escape", ""}}), "refused");
}

}  // namespace
}  // namespace csvtrip::paimon
