#pragma once

#include <memory>
#include <vector>

#include "adapter/implementation.h"

namespace csvtrip {

// Shares each batch among copies of one implementation. The replies are those that one copy would give.
std::unique_ptr<Implementation> pool_of(std::vector<std::unique_ptr<Implementation>> copies);

}  // namespace csvtrip
