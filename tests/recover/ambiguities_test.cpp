#include "recover/ambiguities.h"

#include "../paimon/support.h"
#include "codec/parser.h"

namespace csvtrip::paimon {
namespace {

// Unset if the old writer cannot have written the file.
std::optional<Ambiguities> ambiguities_about(std::string_view file) {
  const Dialect dialect = *recoverable_dialect(default_options());
  Ambiguities ambiguities(dialect);
  const auto read_at = [&](std::size_t offset) { return file.substr(offset); };
  if (recover(dialect, read_at, [&](const OldRow& row) { ambiguities.add(row); })) return std::nullopt;
  return ambiguities;
}

TEST(Ambiguities, ASecondMeaningIsFoundInJustTheSmallFilesThatHaveOne) {
  const Dialect dialect = *recoverable_dialect(default_options());
  std::size_t doubtful = 0;
  for (const std::string& start : all_strings({"a", "\\", "\"", ",", "\n"}, 7)) {
    const std::string file = start + "\n";
    const auto ambiguities = ambiguities_about(file);
    if (!ambiguities) continue;
    const auto as_new = parse(dialect, file);
    const bool has_two =
        as_new && file_of(kPr9278, as_new->rows) == file && *as_new != *recover(dialect, file);
    EXPECT_EQ(ambiguities->fixed_writer_differs_at().has_value(), has_two) << show(file);
    doubtful += has_two ? 1 : 0;
  }
  EXPECT_GT(doubtful, 0U);
}

TEST(Ambiguities, OneRowThatOnlyTheOldWriterWritesSettlesTheFile) {
  EXPECT_EQ(ambiguities_about("a\n\"b,\\\\\"\n")->fixed_writer_differs_at(), 2U);
  EXPECT_EQ(ambiguities_about("a\n\"b,\\\\\"\nc\\d\n")->fixed_writer_differs_at(), std::nullopt);
}

TEST(Ambiguities, CrlfIsSuspectedOnlyIfEveryRowHasIt) {
  EXPECT_TRUE(ambiguities_about("a\r\nb\r\n")->looks_saved_with_crlf());
  EXPECT_FALSE(ambiguities_about("a\nb\r\n")->looks_saved_with_crlf());
  EXPECT_FALSE(ambiguities_about("")->looks_saved_with_crlf());
}

TEST(Ambiguities, AMarkIsSuspectedOnlyAtTheStartOfTheFile) {
  EXPECT_TRUE(ambiguities_about(kMark + "a\nb\n")->looks_saved_with_bom());
  EXPECT_FALSE(ambiguities_about("a\n" + kMark + "b\n")->looks_saved_with_bom());
}

}  // namespace
}  // namespace csvtrip::paimon
