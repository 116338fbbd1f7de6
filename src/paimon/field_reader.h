#pragma once

#include <cstddef>
#include <string_view>

#include "codec/table.h"
#include "paimon/format.h"
#include "paimon/revision.h"

namespace csvtrip::paimon {

// Always `width` fields: missing ones are null, extra ones are ignored. The reader must accept the format.
Row read_fields(Revision revision, const Format& format, std::size_t width, std::u16string_view line);

}  // namespace csvtrip::paimon
