#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "../codec/dialect.h"
#include "../codec/result.h"
#include "../codec/table.h"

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

// The table is rectangular, with at least one column.
struct Case {
  Settings options;
  Table table;

  bool operator==(const Case&) const = default;
};

bool is_standard_option(std::string_view name);

// Sets a standard option, and ignores any other. If the value is of the wrong kind, returns what it takes.
std::optional<std::string_view> apply_setting(std::string_view name, const Setting& value, Options& options);

// `base` with the standard options among the settings applied. Others are ignored.
Result<Options, DialectError> options_from(const Settings& settings, Options base = {});

// Every standard option, spelt out.
Settings settings_of(const Options& options);

// `top`, with `base` filling in what it leaves out.
Settings overlay(const Settings& base, Settings top);

// Whether a file would hold the same of both: the names count only with a header.
inline bool same_in_file(const Table& one, const Table& other, bool header) {
  return one.rows == other.rows && (!header || one.columns == other.columns);
}

// c1, c2, ...
std::string placeholder_column(std::size_t index);
std::vector<std::string> placeholder_columns(std::size_t width);

}  // namespace csvtrip
