#include "codec/utf8.h"
#include "support.h"

namespace csvtrip {
namespace {

TEST(Show, MakesEverythingVisible) {
  EXPECT_EQ(show("a\\b é😀"), "a\\b é😀");
  EXPECT_EQ(show("\0\t\r\n\x1B\x7F"s), "␀␉␍⏎␛␡");
  EXPECT_EQ(show(kMark + "\u00A0\u2028\xFF"), "⟨U+FEFF⟩⟨U+00A0⟩⟨U+2028⟩⟨0xFF⟩");
  EXPECT_EQ(show("⏎␀⟨"), "⟨U+23CE⟩⟨U+2400⟩⟨U+27E8⟩");
  EXPECT_EQ(show(std::string(4096, 'a') + "bb"), "a⟨×4096⟩bb");
}

TEST(Show, TellsNullFromEmpty) {
  EXPECT_EQ(show_rows({{kNull, ""}, {"null"}}), R"([null, ""] ["null"])");
  EXPECT_EQ(show_table({{"a"}, {}}, true), R"(names ["a"], then no rows)");
}

TEST(Show, ListsOptions) {
  EXPECT_EQ(show_options({}), "default options");
  EXPECT_EQ(show_options({{"a", Off{}}, {"b", true}, {"c", "\t"}, {"d", JsonText{"1"}}}),
            R"(a=null b=true c="␉" d=1)");
}

RC_GTEST_PROP(Show, IsAlwaysSafeOnATerminal, (const std::string& bytes)) {
  utf8::for_each(show(bytes), [](const utf8::Character& character) {
    const char32_t code = character.code.value_or(0);
    RC_ASSERT(code >= 0x20U && (code < 0x7FU || code > 0xA0U));
  });
}

}  // namespace
}  // namespace csvtrip
