#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "codec/dialect.h"
#include "recover/old_file.h"

// What a user can do about a file that does not fit its options. Nothing here changes how it is read.
namespace csvtrip::recovery {

inline constexpr std::string_view kWithoutBom = "pass it through `tail -c +4`";

// If the file seems to have another delimiter, a sentence with the flag for that.
std::optional<std::string> delimiter_hint(const Options& options, std::string_view first_bytes);

std::string advice(const paimon::RecoverError& error, const Options& options, std::string_view first_bytes);

}  // namespace csvtrip::recovery
