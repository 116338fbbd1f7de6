#pragma once

#include <cstdint>
#include <memory>

#include "adapter/implementation.h"

namespace csvtrip {

// One that threads share keeps its process: it neither restarts nor uses a spare.
enum class Sharing : std::uint8_t { none, between_threads };

// Sends each distinct small request once.
std::unique_ptr<Implementation> with_reply_cache(std::unique_ptr<Implementation> implementation,
                                                 Sharing sharing);

}  // namespace csvtrip
