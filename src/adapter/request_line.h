#pragma once

#include <string>

#include "adapter/implementation.h"

namespace csvtrip {

// Appends the request as the protocol spells it, without a line end. It builds no JSON tree, for speed.
void append_request(const Request& request, std::string& line);

}  // namespace csvtrip
