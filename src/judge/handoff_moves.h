#pragma once

#include <vector>

#include "model/capabilities.h"

// What may be changed in a hand-off. `own` are the options that each side is sent so far, and no change
// touches the `pins`.
namespace csvtrip {

// What must be sent for the library to do what it does when a user says nothing.
Settings native_defaults(const Capabilities& side);

// One option each, for one side or for both.
std::vector<SideOptions> handoff_moves(const Capabilities& writer, const Capabilities& reader,
                                       const SideOptions& own, const SideOptions& pins);

// Sets of options under which both have one dialect. The first keeps the names, and changes the least.
std::vector<SideOptions> alignments(const Capabilities& writer, const Capabilities& reader,
                                    const SideOptions& pins);

}  // namespace csvtrip
