#pragma once

#include <memory>
#include <string>

#include "adapter/implementation.h"
#include "paimon/revision.h"

namespace csvtrip {

std::unique_ptr<Implementation> reference_implementation();
std::unique_ptr<Implementation> paimon_model(paimon::Revision revision, std::string version);

}  // namespace csvtrip
