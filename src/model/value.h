#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/type.h"

// Typed values. They are held as text, and parsed where they are compared.
namespace csvtrip {

// One text for all spellings of a value, whatever the type's parameters. Unset if it is no such value.
std::optional<std::string> normal_form(Type::Kind kind, std::string_view text);

// The protocol's text for the value. Unset if the type, which must be complete, cannot hold it.
std::optional<std::string> canonical_text(const Type& type, std::string_view text);

// Whether `read`, which came back as the type `now`, converts back to exactly the value that was written.
bool converts_back(const Type& was, std::string_view written, const Type& now, std::string_view read);

// A value that no library should find hard.
std::string plain_value(const Type& type);

}  // namespace csvtrip
