#include "codec/utf8.h"

#include "../cases/support.h"

namespace csvtrip {
namespace {

TEST(Utf8, EncodesAsTheCompilerDoes) {
  std::string text;
  for (const char32_t code : {0x7F, 0x80, 0x7FF, 0x800, 0xFFFF, 0x10000, 0x10FFFF}) utf8::append(code, text);
  EXPECT_EQ(text, "\x7F\u0080\u07FF\u0800\uFFFF\U00010000\U0010FFFF");
}

TEST(Utf8, DecodesEveryCodePointButTheSurrogates) {
  for (char32_t code = 0; code <= 0x10FFFF; ++code) {
    std::string text;
    utf8::append(code, text);
    const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    ASSERT_EQ(utf8::first(text).code, surrogate ? std::nullopt : std::optional(code));
  }
}

TEST(Utf8, RefusesMalformedSequencesAByteAtATime) {
  for (const char* bytes : {"\x80", "\xC3", "\xC3(", "\xC0\x80", "\xE0\x9F\xBF", "\xF0\x8F\xBF\xBF",
                            "\xF4\x90\x80\x80", "\xF8\x88\x80\x80\x80"}) {
    EXPECT_FALSE(utf8::is_valid(bytes)) << show(bytes);
    EXPECT_FALSE(utf8::is_one_character(bytes)) << show(bytes);
    EXPECT_EQ(utf8::first(bytes).bytes.size(), 1U) << show(bytes);
  }
}

}  // namespace
}  // namespace csvtrip
