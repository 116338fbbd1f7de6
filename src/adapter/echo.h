#pragma once

#include <optional>

#include "adapter/implementation.h"

namespace csvtrip {

// Sends the table of a write into the library and out again, with no CSV. Unset if it came back.
std::optional<Reply> wrong_echo(Implementation& implementation, Request write, const Patience& patience = {});

}  // namespace csvtrip
