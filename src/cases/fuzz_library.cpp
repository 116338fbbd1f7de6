#include "cases/fuzz_library.h"

#include <algorithm>

#include "cases/failure.h"
#include "cases/generator.h"
#include "codec/utf8.h"
#include "model/damage.h"
#include "model/show.h"

namespace csvtrip {
namespace {

void drop_invalid_utf8(std::string& bytes) {
  std::string text;
  utf8::for_each(bytes, [&](const utf8::Character& character) {
    if (character.code) text += character.bytes;
  });
  bytes = std::move(text);
}

Case fitted_to(const FuzzedLibrary& library, Case input) {
  std::erase_if(input.options,
                [&](const auto& option) { return std::ranges::count(library.varies, option.first) == 0; });
  if (!library.takes_any_bytes) std::ranges::for_each(input.table.columns, drop_invalid_utf8);
  for (Row& row : input.table.rows) {
    for (Field& field : row) {
      if (!field && !library.has_nulls) field = "";
      if (field && !library.takes_any_bytes) drop_invalid_utf8(*field);
    }
  }
  return input;
}

// A slip here would leave the target green with nothing tested.
void check_description(const FuzzedLibrary& library) {
  for (const std::string& name : library.varies) {
    if (!is_standard_option(name)) fail_property("usage", {}, {{"varies", show(name) + " is not an option"}});
  }
  if (const auto dialect = Dialect::from(library.defaults); !dialect) {
    fail_property("usage", settings_of(library.defaults), {{"defaults", dialect.error().message}});
  }
}

}  // namespace

int fuzz_round_trip(const FuzzedLibrary& library, const std::uint8_t* data, std::size_t size) {
  if (size == 0) check_description(library);  // libFuzzer starts with the empty input.
  const Case input = fitted_to(library, decode_case(fuzz_input(data, size)));
  const auto options = options_from(input.options, library.defaults);
  if (!options || !Dialect::from(*options)) return 0;
  const auto file = library.write(*options, input.table);
  if (!file) return 0;
  const auto read = library.read(*options, *file);
  if (read && compare(contents_of(input.table, options->header), contents_of(*read, options->header)).empty())
    return 0;
  fail_property(
      "roundtrip", input.options,
      {{"wrote", show_table(input.table, options->header)},
       {"file", show(*file)},
       {"read back", read ? show_table(*read, options->header) : "nothing: the reader refused it"}});
}

}  // namespace csvtrip
