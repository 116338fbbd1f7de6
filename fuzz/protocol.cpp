// Any line at all, taken as each kind of reply from an adapter.

#include "adapter/protocol.h"

#include "adapter/plain_reply.h"
#include "stable_format.h"

namespace csvtrip::fuzz {
namespace {

void require_scan_agrees(Request::Op op, std::string_view line) {
  const std::optional<Reply> scanned = scan_plain_reply(op, line);
  if (!scanned) return;
  Reply decoded;
  try {
    decoded = decode_reply(op, line);
  } catch (const Error& error) {
    decoded = {Reply::Kind::error, error.what()};
  }
  if (decoded == scanned) return;
  fail_property("plain_reply", {},
                {{"input", show(line)},
                 {"scanned", show(encode_reply(op, *scanned))},
                 {"decoded", show(encode_reply(op, decoded))}});
}

}  // namespace
}  // namespace csvtrip::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace csvtrip;
  const std::string_view input = fuzz_input(data, size);
  fuzz::require_stable("hello", input,
                       [](std::string_view line) { return encode_hello(decode_hello(line)); });
  for (const Request::Op op : {Request::Op::write, Request::Op::read}) {
    fuzz::require_stable("reply", input,
                         [op](std::string_view line) { return encode_reply(op, decode_reply(op, line)); });
    fuzz::require_scan_agrees(op, input);
  }
  return 0;
}
