#pragma once

#include <string>

#include "model/report.h"

// The views of a report. In each, what came from a user or an adapter stays text.
namespace csvtrip {

// Unless `shows_all`, it folds the tiers asked and rare into a line each.
std::string terminal_view(const Report& report, bool colour, bool shows_all);
std::string json_view(const Report& report);
std::string junit_view(const Report& report);
std::string markdown_view(const Report& report);
std::string html_view(const Report& report);

}  // namespace csvtrip
