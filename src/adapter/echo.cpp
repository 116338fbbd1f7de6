#include "adapter/echo.h"

#include "model/damage.h"

namespace csvtrip {

std::optional<Reply> wrong_echo(Implementation& implementation, Request write, const Patience& patience) {
  write.op = Request::Op::echo;
  Reply reply = implementation.ask_one(write, patience);
  if (reply.done() && compare(contents_of(write.table, false, write.types), contents_of(reply)).empty())
    return std::nullopt;
  return reply;
}

}  // namespace csvtrip
