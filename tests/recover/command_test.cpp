#include "command_fixture.h"

namespace csvtrip::recovery {
namespace {

using testing::AllOf;
using testing::Not;

const std::string kOld = "1,C:\\temp\n2,\"a,b\\\"\n3,plain\n";
const std::string kValues = "[\"1\",\"C:\\\\temp\"]\n[\"2\",\"a,b\\\\\"]\n[\"3\",\"plain\"]\n";

TEST_F(RecoverCommand, PrintsTheValuesAndReportsWhatPaimonMisreads) {
  EXPECT_EQ(recover(kOld), 0);
  EXPECT_EQ(out(), kValues);
  EXPECT_EQ(err(), R"(Recovered 3 rows of 2 columns. Paimon 2.1.0 misreads 2 rows:
  line 1, column 2: "C:\temp" is read as "C:temp"
  line 2, column 2: "a,b\" is read as null
)");
}

TEST_F(RecoverCommand, ReadsAPipeOfManyPiecesAndARedirectedFile) {
  std::string file = kOld;
  std::string values = kValues;
  for (int i = 0; i < 20000; ++i) {
    file += "4,filler\n";
    values += "[\"4\",\"filler\"]\n";
  }
  EXPECT_EQ(shell(file, "cat old.csv | csvtrip recover -"), 0);
  EXPECT_TRUE(out() == values);
  EXPECT_EQ(shell("a title\n" + kOld, "{ read -r title; csvtrip recover -; } <old.csv"), 0);
  EXPECT_EQ(out(), kValues);
}

TEST_F(RecoverCommand, TakesPaimonsKeysAndKeepsTheHeaderInCsvOnly) {
  const std::string flags =
      "--option csv.escape-character=/ --option 'sep=;' --option csv.include-header=true";
  EXPECT_EQ(recover("x;y\na/b;\\\n", flags), 0);
  EXPECT_EQ(printed_rows(), (Rows{{"a/b", "\\"}}));
  EXPECT_EQ(recover("x;y\na/b;\\\n", flags + " --to csv --output new.csv"), 0);
  EXPECT_EQ(saved("new.csv"), "x;y\n\"a//b\";\\\n");
}

TEST_F(RecoverCommand, QuotesARowThatPaimonWouldTakeForABlankLine) {
  EXPECT_EQ(recover("a\n \n\n", "--to csv"), 0);
  EXPECT_EQ(out(), "a\n\" \"\n\n");
}

TEST_F(RecoverCommand, ListsEveryMisreadRowOnRequest) {
  std::string file;
  for (int i = 0; i < 12; ++i) file += "a\\b\n";
  EXPECT_EQ(recover(file + "\"c\nd\"\n", "--misread list"), 0);
  EXPECT_THAT(err(),
              AllOf(HasSubstr("misreads 13 rows"), HasSubstr("and 3 more"), Not(HasSubstr("line 11,"))));
  EXPECT_THAT(saved("list"), testing::EndsWith(R"({"line":12,"row":["a\\b"],"read":[["ab"]],"mendable":true}
{"line":13,"row":["c\nd"],"read":[[null],[null]],"mendable":false}
)"));
}

TEST_F(RecoverCommand, KeepsAndReportsWhatPaimonStillCannotHold) {
  EXPECT_EQ(recover("a\n\"b\nc\"\n", "--to csv"), 1);
  EXPECT_EQ(out(), "a\n\"b\nc\"\n");
  EXPECT_THAT(err(), HasSubstr("Warning: Even Paimon 2.1.0 cannot hold 1 row (line 2)"));
  EXPECT_EQ(recover("a,\\N\n", "--to csv --option 'null=\\N'"), 1);
  EXPECT_EQ(out(), "a,\\N\n");
}

TEST_F(RecoverCommand, SaysWhatTheFileCannotTell) {
  EXPECT_EQ(recover("a,NULL\n", "--option null=NULL"), 0);
  EXPECT_THAT(err(), HasSubstr("1 field may have been null or the text \"NULL\""));
  EXPECT_EQ(recover("\"a,\\\\b\"\n"), 1);
  EXPECT_EQ(printed_rows(), (Rows{{"a,\\\\b"}}));
  EXPECT_THAT(err(), HasSubstr("could both have written this file"));
}

TEST_F(RecoverCommand, NamesTheRemedyForAFileThatWasSavedAgain) {
  const std::string crlf_flag = R"(--option 'newline:="\r\n"')";
  EXPECT_EQ(recover("a,b\r\n"), 1);
  EXPECT_THAT(err(), HasSubstr(crlf_flag));
  expect_refusal("a,\"b,\"\r\n", "", crlf_flag);
  EXPECT_EQ(recover("a,\"b,\"\r\n", crlf_flag), 0);
  EXPECT_EQ(printed_rows(), (Rows{{"a", "b,"}}));

  EXPECT_EQ(recover(kMark + "a,b\n"), 1);
  EXPECT_THAT(err(), HasSubstr("tail -c +4"));
  expect_refusal(kMark + "\"a,\",b\n", "", "tail -c +4");
  expect_refusal("a,b\nc,d", "", "line 2, column 2: the last line has no line end");
  expect_refusal("a;\"b;\"\n", "", R"(--option 'delimiter:=";"')");
  EXPECT_EQ(recover("a\tb\n"), 0);
  EXPECT_THAT(err(), HasSubstr(R"(--option 'delimiter:="\t"')"));
  expect_refusal("\x1F\x8B\x08", "", "compressed with gzip");
  expect_refusal("\xFF\xFEz\0\n\0"s, "", "UTF-16");
}

TEST_F(RecoverCommand, RefusesBadOptions) {
  expect_refusal(kOld, "--option escape=", "could be read in two ways");
  expect_refusal(kOld, "--option csv.escape-char=/", "Did you mean csv.escape-character?");
  expect_refusal(kOld, "--option escape=/ --option csv.escape-character=!", "given as both");
  expect_refusal(kOld, "--option header=yes", "true or false");
  expect_refusal(kOld, "--option 'delimiter=;;' --to csv", "Use --to jsonl");
}

TEST_F(RecoverCommand, TheRowLimitIsAdjustable) {
  const std::string file = "a\n" + std::string(2000, 'x') + "\n";
  expect_refusal(file, "--max-row-bytes 1KiB",
                 "line 2, column 1: the row is longer than the limit of 1024 bytes");
  EXPECT_EQ(recover(file, "--max-row-bytes 2KiB"), 0);
}

TEST_F(RecoverCommand, NeverWritesToItsInput) {
  expect_refusal(kOld, "--output ./old.csv", "is the input");
  expect_refusal(kOld, "--misread old.csv", "is the input");
  expect_refusal(kOld, ">>old.csv", "is the input");
  expect_refusal(kOld, "--output same --misread ./same", "must differ");
  EXPECT_EQ(shell(kOld, "ln -s old.csv link; csvtrip recover - --output link <old.csv"), 2);
}

TEST_F(RecoverCommand, ALateFaultLeavesNoOutput) {
  std::string file;
  for (int i = 0; i < 20000; ++i) file += "a,b\n";
  expect_refusal(file + "c\n", "", "line 20001");
  shell(file + "c\n", "echo before >new; csvtrip recover old.csv --output new; ls");
  EXPECT_EQ(saved("new"), "before\n");
  EXPECT_EQ(out(), "err\nnew\nold.csv\nout\n");
}

TEST_F(RecoverCommand, ControlCharactersDoNotReachTheTerminal) {
  EXPECT_EQ(recover("\x1B[2J\\\n"), 0);
  EXPECT_THAT(err(), AllOf(HasSubstr("␛[2J"), Not(HasSubstr("\x1B"))));
}

}  // namespace
}  // namespace csvtrip::recovery
