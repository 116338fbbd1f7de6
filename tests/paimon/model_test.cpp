// Each fix and quirk by example. The golden files hold the model to the real jars.

#include "paimon/java_string.h"
#include "support.h"

namespace csvtrip::paimon {
namespace {

const Rows kRefused{{"refused"}};

TEST(Revisions, AreNamed) {
  for (const auto& [fix, pull_request] : kFixes) {
    EXPECT_FALSE(revision_named("1.4.2").value().has(fix));
    EXPECT_EQ(revision_named("9278").value().has(fix), pull_request <= "9278");
    EXPECT_TRUE(revision_named("2.1.0").value().has(fix));
    EXPECT_FALSE(kV210.without(fix).has(fix));
  }
  EXPECT_FALSE(revision_named("2.0.0"));
}

TEST(Fixes, TheHeaderIsSkippedInTheFirstRangeOnly) {
  const Settings header{{"header", true}};
  EXPECT_EQ(rows_of(kV142, 1, "h\na\nb\n", header, ByteRange{1, 5}), Rows{{"b"}});
  EXPECT_EQ(rows_of(kPr9278, 1, "h\na\nb\n", header, ByteRange{1, 5}), (Rows{{"a"}, {"b"}}));
  EXPECT_EQ(rows_of(kPr9278, 1, "h\na\nb\n", header, ByteRange{0, 2}), Rows{{"a"}});
}

TEST(Fixes, ALineDelimiterIsFoundAfterAFalseStart) {
  EXPECT_EQ(rows_of(kPr9278, 1, "aaabx", {{"newline", "aab"}}), Rows{{"aaabx"}});
  EXPECT_EQ(rows_of(kV210, 1, "aaabx", {{"newline", "aab"}}), (Rows{{"a"}, {"x"}}));
}

TEST(Fixes, AValueEqualToTheNullLiteralIsQuoted) {
  EXPECT_EQ(file_of(kPr9278, {{"", kNull}}), ",\n");
  EXPECT_EQ(file_of(kV210, {{"", kNull}}), "\"\",\n");
  EXPECT_EQ(rows_of(kPr9278, 2, "\"\",\n"), (Rows{{kNull, kNull}}));
  EXPECT_EQ(rows_of(kV210, 2, "\"\",\n"), (Rows{{"", kNull}}));
}

TEST(Fixes, LongOptionsAreRefused) {
  EXPECT_EQ(file_of(kPr9278, {{"a", "b"}}, {{"delimiter", "<>"}}), "a<>b\n");
  EXPECT_EQ(rows_of(kPr9278, 2, "a<>b\n", {{"delimiter", "<>"}}), (Rows{{"a", ">b"}}));
  for (const Settings& settings : std::vector<Settings>{
           {{"delimiter", "<>"}}, {{"quote", "😀"}}, {{"escape", "//"}}, {{"newline", ""}}}) {
    EXPECT_EQ(file_of(kV210, {{"a"}}, settings), "refused");
    EXPECT_EQ(rows_of(kV210, 1, "a", settings), kRefused);
  }
}

TEST(Fixes, ALineBreakInAValueIsRefused) {
  EXPECT_EQ(rows_of(kPr9278, 1, file_of(kPr9278, {{"a\nb"}})), (Rows{{kNull}, {kNull}}));
  EXPECT_EQ(file_of(kV210, {{"a\rb"}}), "refused");
  EXPECT_EQ(file_of(kV210, {{"a~~b"}}, {{"newline", "~~"}}), "refused");
  EXPECT_EQ(file_of(kV210, {{"a~\n"}}, {{"newline", "~~"}}), "\"a~\n\"~~");
}

TEST(ModelWriter, WritesTheHeaderWithTheFirstRow) {
  EXPECT_EQ(file_of(kV210, {}, {{"header", true}}), "");
  EXPECT_EQ(file_of(kV210, {{"a"}}, {{"header", true}}), "c1\na\n");
}

TEST(ModelReader, HasTheQuirksOfPaimonsFields) {
  EXPECT_EQ(rows_of(kV210, 2, R"(a,"b" )"), (Rows{{"a", "b\" "}}));
  EXPECT_EQ(rows_of(kV210, 2, R"(a, "b")"), (Rows{{"a", "b"}}));
  EXPECT_EQ(rows_of(kV210, 2, R"(a,b\,c)"), (Rows{{"a", "b"}}));
  EXPECT_EQ(rows_of(kV210, 2, R"(a,b"c"d)"), (Rows{{"a", R"(b"c"d)"}}));
  EXPECT_EQ(rows_of(kV210, 2, R"(a,"b""c")"), (Rows{{"a", "b\"c"}}));
  EXPECT_EQ(rows_of(kV210, 2, "a\n \t\na,\"b"), (Rows{{"a", kNull}, {kNull, kNull}, {"a", kNull}}));
}

TEST(ModelReader, CutsLinesAtAnyStandardLineEnd) {
  EXPECT_EQ(rows_of(kV210, 1, kMark + "a\r\nb\rc\nd"), (Rows{{"a"}, {"b"}, {"c"}, {"d"}}));
  EXPECT_EQ(rows_of(kV210, 1, kMark + "a\n~b", {{"newline", "~"}}), (Rows{{kMark + "a\n"}, {"b"}}));
}

TEST(ModelReader, RefusesOptionsThatTheWriterTakes) {
  for (const Settings& settings : std::vector<Settings>{
           {{"escape", "\""}}, {{"quote", ","}}, {{"escape", ","}}, {{"delimiter", "\0"s}}}) {
    EXPECT_EQ(file_of(kV210, {{"a"}}, settings), "a\n");
    EXPECT_EQ(rows_of(kV210, 1, "a\n", settings), kRefused);
  }
  EXPECT_EQ(rows_of(kV210, 1, "a~b~", {{"newline", "~"}}, ByteRange{1, 2}), kRefused);
}

TEST(ModelReader, AnyTwoRangesThatTileAFileGiveEachRowOnce) {
  for (const std::string& file : all_strings({"a", "\r", "\n", kMark}, 5)) {
    for (std::size_t cut = file.starts_with(kMark) ? kMark.size() : 1; cut < file.size(); ++cut) {
      Rows rows = rows_of(kV210, 1, file, {}, ByteRange{0, cut});
      std::ranges::copy(rows_of(kV210, 1, file, {}, ByteRange{cut, file.size() - cut}),
                        std::back_inserter(rows));
      ASSERT_EQ(rows, rows_of(kV210, 1, file)) << show(file) << " cut at " << cut;
    }
  }
}

TEST(ModelReader, LosesTheFirstLineIfARangeEndsInsideAByteOrderMark) {
  EXPECT_EQ(rows_of(kV210, 1, kMark + "a\nb", {}, ByteRange{0, 2}), Rows{});
  EXPECT_EQ(rows_of(kV210, 1, kMark + "a\nb", {}, ByteRange{2, 4}), Rows{{"b"}});
}

TEST(JavaString, ReplacesWhatItCannotConvert) {
  EXPECT_EQ(from_java(to_java("aé€😀")), "aé€😀");
  EXPECT_EQ(to_java("😀").size(), 2U);
  EXPECT_EQ(from_java(to_java("\xE2\x82z\xC0\x80")), "\uFFFDz\uFFFD\uFFFD");
  EXPECT_EQ(from_java(to_java("😀").substr(1)), "?");
}

}  // namespace
}  // namespace csvtrip::paimon
