#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "result.h"

namespace csvtrip {

enum class Quoting : std::uint8_t { minimal, all };

// What a user asks for, sound or not. The defaults are RFC 4180's, with LF.
struct Options {
  std::string delimiter = ",";
  std::string newline = "\n";
  std::string quote = "\"";
  std::optional<std::string> escape = std::nullopt;  // Unset, or the quote: quotes are doubled.
  std::optional<std::string> null = "";              // Unset: the dialect has no null.
  bool header = false;
  Quoting quoting = Quoting::minimal;
  std::optional<std::string> comment = std::nullopt;

  bool operator==(const Options&) const = default;
};

// LF, CR and CRLF are standard: with any of them all three end a line, and a file may start with a BOM.
bool is_standard_newline(std::string_view newline);

// The characters that a line end claims for itself.
std::string_view newline_characters(std::string_view newline);

namespace detail {
// The pairs of options, by name, that share a character to which both give a meaning.
std::vector<std::pair<std::string, std::string>> clashes_of(const Options& options);
}  // namespace detail

struct DialectError {
  std::string message;
};

// Options under which every table has a file that means that table alone.
class Dialect {
 public:
  static Result<Dialect, DialectError> from(Options options);

  const Options& options() const { return options_; }

  // What protects a quote inside quotes: the quote itself if quotes are doubled.
  const std::string& escape() const { return options_.escape ? *options_.escape : options_.quote; }

 private:
  explicit Dialect(Options options) : options_(std::move(options)) {}

  Options options_;
};

}  // namespace csvtrip
