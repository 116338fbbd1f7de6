#pragma once

#include <string>

#include "model/report.h"

namespace csvtrip {

// Fills in a Mustache template, which escapes each value for HTML or XML.
std::string render_template(const std::string& text, const Report& report);

}  // namespace csvtrip
