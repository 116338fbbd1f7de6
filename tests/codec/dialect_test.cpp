#include "codec/dialect.h"

#include "../cases/support.h"

namespace csvtrip {
namespace {

std::string verdict_on(const Options& options) {
  const auto dialect = Dialect::from(options);
  return dialect ? "accepted" : dialect.error().message;
}

TEST(Dialect, AcceptsOptionsThatShareNoCharacter) {
  for (const Options& options : std::vector<Options>{
           {},
           {.delimiter = "<>", .newline = "~~"},
           {.delimiter = "\0"s},
           {.delimiter = "§",
            .quote = "«",
            .escape = "¬"},  // The same first byte, but not the same character.
           {.delimiter = "𝄞", .quote = "😀"},
           {.delimiter = "\n", .newline = "|"},
           {.escape = "\""},
           {.null = "NULL", .comment = "#"},
           {.escape = "\\", .null = "\\N"},
           {.null = kNull},
       }) {
    EXPECT_EQ(verdict_on(options), "accepted") << show_options(settings_of(options));
  }
}

TEST(Dialect, NamesTheOptionsThatClash) {
  using testing::StartsWith;
  EXPECT_THAT(verdict_on({.delimiter = "a", .newline = "aab"}), StartsWith("delimiter and newline share"));
  EXPECT_THAT(verdict_on({.delimiter = ";\""}), StartsWith("delimiter and quote share"));
  EXPECT_THAT(verdict_on({.escape = ","}), StartsWith("delimiter and escape share"));
  EXPECT_THAT(verdict_on({.null = "a,b"}), StartsWith("delimiter and null share"));
  EXPECT_THAT(verdict_on({.null = "\"\""}), StartsWith("quote and null share"));
  EXPECT_THAT(verdict_on({.null = "#N/A", .comment = "#"}), StartsWith("null and comment share"));
  EXPECT_THAT(verdict_on({.escape = "#", .comment = "#"}), StartsWith("escape and comment share"));
}

TEST(Dialect, AStandardLineEndClaimsCrLfAndTheByteOrderMark) {
  for (const char* newline : {"\n", "\r", "\r\n"}) {
    for (const std::string& delimiter : {"\r"s, "\n"s, kMark}) {
      EXPECT_THAT(verdict_on({.delimiter = delimiter, .newline = newline}),
                  testing::StartsWith("delimiter and newline share"));
    }
  }
}

TEST(Dialect, NamesAMalformedOption) {
  EXPECT_EQ(verdict_on({.delimiter = ""}), "delimiter is empty");
  EXPECT_EQ(verdict_on({.newline = ""}), "newline is empty");
  EXPECT_EQ(verdict_on({.quote = "''"}), "quote must be one character");
  EXPECT_EQ(verdict_on({.escape = ""}), "escape must be one character");
  EXPECT_EQ(verdict_on({.comment = "//"}), "comment must be one character");
  EXPECT_EQ(verdict_on({.null = "\xFF"}), "null is not valid UTF-8");
}

}  // namespace
}  // namespace csvtrip
