#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "codec/dialect.h"
#include "codec/result.h"
#include "codec/table.h"
#include "model/type.h"

namespace csvtrip {

// JSON's null: the option is turned off.
using Off = std::monostate;

// A number, array or object, as JSON text. Only a library's own settings take these.
struct JsonText {
  std::string text;

  auto operator<=>(const JsonText&) const = default;
};

using Setting = std::variant<Off, bool, std::string, JsonText>;

// Options by name. One that is left out has the implementation's own default.
using Settings = std::map<std::string, Setting, std::less<>>;

// `infer` is a round trip whose reader gets no schema. `write` and `read` are those of a diff: two
// implementations agree.
enum class Property : std::uint8_t { roundtrip, spelling, chunks, range, infer, write, read };
inline constexpr std::array<std::string_view, 7> kPropertyNames{"roundtrip", "spelling", "chunks", "range",
                                                                "infer",     "write",    "read"};

inline std::string_view name_of(Property property) {
  return kPropertyNames[static_cast<std::size_t>(property)];
}

// Which fields a spelling quotes without need. Odd and even alternate like a chessboard.
enum class Quoted : std::uint8_t { none, all, even, odd };
inline constexpr std::array<std::string_view, 4> kQuotedNames{"none", "all", "even", "odd"};

// How a file is spelt or cut, for the properties that do so.
struct Variation {
  Quoted quoted = Quoted::none;
  bool last_line_end = true;
  std::vector<std::size_t> pieces = {};  // Sizes of chunks or byte ranges, repeating.

  bool operator==(const Variation&) const = default;
};

// One property, to be tried on one table. The table is rectangular, with at least one column.
struct Case {
  Settings options = {};  // For both sides.
  Table table = {};
  Property property = Property::roundtrip;
  Variation variation = {};
  std::vector<Type> types = {};  // One a column, or none if all are strings.
  Settings writer_options = {};  // These two go to one side only, on top of `options`.
  Settings reader_options = {};

  bool operator==(const Case&) const = default;
};

// Whether its requests carry `types`.
inline bool is_typed(const Case& input) { return !input.types.empty() || input.property == Property::infer; }

// One type for each column, strings too.
std::vector<Type> schema_of(const Case& input);

// Leaves a case of only strings with no types, so that it has one form.
void set_types(Case& input, std::vector<Type> types);

bool is_standard_option(std::string_view name);

// `base` with the standard options among the settings applied. Others are ignored.
Result<Options, DialectError> options_from(const Settings& settings, Options base = {});

// Every standard option, spelt out.
Settings settings_of(const Options& options);

// `top`, with `base` filling in what it leaves out.
Settings overlay(const Settings& base, Settings top);

// c1, c2, ...
std::vector<std::string> placeholder_columns(std::size_t width);

}  // namespace csvtrip
