#pragma once

#include <string>

#include "check/finding.h"

// The views of a report. In each, what came from a user or an adapter stays text.
namespace csvtrip {

std::string terminal_view(const Report& report, bool colour);
std::string json_view(const Report& report);
std::string junit_view(const Report& report);
std::string markdown_view(const Report& report);
std::string html_view(const Report& report);

}  // namespace csvtrip
