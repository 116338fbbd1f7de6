#include "golden/obstacle.h"

#include "codec/utf8.h"

namespace csvtrip::golden {

std::optional<std::string> obstacle(const Hello& hello, const Request& request) {
  if (request.op == Request::Op::write && !hello.can_write) return "it cannot write";
  if (request.op == Request::Op::read && !hello.can_read) return "it cannot read";
  if (request.range && !hello.can_range) return "it cannot read by range";
  if (!request.chunks.empty() && !hello.can_chunks) return "it cannot read in chunks";
  for (const auto& [name, value] : request.options) {
    if (!hello.takes(name, value)) return "it cannot take the case's " + name;
  }
  if (!hello.can_hold(request.table) || !(hello.bytes || utf8::is_valid(request.file))) {
    return "it has no nulls, or takes UTF-8 only";
  }
  return std::nullopt;
}

}  // namespace csvtrip::golden
