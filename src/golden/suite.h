#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "adapter/implementation.h"

namespace csvtrip::golden {

// What `record` asks. The answers come from the implementation alone.
struct Question {
  std::string id;  // Published: never renamed, and never given to another request.
  Request request;
  std::string_view quirk = {};  // What to call a read that is not sound.
  bool disputed = false;        // Readers may fairly differ on this file, so no answer is sound.
};

// Options that a question leaves out are taken to be Paimon's defaults when its data is spelt.
std::vector<Question> suite();

// One write for each hazard of each type.
std::vector<Question> typed_suite();

}  // namespace csvtrip::golden
