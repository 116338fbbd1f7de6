#pragma once

#include <optional>
#include <string>

#include "adapter/implementation.h"

namespace csvtrip::golden {

// Why the implementation cannot be asked this, if it cannot: "it cannot read".
std::optional<std::string> obstacle(const Hello& hello, const Request& request);

}  // namespace csvtrip::golden
