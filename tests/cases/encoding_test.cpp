// Users keep corpora, so what a byte string decodes to is frozen. No expectation here may ever change.

#include "support.h"

namespace csvtrip {
namespace {

Table table_from(const std::string& bytes) { return decode_case(bytes + '\0').table; }
Settings options_in(const std::string& tail) { return decode_case('\0' + tail).options; }

TEST(FrozenEncoding, OfTheExampleInTheDocs) {
  EXPECT_EQ(decode_case("\x61\xBC\x62\x80\xA2\x00\x01\x63"s),
            (Case{{{"escape", "/"}}, table_of({{"a/b", kNull}})}));
}

TEST(FrozenEncoding, OfTheShapeOfATable) {
  EXPECT_EQ(decode_case(""), (Case{{}, table_of({})}));
  EXPECT_EQ(table_from("x,y\n"), table_of({{"x,y\n"}}));
  EXPECT_EQ(table_from("x\x80y\x98z"), table_of({{"x", "y"}, {"z", ""}}));
  EXPECT_EQ(table_from("x\x98y\x80z\xA0"), table_of({{"x"}, {"y"}, {"z"}}));
  EXPECT_EQ(table_from("x\x80"), table_of({{"x", ""}}));
  EXPECT_EQ(table_from("x\x80\xA2\xA0y\xA2\x80z"), (Table{{"x", ""}, {{kNull, "z"}}}));
  EXPECT_EQ(table_from("x\xA0"), (Table{{"x"}, {}}));
  EXPECT_EQ(table_from("\xFF\x80\xFF\xFFx\xFF"), table_of({{"\x80\xFFx"}}));
}

TEST(FrozenEncoding, OfEveryByteThatShapesATable) {
  for (int code = 0x80; code < 0xA8; ++code) {
    const Table expected = code < 0x98   ? table_of({{"x", "y"}})
                           : code < 0xA0 ? table_of({{"x"}, {"y"}})
                           : code < 0xA2 ? Table{{"x"}, {{"y"}}}
                                         : table_of({{kNull}});
    EXPECT_EQ(table_from({'x', static_cast<char>(code), 'y'}), expected) << code;
  }
}

TEST(FrozenEncoding, OfEveryByteThatStandsForText) {
  std::string codes;
  for (int code = 0xA8; code < 0xFF; ++code) codes += static_cast<char>(code);
  const std::string options = "\x0E\x60\x07\x61\x00\x62\x01\x63\x04\x64\x01\x65"s;
  EXPECT_EQ(decode_case(codes + '\0' + options).table.rows,
            Rows{{"<><><><><><><<<<''''''''''//////////----%%aaab      abcdabcdabcdabcdabcd"
                  "\uFEFF\uFEFF\uFEFFéé€😀😀\u00A0\u0085\u2003\u2028\uFFFD\uFFFF\u3000§«¬¶ß\u0301\u0122"
                  "\U0010FFFF"}});
  EXPECT_EQ(table_from("\xA8\xB2\xBC\xC6\xCA\xCD").rows, Rows{{",\"\\#\n"}});
}

TEST(FrozenEncoding, OfEveryTagAndPreset) {
  const std::vector<std::pair<std::string, std::vector<Setting>>> tagged{
      {"delimiter", {";", "\t", "|", " ", ":", ".", "a", "§", ",", "^", "\1", "\0"s, "€", ";;", "<>", "𝄞"}},
      {"newline", {"\r\n", "\r", "\n", "~", "|", "¶", "~~", "aab"}},
      {"quote", {"'", "\"", "`", "«", "$", "*", "\0"s, "''"}},
      {"escape", {"\\", "/", "\\", "/", "¬", "^", "!", "\"", "", "\0"s, "\\\\", Off{}}},
      {"null", {"NULL", "\\N", "", "null", "-", " ", "a", Off{}}},
      {"comment", {"#", "%", "†", Off{}}},
      {"quoting", {"minimal", "all"}},
      {"header", {false, true, true, true}},
  };
  for (std::size_t tag = 0x60; tag < 0xFF; ++tag) {
    const auto& [name, presets] = tagged[tag % 8];
    for (std::size_t value = 0; value < (tag % 8 < 6 ? 0xE0 : 0x100); ++value) {
      ASSERT_EQ(options_in({static_cast<char>(value), static_cast<char>(tag)}),
                (Settings{{name, presets[value % presets.size()]}}));
    }
  }
}

TEST(FrozenEncoding, OfOptionsSpeltOut) {
  EXPECT_EQ(options_in("x\xE1\x60"), (Settings{{"delimiter", "x"}}));
  EXPECT_EQ(options_in("xy\xE2\x60"), (Settings{{"delimiter", "xy"}}));
  EXPECT_EQ(options_in("xyz\xE0\x60"), (Settings{{"delimiter", "xyz"}}));
  EXPECT_EQ(options_in("none\x04\xFF\x64"), (Settings{{"null", "none"}}));
  EXPECT_EQ(options_in(std::string(256, 'x') + "\x01\xFF\xFF\x64"),
            (Settings{{"null", std::string(256, 'x')}}));
  EXPECT_EQ(options_in("\x00v\x01\xFF\x01w\x01\xFF\x02x\x01\xFFon\x02\x03y\x01\xFF[]\x02\x04z\x01\xFF"s),
            (Settings{{"v", Off{}}, {"w", false}, {"x", true}, {"y", "on"}, {"z", JsonText{"[]"}}}));
}

TEST(FrozenEncoding, OfWhereTheOptionsEnd) {
  EXPECT_EQ(decode_case("xy\x5F"), (Case{{}, table_of({{"xy"}})}));
  EXPECT_EQ(decode_case("\x60"), (Case{{{"delimiter", ";"}}, table_of({})}));
  EXPECT_EQ(options_in("\x01\x60\x02\x60"), (Settings{{"delimiter", "|"}}));
}

RC_GTEST_PROP(Encoding, AnyBytesDecodeToARectangularCaseThatEncodesBack, ()) {
  const Case input = decode_case(*rc::gen::oneOf(case_bytes(), rc::gen::arbitrary<std::string>()));
  RC_ASSERT(!input.table.columns.empty());
  for (const Row& row : input.table.rows) RC_ASSERT(row.size() == input.table.columns.size());
  RC_ASSERT(decode_case(encode_case(input)) == input);
}

RC_GTEST_PROP(Encoding, AnyCaseHasBytes, (const std::string& name, const std::string& text, bool flag)) {
  const Case input{
      {{"delimiter", text}, {"header", flag}, {"null", Off{}}, {name, JsonText{text}}, {text, flag}},
      {{name, text}, {{text, kNull}, {"", name}}}};
  RC_ASSERT(decode_case(encode_case(input)) == input);
}

TEST(Encoding, TypesAndInferenceTravelAmongTheOptions) {
  const Case input{.table = {{"c1", "c2"}, {{"007", "2024-02-03"}, {"a", std::nullopt}}},
                   .property = Property::infer,
                   .types = {{}, {Type::Kind::date}}};
  EXPECT_EQ(decode_case(encode_case(input)), input);
  // The row "07", "x"; the end of the options; the text "int32 bool"; and the option's name.
  EXPECT_EQ(
      decode_case("07\x80x\0int32 bool\x0A\x03\xFFtypes\x06\xFF"s),
      (Case{.table = table_of({{"7", "true"}}), .types = {{Type::Kind::int32}, {Type::Kind::boolean}}}));
}

}  // namespace
}  // namespace csvtrip
