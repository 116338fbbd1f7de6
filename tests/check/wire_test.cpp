// The lines that are written and read without nlohmann/json, held to what it makes of them.

#include "../cases/support.h"
#include "adapter/json.h"
#include "adapter/plain_reply.h"
#include "adapter/protocol.h"

namespace csvtrip {
namespace {

using Op = Request::Op;

bool survives_the_wire(const Request& request) {
  const std::string line = encode_request(request);
  const Json json = parse_json(line);
  return request_from_json(json) == request && json.dump() == line;
}

RC_GTEST_PROP(RequestLine, MeansItsRequest, ()) {
  const Case input = decode_case(*case_bytes());
  RC_ASSERT(survives_the_wire(Request::write(input.options, input.table)));
}

TEST(RequestLine, HoldsEveryByteAndEveryKindOfSetting) {
  for (int byte = 0; byte < 256; ++byte) {
    const std::string text{'a', static_cast<char>(byte), 'b'};
    Request request =
        Request::read({{"o\"", text}, {"p", Off{}}, {"q", true}, {"r", JsonText{"[1]"}}}, 2, text);
    request.chunks = {3, 1};
    request.range = ByteRange{4, 5};
    EXPECT_TRUE(survives_the_wire(request)) << byte;
  }
}

TEST(PlainReply, IsTakenAsAdaptersSpellIt) {
  const Reply table{.kind = Reply::Kind::done, .rows = {{"a", kNull}, {}}, .columns = Row{"é"}};
  EXPECT_EQ(scan_plain_reply(Op::read, R"({"columns":["é"],"rows":[["a",null],[]]})"), table);
  EXPECT_EQ(scan_plain_reply(Op::read, R"({"rows": [["a", null], []], "columns": ["\u00e9"]})"
                                       "\r"),
            table);
  EXPECT_EQ(scan_plain_reply(Op::write, R"({"file":" \ud83d\uDE00\/\n"})"),
            (Reply{.kind = Reply::Kind::done, .file = " 😀/\n"}));
}

TEST(PlainReply, LeavesEveryOtherLineToTheFullDecoder) {
  for (const char* line :
       {R"({"rows":[],"error":"no"})", R"({"rows":[["a",]]})", R"({"rows":[]}{})", R"({"rows":[[1]]})",
        R"({"rows":[],})", R"({"columns":["a"]})", R"({"file":""})"}) {
    EXPECT_FALSE(scan_plain_reply(Op::read, line)) << line;
  }
}

TEST(PlainReply, HasAStringExactlyWhenTheLibraryDoes) {
  const std::vector<std::string> pieces{"a",  "\"",      "\\",      "n",  "\\u00", "41",
                                        "-1", "\\ud83d", "\\ude00", "\t", "\xC3",  "\xA9"};
  for (const std::string& inside : all_strings(pieces, 4)) {
    const std::string line = R"({"file":")" + inside + R"("})";
    const auto scanned = scan_plain_reply(Op::write, line);
    const Json json = Json::parse(line, nullptr, false);
    ASSERT_EQ(scanned.has_value(), !json.is_discarded()) << show(line);
    if (scanned) {
      ASSERT_EQ(scanned->file, string_member(json, "file")) << show(line);
    }
  }
}

}  // namespace
}  // namespace csvtrip
