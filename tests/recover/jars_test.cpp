#include "../../fuzz/recover_properties.h"
#include "../paimon/support.h"
#include "adapter/open.h"
#include "command_fixture.h"

namespace csvtrip::recovery {
namespace {

TEST_F(RecoverCommand, RealJarsWriteAndReadWhatItRecovers) {
  const auto before_fix = open_implementation("paimon@1.4.2", {Seconds(60)});
  const auto after_fix = open_implementation("paimon@2.1.0", {Seconds(60)});
  const std::vector<std::pair<Settings, std::string>> dialects{
      {{}, ""},
      {{{"escape", "/"}, {"delimiter", " "}, {"null", "a"}, {"header", true}},
       "--option csv.escape-character=/ --option 'csv.field-delimiter= ' --option csv.null-literal=a "
       "--option csv.include-header=true"}};
  for (const auto& [settings, flags] : dialects) {
    const Options options = paimon::options_with(settings);
    const auto table_with = [&](const std::string& extra) {
      const auto values = all_strings({"a", *options.escape, "\"", options.delimiter, extra}, 3);
      Rows rows;
      for (const std::string& one : values) {
        for (const std::string& two : values) rows.push_back({one, two});
      }
      return table_of(rows);
    };
    const auto written = [&](const Table& table) {
      return before_fix->ask_one(Request::write(settings, table)).file;
    };
    const auto read = [&](const std::string& file) {
      return after_fix->ask_one(Request::read(settings, 2, file)).rows;
    };

    const Table with_breaks = table_with("\n");
    EXPECT_EQ(recover(written(with_breaks), flags), 0) << err();
    EXPECT_TRUE(printed_rows() == fuzz::as_far_as_written(with_breaks, options).rows);

    const Table table = table_with("\t");
    const Rows truth = fuzz::as_far_as_written(table, options).rows;
    const std::string file = written(table);
    EXPECT_EQ(recover(file, flags + " --to csv"), 0) << err();
    EXPECT_TRUE(read(out()) == truth);

    const Rows today = read(file);
    std::size_t misread = 0;
    for (std::size_t i = 0; i < truth.size(); ++i) misread += today.at(i) == truth[i] ? 0 : 1;
    EXPECT_THAT(err(), HasSubstr("misreads " + std::to_string(misread) + " rows"));
  }
}

}  // namespace
}  // namespace csvtrip::recovery
