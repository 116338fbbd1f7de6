#include "codec/writer.h"

#include "../cases/support.h"

namespace csvtrip {
namespace {

std::string written(const Rows& rows, const Options& options = {}) {
  const auto file = write(*Dialect::from(options), table_of(rows));
  return file ? *file : "refused: " + file.error().message;
}

TEST(Writer, QuotesOnlyWhatNeedsIt) {
  EXPECT_EQ(written({{"a", " b ", "c\\d", "\xFF", "\0"s}}), "a, b ,c\\d,\xFF,\0\n"s);
  EXPECT_EQ(written({{"a,b", "a\"b", "a\nb", "a\rb"}}), "\"a,b\",\"a\"\"b\",\"a\nb\",\"a\rb\"\n");
  EXPECT_EQ(written({{"©", "§"}}, {.delimiter = "§"}), "©§\"§\"\n");
  EXPECT_EQ(written({{"a\r\nb", "~"}}, {.newline = "~"}), "a\r\nb,\"~\"~");
}

TEST(Writer, EscapesTheEscapeAndTheQuoteOnceEach) {
  EXPECT_EQ(written({{R"(a\b)", R"(\")"}}, {.escape = "\\"}), R"("a\\b","\\\"")"
                                                              "\n");
  EXPECT_EQ(written({{"«¬»"}}, {.quote = "«", .escape = "¬"}), "«¬«¬¬»«\n");
}

TEST(Writer, QuotesAValueThatEndsInPartOfTheDelimiter) {
  EXPECT_EQ(written({{"a;", "b"}}, {.delimiter = ";;"}), "\"a;\";;b\n");
}

TEST(Writer, TellsNullFromItsLiteral) {
  EXPECT_EQ(written({{kNull, ""}}), ",\"\"\n");
  EXPECT_EQ(written({{kNull, "NULL", ""}}, {.null = "NULL"}), "NULL,\"NULL\",\n");
  EXPECT_EQ(written({{kNull, "a"}}, {.null = "NULL", .quoting = Quoting::all}), "NULL,\"a\"\n");
}

TEST(Writer, GuardsTheStartOfALineAndOfTheFile) {
  EXPECT_EQ(written({{"#a", "#b"}}, {.comment = "#"}), "\"#a\",#b\n");
  EXPECT_EQ(written({{kMark}, {kMark}}), '"' + kMark + "\"\n" + kMark + '\n');
  EXPECT_EQ(written({{kMark}}, {.newline = "~"}), kMark + '~');
  EXPECT_EQ(written({{""}}, {.null = "NULL"}), "\"\"\n");
}

TEST(Writer, WritesAHeaderEvenWithNoRows) {
  EXPECT_EQ(written({}, {.header = true}), "c1\n");
  EXPECT_EQ(written({}), "");
}

TEST(Writer, WritesRaggedRowsAsTheyAre) { EXPECT_EQ(written({{"a", "b"}, {"c"}}), "a,b\nc\n"); }

TEST(Writer, RefusesWhatHasNoSpelling) {
  EXPECT_EQ(written({Row{}}), "refused: a row has no fields");
  EXPECT_EQ(written({Row{}}, {.header = true}), "refused: a row has no fields");
  EXPECT_EQ(written({{"a", kNull}}, {.null = kNull}),
            "refused: a field is null, but the dialect has no null literal");
}

TEST(Writer, QuotesFurtherColumnsOnRequestButNeverANull) {
  Writer writer(*Dialect::from({}));
  std::string file;
  EXPECT_FALSE(writer.append_row(Row{"a", "b", kNull}, file, 0b110));
  EXPECT_EQ(file, "a,\"b\",\n");
}

}  // namespace
}  // namespace csvtrip
