#pragma once

#include "json/json.h"
#include "model/capabilities.h"

// As in the reply to hello (docs/protocol.md).
namespace csvtrip {

Json capabilities_to_json(const Capabilities& capabilities);
Capabilities capabilities_from_json(const Json& json);

}  // namespace csvtrip
