#pragma once

#include <chrono>
#include <span>
#include <string>
#include <vector>

#include "model/capabilities.h"

namespace csvtrip {

using Seconds = std::chrono::duration<double>;

// A CSV implementation, in this process or behind the adapter protocol.
// Its functions throw Error if it breaks the protocol.
class Implementation {
 public:
  virtual ~Implementation() = default;

  virtual const Capabilities& capabilities() const = 0;

  // One reply a request. A crash or a timeout ends the batch, since each can cost seconds.
  virtual std::vector<Reply> ask(std::span<const Request> requests) = 0;

  // While on, a reply gets a fraction of the timeout: shrinking a hang meets many hangs.
  virtual void hurry(bool /*on*/) {}

  // Its last lines of standard error, as a paragraph to append to a message. Empty if there are none.
  virtual std::string stderr_tail() const { return {}; }

  Reply ask_one(const Request& request) { return std::move(ask({&request, 1}).front()); }

  // Goes on past crashes and timeouts, so that nothing is skipped.
  std::vector<Reply> ask_all(std::span<const Request> requests);
};

}  // namespace csvtrip
