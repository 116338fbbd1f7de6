#include <algorithm>
#include <set>

#include "cases/option_bytes.h"
#include "cases/table_bytes.h"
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

RC_GTEST_PROP(Generator, TakesTheSameOptionsWithoutSettings, (const std::string& more)) {
  // The escape comes again by name, and once more by tag.
  const std::string bytes =
      *case_bytes() + more + encode_options({{"escape", "&"}, {"own", true}}).substr(1) + "\x01\x63";
  std::string_view rest = bytes;
  std::string_view same_rest = bytes;
  const auto options = options_from(take_options(rest));
  RC_PRE(static_cast<bool>(options));
  RC_ASSERT(take_standard_options(same_rest) == *options);
  RC_ASSERT(same_rest.size() == rest.size());
}

RC_GTEST_PROP(Generator, LeavesNothingInAFlatTableForTheNextInput, ()) {
  FlatTable flat;
  flat.decode(*case_bytes(), {});
  flat.names();
  const std::string bytes = *case_bytes();
  flat.decode(bytes, {});
  const Table fresh = decode_table(bytes, {});
  RC_ASSERT(std::ranges::equal(flat.names(), Row(fresh.columns.begin(), fresh.columns.end())));
  RC_ASSERT(flat.row_count() == fresh.rows.size());
  for (std::size_t i = 0; i < fresh.rows.size(); ++i)
    RC_ASSERT(std::ranges::equal(flat.row(i), fresh.rows[i]));
}

}  // namespace
}  // namespace csvtrip
