#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "codec/result.h"
#include "codec/table.h"
#include "paimon/format.h"
#include "paimon/line_reader.h"
#include "paimon/revision.h"

// What Apache Paimon's csv format does with STRING columns, faults included.
// The options must be ones that it can express.
namespace csvtrip::paimon {

Result<std::string, Refusal> write(Revision revision, const Options& options, const Table& table);

// Paimon takes the width from its schema, and never looks at the names in a header.
Result<std::vector<Row>, Refusal> read(Revision revision, const Options& options, std::size_t width,
                                       std::string_view file, std::optional<ByteRange> range = std::nullopt);

}  // namespace csvtrip::paimon
