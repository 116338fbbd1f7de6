#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "codec/dialect.h"
#include "codec/result.h"
#include "codec/table.h"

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

// `base` with the standard options among the settings applied. Others are ignored.
Result<Options, DialectError> options_from(const Settings& settings, Options base = {});

// Every standard option, spelt out.
Settings settings_of(const Options& options);

// `top`, with `base` filling in what it leaves out.
Settings overlay(const Settings& base, Settings top);

// c1, c2, ...
std::vector<std::string> placeholder_columns(std::size_t width);

}  // namespace csvtrip
