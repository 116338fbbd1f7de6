#include "adapter/implementation.h"

namespace csvtrip {

std::vector<Reply> Implementation::ask_all(std::span<const Request> requests) {
  std::vector<Reply> replies;
  while (replies.size() < requests.size()) {
    for (Reply& reply : ask(requests.subspan(replies.size()))) {
      if (reply.kind != Reply::Kind::skipped) replies.push_back(std::move(reply));
    }
  }
  return replies;
}

}  // namespace csvtrip
