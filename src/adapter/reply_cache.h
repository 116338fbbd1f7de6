#pragma once

#include <memory>

#include "adapter/implementation.h"

namespace csvtrip {

// Asks the implementation each small request once, and lets several threads share it.
std::unique_ptr<Implementation> with_reply_cache(std::unique_ptr<Implementation> implementation);

}  // namespace csvtrip
