#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "model/message.h"
#include "paimon/revision.h"

namespace csvtrip::paimon {

// Paimon cuts a file into lines before it looks at any quote. The lines are views of the file.

// LF, CR and CRLF all end a line. A range owns the lines that start after its offset, up to its end.
std::vector<std::string_view> standard_lines(std::string_view file, std::optional<ByteRange> range);

std::vector<std::string_view> custom_lines(Revision revision, std::string_view file,
                                           std::string_view newline);

}  // namespace csvtrip::paimon
