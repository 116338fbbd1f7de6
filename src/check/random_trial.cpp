#include <algorithm>

#include "cases/table_bytes.h"
#include "check/spelling.h"
#include "check/sweep.h"
#include "check/symbols.h"
#include "codec/utf8.h"

namespace csvtrip {
namespace {

// Overlaps are left to the sweep, and an unusual value stands alone: their countless combinations would
// show one bug in a new guise on each seed.
Settings random_options(const Space& space, Random& random) {
  Settings options;
  for (std::size_t count = space.choices.empty() ? 0 : random.below(4); count > 0; --count) {
    const auto& [name, values] =
        *std::next(space.choices.begin(), static_cast<std::ptrdiff_t>(random.below(space.choices.size())));
    const Setting& value = random.pick(values);
    const bool mainstream = is_mainstream(space, name, value);
    if (!mainstream && count == 1 && options.empty() && !space.overlap({{name, value}}))
      return {{name, value}};
    options.emplace(name, mainstream ? value : values.front());
    if (space.overlap(options)) options.erase(name);
  }
  return space.overlap(options) ? Settings{} : options;
}

void fit(std::string& value, const Space& space) {
  if (space.bytes || utf8::is_valid(value)) return;
  std::erase_if(value, [](char byte) { return (byte & 0x80) != 0; });
}

std::vector<std::size_t> random_pieces(Random& random, std::size_t least) {
  std::vector<std::size_t> pieces(1 + random.below(2));
  for (std::size_t& size : pieces) size = least + random.below(8);
  return pieces;
}

}  // namespace

Trial random_trial(const Space& space, Random& random) {
  Trial trial{random.one_in(2) ? space.properties[0] : random.pick(space.properties),
              random_options(space, random)};
  const Options dialect = space.dialect(trial.options);
  Table& table = trial.table = decode_table(random_table_bytes(random), dialect);

  const bool named = dialect.header && table.columns[0] != "c1";
  for (std::size_t column = 0; column < table.columns.size(); ++column) {
    if (!named) table.columns[column] = filler(column, dialect);
    fit(table.columns[column], space);
  }
  for (Row& row : table.rows) {
    for (Field& field : row) {
      if (random.one_in(40)) field = random.pick(random.pick(word_classes()).words);
      if (!field && !space.nulls) field = "";
      if (field) fit(*field, space);
    }
  }

  if (trial.property == Property::spelling && !doubles_quotes(dialect)) trial.property = Property::roundtrip;
  if (trial.property == Property::spelling || (trial.property == Property::read && random.one_in(2))) {
    trial.variation.quoted = static_cast<Quoted>(random.below(kQuotedNames.size()));
    trial.variation.last_line_end = random.one_in(2);
  }
  if (trial.property == Property::chunks) trial.variation.pieces = random_pieces(random, 1);
  if (trial.property == Property::range) trial.variation.pieces = random_pieces(random, 3);
  return trial;
}

}  // namespace csvtrip
