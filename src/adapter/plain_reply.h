#pragma once

#include <optional>
#include <string_view>

#include "adapter/implementation.h"

namespace csvtrip {

// Nearly every reply is just a file, or rows and perhaps columns, all text or null. This reads those without
// a JSON tree, and is unset for any other line. The protocol fuzz target holds it to decode_reply.
std::optional<Reply> scan_plain_reply(Request::Op op, std::string_view line);

}  // namespace csvtrip
