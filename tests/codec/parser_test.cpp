#include "codec/parser.h"

#include "../cases/support.h"

namespace csvtrip {
namespace {

using Cause = ParseError::Cause;
using Parsed = Result<Rows, ParseError>;

Parsed parsed_in_pieces(std::string_view file, const Options& options, std::size_t size, std::size_t limit) {
  Rows rows;
  Parser parser(
      *Dialect::from(options), [&](const Record& record) { rows.push_back(record.to_row()); }, limit);
  for (std::size_t at = 0; at < file.size(); at += size) {
    if (const auto error = parser.feed(file.substr(at, size))) return *error;
  }
  if (const auto error = parser.finish()) return *error;
  return rows;
}

// Every example goes through the parser whole and in pieces.
Parsed parsed(std::string_view file, const Options& options = {}, std::size_t limit = SIZE_MAX) {
  const Parsed whole = parsed_in_pieces(file, options, file.size(), limit);
  for (const std::size_t size : {1, 2, 3, 7, 4096}) {
    EXPECT_TRUE(parsed_in_pieces(file, options, size, limit) == whole) << show(file) << " by " << size;
  }
  return whole;
}

TEST(Parser, TakesFilesAsTheyAreSaved) {
  const Rows rows{{"a", "b"}, {"c", "d"}};
  for (const std::string& file :
       {"a,b\nc,d\n"s, "a,b\r\nc,d\r\n"s, "a,b\rc,d\r"s, "a,b\r\nc,d"s, kMark + "\"a\",b\nc,\"d\""}) {
    EXPECT_EQ(*parsed(file), rows) << show(file);
  }
  EXPECT_EQ(*parsed("5\" nail,b\nc\n"), (Rows{{"5\" nail", "b"}, {"c"}}));
}

TEST(Parser, FindsNoRowInAnEmptyFile) {
  EXPECT_EQ(*parsed(""), Rows{});
  EXPECT_EQ(*parsed(kMark), Rows{});
}

TEST(Parser, DropsOneByteOrderMarkUnderAStandardLineEnd) {
  EXPECT_EQ(*parsed(kMark + kMark), Rows{{kMark}});
  EXPECT_EQ(*parsed(kMark + "~", {.newline = "~"}), Rows{{kMark}});
}

TEST(Parser, ReadsOnlyAnUnquotedLiteralAsNull) {
  EXPECT_EQ(*parsed("\n,\"\","), (Rows{{kNull}, {kNull, "", kNull}}));
  EXPECT_EQ(*parsed("\\N,\"\\\\N\",", {.escape = "\\", .null = "\\N"}), (Rows{{kNull, "\\N", ""}}));
  EXPECT_EQ(*parsed("\n", {.null = kNull}), Rows{{""}});
}

TEST(Parser, EscapesInsideQuotesOnly) {
  EXPECT_EQ(*parsed(R"("a\"\\",b\,c)", {.escape = "\\"}), (Rows{{R"(a"\)", R"(b\)", "c"}}));
}

TEST(Parser, KeepsLineEndsInsideQuotes) { EXPECT_EQ(*parsed("\"a\r\nb\rc\n\""), Rows{{"a\r\nb\rc\n"}}); }

TEST(Parser, KeepsPartOfALongDelimiterAsData) {
  EXPECT_EQ(*parsed("<a<<>baaabc", {.delimiter = "<>", .newline = "aab"}), (Rows{{"<a<", "ba"}, {"c"}}));
}

TEST(Parser, SkipsCommentLines) {
  EXPECT_EQ(*parsed("#\"\na,#b\n\"#c\"\n#end", {.comment = "#"}), (Rows{{"a", "#b"}, {"#c"}}));
}

TEST(Parser, NeverReadsANameAsNull) {
  EXPECT_EQ(*parse(*Dialect::from({.header = true}), "a,\n1,\n"), (Table{{"a", ""}, {{"1", kNull}}}));
}

TEST(Parser, SaysWhereAndWhyAFileIsMalformed) {
  EXPECT_EQ(parsed("a\r\nb,\"c\nd").error(), (ParseError{2, 3, Cause::unclosed_quote}));
  EXPECT_EQ(parsed("\"a\nb\"c,and more text").error(), (ParseError{2, 3, Cause::text_after_quote}));
  EXPECT_EQ(parsed(kMark + "\"a\\n\"", {.escape = "\\"}).error(), (ParseError{1, 3, Cause::stray_escape}));
  EXPECT_EQ(parsed("a,\"b").error().message(), "line 1, column 3: this quote is never closed");
}

TEST(Parser, LimitsTheLengthOfARow) {
  EXPECT_EQ(*parsed("abcd\r\nefgh", {}, 4), (Rows{{"abcd"}, {"efgh"}}));
  EXPECT_EQ(parsed("abcd\nab,cd\n", {}, 4).error(), (ParseError{2, 1, Cause::row_too_long}));
}

TEST(Parser, RefusesAnEndlessRowBeforeTheFileEnds) {
  Parser parser(*Dialect::from({}), [](const Record&) {}, 100);
  const auto error = parser.feed('"' + std::string(200, 'a'));
  EXPECT_EQ(error, (ParseError{1, 1, Cause::row_too_long}));
  EXPECT_EQ(parser.feed("\"\n"), error);
  EXPECT_EQ(parser.finish(), error);
}

TEST(Parser, HandsRowsOverAsTheyArrive) {
  std::vector<std::pair<std::size_t, bool>> line_and_blank;
  Parser parser(*Dialect::from({}), [&](const Record& record) {
    line_and_blank.emplace_back(record.line(), record.is_blank_line());
  });
  EXPECT_FALSE(parser.feed("\"a\nb\"\n\n\"\"\na row that goes on"));
  EXPECT_THAT(line_and_blank,
              testing::ElementsAre(std::pair(1, false), std::pair(3, true), std::pair(4, false)));
}

TEST(Parser, ReadsTokensAcrossTheEdgeOfItsBuffer) {
  for (std::size_t size = 65536 - 16; size <= 65536; ++size) {
    const std::string padding(size, 'a');
    EXPECT_EQ(*parsed('"' + padding + "\"\"\"€b\r\nc", {.delimiter = "€"}),
              (Rows{{padding + '"', "b"}, {"c"}}));
  }
}

}  // namespace
}  // namespace csvtrip
