#include <set>

#include "support.h"

namespace csvtrip {
namespace {

TEST(Generator, IsSplitMix64OnEveryPlatform) {
  EXPECT_EQ(Random(0).below(SIZE_MAX), 0xE220A8397B1DCDAF % SIZE_MAX);
}

TEST(Generator, ReachesEveryOptionAndEveryKindOfField) {
  Random random(1);
  std::set<std::string> options;
  std::set<Field> fields;
  std::set<std::size_t> heights;
  for (int i = 0; i < 2000; ++i) {
    const Case input = decode_case(random_case_bytes(random));
    for (const auto& [name, value] : input.options) options.insert(name);
    for (const Row& row : input.table.rows) fields.insert(row.begin(), row.end());
    heights.insert(input.table.rows.size());
  }
  EXPECT_EQ(options.size(), settings_of({}).size());
  EXPECT_THAT(heights, testing::IsSupersetOf({0, 1, 5}));
  for (const Field& field :
       Row{kNull, "", " ", ",", "\"", "\\", "\n", "\r", "\0"s, "#", "NULL", "😀", kMark}) {
    EXPECT_TRUE(fields.contains(field)) << show_rows({{field}});
  }
}

}  // namespace
}  // namespace csvtrip
