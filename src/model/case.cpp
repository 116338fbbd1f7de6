#include "model/case.h"

#include <algorithm>
#include <array>

namespace csvtrip {
namespace {

bool assign(const Setting& value, std::string& option) {
  const auto* text = std::get_if<std::string>(&value);
  if (text != nullptr) option = *text;
  return text != nullptr;
}

bool assign(const Setting& value, std::optional<std::string>& option) {
  option.reset();
  return std::holds_alternative<Off>(value) || assign(value, option.emplace());
}

// What the option takes, if the value is not that.
std::optional<std::string_view> set(std::string_view name, const Setting& value, Options& options) {
  if (name == "delimiter" && !assign(value, options.delimiter)) return "a string";
  if (name == "newline" && !assign(value, options.newline)) return "a string";
  if (name == "quote" && !assign(value, options.quote)) return "a string";
  if (name == "escape" && !assign(value, options.escape)) return "a string or null";
  if (name == "null" && !assign(value, options.null)) return "a string or null";
  if (name == "comment" && !assign(value, options.comment)) return "a string or null";
  if (name == "header") {
    if (!std::holds_alternative<bool>(value)) return "true or false";
    options.header = std::get<bool>(value);
  }
  if (name == "quoting") {
    if (value != Setting("all") && value != Setting("minimal")) return "minimal or all";
    options.quoting = value == Setting("all") ? Quoting::all : Quoting::minimal;
  }
  return std::nullopt;
}

Setting text_or_off(const std::optional<std::string>& text) { return text ? Setting(*text) : Setting(); }

}  // namespace

std::vector<Type> schema_of(const Case& input) {
  return input.types.empty() ? std::vector<Type>(input.table.columns.size()) : input.types;
}

void set_types(Case& input, std::vector<Type> types) {
  if (std::ranges::all_of(types, &Type::is_string)) types.clear();
  input.types = std::move(types);
}

bool is_standard_option(std::string_view name) {
  constexpr std::array kNames{"delimiter", "newline", "quote",   "escape",
                              "null",      "header",  "quoting", "comment"};
  return std::ranges::find(kNames, name) != kNames.end();
}

Result<Options, DialectError> options_from(const Settings& settings, Options base) {
  for (const auto& [name, value] : settings) {
    if (const auto takes = set(name, value, base))
      return DialectError{name + " must be " + std::string(*takes)};
  }
  return base;
}

Result<Options, DialectError> nearest_options(const Settings& settings, Options base) {
  if (!turns_quoting_off(settings)) return options_from(settings, std::move(base));
  return options_from(overlay(settings, {{"quoting", "minimal"}}), std::move(base));
}

std::string encoding_of(const Settings& settings) {
  const auto option = settings.find("encoding");
  const auto* name = option == settings.end() ? nullptr : std::get_if<std::string>(&option->second);
  return name == nullptr || *name == "utf8" || *name == "UTF-8" || *name == "UTF8" ? kUtf8 : *name;
}

bool turns_quoting_off(const Settings& settings) {
  const auto option = settings.find("quoting");
  return option != settings.end() && option->second == Setting("none");
}

Settings settings_of(const Options& options) {
  return {
      {"delimiter", options.delimiter},
      {"newline", options.newline},
      {"quote", options.quote},
      {"escape", text_or_off(options.escape)},
      {"null", text_or_off(options.null)},
      {"header", options.header},
      {"quoting", options.quoting == Quoting::all ? "all" : "minimal"},
      {"comment", text_or_off(options.comment)},
  };
}

Settings overlay(const Settings& base, Settings top) {
  top.insert(base.begin(), base.end());
  return top;
}

SideOptions overlay_sides(const SideOptions& base, const SideOptions& top) {
  return {overlay(base.writer, top.writer), overlay(base.reader, top.reader)};
}

Case with_side_options(Case input, const SideOptions& options) {
  input.writer_options = overlay(input.writer_options, options.writer);
  input.reader_options = overlay(input.reader_options, options.reader);
  return input;
}

std::vector<std::string> placeholder_columns(std::size_t width) {
  std::vector<std::string> columns(width, "c");
  for (std::size_t i = 0; i < width; ++i) columns[i] += std::to_string(i + 1);
  return columns;
}

}  // namespace csvtrip
