#include "check/sweep.h"

#include <algorithm>

#include "check/hazards.h"
#include "check/spelling.h"
#include "check/symbols.h"
#include "codec/utf8.h"

namespace csvtrip {
namespace {

using namespace std::string_literals;
using Hazards = std::vector<Field> (*)(const Options&);

class Sweep {
 public:
  Sweep(const Space& space, const std::function<void(Trial)>& offer) : space_(space), offer_(offer) {}

  void run() {
    std::vector<Settings> simplest;
    std::vector<Settings> others;
    for (const auto& [name, values] : space_.choices) {
      for (const Setting& value : values) {
        (is_mainstream(space_, name, value) ? simplest : others).push_back({{name, value}});
      }
    }

    values({}, all_hazards);
    for (const Settings& options : simplest)
      values(options, options.contains("header") ? all_hazards : usual_hazards);
    variations({}, usual_hazards);
    for (const Settings& options : others) values(options, usual_hazards);
    buffer_edges();
    for (const Settings& options : simplest) small_buffer(options, simplest);
    for (const Settings& options : simplest)
      variations(options, options.contains("header") ? usual_hazards : few_hazards);
    for (const Settings& options : others) variations(options, few_hazards);
    for (const Settings& options : pairs_of(simplest)) values(options, usual_hazards);
    for (const Settings& options : overlapping_sets(space_)) values(options, few_hazards);
  }

 private:
  void use(const Settings& options) {
    options_ = options;
    dialect_ = space_.dialect(options);
  }

  void offer(Table table, Property property, Variation variation = {}) {
    const auto fits = [&](const Field& field) {
      return field ? space_.bytes || utf8::is_valid(*field) : space_.nulls;
    };
    if (!std::ranges::all_of(table.columns, fits)) return;
    if (!std::ranges::all_of(table.rows, [&](const Row& row) { return std::ranges::all_of(row, fits); }))
      return;
    offer_({property, options_, std::move(table), std::move(variation)});
  }

  void offer_plainly(const Table& table) {
    for (const Property property : {Property::roundtrip, Property::write, Property::read}) {
      if (space_.has(property)) offer(table, property);
    }
  }

  Table with_rows(std::vector<Row> rows) const {
    return {plain_table(0, rows[0].size(), dialect_).columns, std::move(rows)};
  }

  // Tables that put each value at every edge of a field, a line and a file.
  std::vector<Table> tables(Hazards hazards) const {
    std::vector<Table> found;
    for (const auto& [rows, columns] : {std::pair(1, 1), {2, 2}, {3, 3}, {0, 1}, {0, 2}}) {
      found.push_back(plain_table(rows, columns, dialect_));
    }
    found.push_back(with_rows({{"k", "k"}, {"k", "k"}}));
    if (dialect_.header) {
      found.push_back({{"a", "a"}, {{"b", "c"}}});
      found.push_back({{"a", "A"}, {{"b", "c"}}});
      found.push_back({{"a"}, {{"a"}}});
    }
    for (const Field& value : hazards(dialect_)) {
      found.push_back(with_rows({{value}}));
      found.push_back(with_rows({{value, "d", value}, {"e", value, "f"}, {value, "g", value}}));
      if (!value || value->find_first_not_of(" \t\r\n") == std::string::npos || value == dialect_.null) {
        found.push_back(with_rows({{"d"}, {value}, {"e"}}));
        found.push_back(with_rows({{value, value}}));
      }
      if (value && dialect_.header) found.push_back({{*value, "d"}, {{"e", "f"}}});
      if (value && dialect_.header && hazards == all_hazards) found.push_back({{"d", *value}, {{"e", "f"}}});
    }
    return found;
  }

  void values(const Settings& options, Hazards hazards) {
    use(options);
    for (const Table& table : tables(hazards)) offer_plainly(table);
  }

  void variations(const Settings& options, Hazards hazards) {
    if (space_.overlap(options)) return;
    use(options);
    const Property spelling = space_.has(Property::read) ? Property::read : Property::spelling;
    const bool thorough = hazards != few_hazards;
    for (const Table& table : tables(hazards)) {
      if (space_.has(spelling) && doubles_quotes(dialect_)) {
        offer(table, spelling, {.quoted = Quoted::all});
        offer(table, spelling, {.last_line_end = false});
        if (thorough) offer(table, spelling, {.quoted = Quoted::even, .last_line_end = false});
      }
      const bool small = table.rows.size() * table.columns.size() <= 4;
      if (space_.has(Property::chunks)) offer(table, Property::chunks, {.pieces = {1}});
      if (space_.has(Property::chunks) && thorough) offer(table, Property::chunks, {.pieces = {3}});
      if (space_.has(Property::range)) offer(table, Property::range, {.pieces = {small ? 1U : 7U}});
    }
  }

  std::vector<Settings> pairs_of(const std::vector<Settings>& singles) const {
    std::vector<Settings> pairs;
    for (auto one = singles.begin(); one != singles.end(); ++one) {
      for (auto other = one + 1; other != singles.end(); ++other) {
        if (Settings both = overlay(*one, *other); both.size() == 2) pairs.push_back(std::move(both));
      }
    }
    for (const std::string& quote : {"'"s, "\0"s}) {
      if (space_.can_vary("quote", quote) && space_.can_vary("escape", quote))
        pairs.push_back({{"quote", quote}, {"escape", quote}});
    }
    return pairs;
  }

  std::vector<std::string> edge_characters() const {
    return {dialect_.quote, "\r\n", "€", "😀", dialect_.escape.value_or("\\"), dialect_.delimiter};
  }

  // A run of the character lies across the edge, in two phases, wherever quoting and a header have moved it.
  void buffer_edges() {
    use({});
    for (const std::size_t edge :
         {256, 1 << 10, 4 << 10, 8 << 10, 16 << 10, 32 << 10, 64 << 10, 128 << 10, 256 << 10, 1 << 20}) {
      offer_plainly(with_rows({{std::string(edge + 1, 'e')}}));
      for (const std::size_t start : {edge - 12, edge - 11}) {
        const std::string ballast(start, 'e');
        for (const std::string& character : edge_characters()) {
          std::string value = ballast;
          while (value.size() < edge + 4 && !character.empty()) value += character;
          offer_plainly(with_rows({{value + "f"}}));
        }
        offer_plainly(with_rows({{ballast}, {"f"}, {"g"}, {"h"}, {"i"}, {"j"}, {"k"}, {"l"}, {"m"}}));
        offer_plainly(with_rows({{ballast + "e"}, {" f"}, {" g"}, {" h"}, {" i"}, {" j"}, {" k"}}));
      }
    }
    for (const std::size_t many : {20, 300, 1100}) {
      offer_plainly(plain_table(2, many, dialect_));
      offer_plainly(plain_table(many * 10, 1, dialect_));
    }
  }

  // A numeric setting may be the size of a buffer: slide each character over its edge.
  void small_buffer(const Settings& setting, const std::vector<Settings>& singles) {
    const auto* number = std::get_if<JsonText>(&setting.begin()->second);
    constexpr std::size_t kLargest = 128;
    const std::size_t size = number == nullptr ? 0 : std::strtoul(number->text.c_str(), nullptr, 10);
    if (size == 0 || size > kLargest) return;
    std::vector<Settings> sets{setting};
    for (const Settings& other : singles) {
      if (std::holds_alternative<bool>(other.begin()->second)) sets.push_back(overlay(other, setting));
    }
    for (const Settings& options : sets) {
      use(options);
      for (std::size_t length = 1; length <= 2 * size; ++length) {
        const std::string ballast(length, 'e');
        offer_plainly(with_rows({{"d"}, {ballast}}));
        offer_plainly(with_rows({{ballast}, {"d"}}));
        if (length > size) continue;
        for (const std::string& character : edge_characters())
          offer_plainly(with_rows({{ballast}, {"f" + character + "g"}}));
      }
    }
  }

  const Space& space_;
  const std::function<void(Trial)>& offer_;
  Settings options_;
  Options dialect_;
};

}  // namespace

void sweep(const Space& space, const std::function<void(Trial)>& offer) { Sweep(space, offer).run(); }

Table plain_table(std::size_t rows, std::size_t columns, const Options& dialect) {
  Table table{std::vector<std::string>(columns), std::vector<Row>(rows, Row(columns))};
  std::size_t count = 0;
  for (std::string& name : table.columns) name = filler(count++, dialect);
  for (Row& row : table.rows) {
    for (Field& field : row) field = filler(count++, dialect);
  }
  return table;
}

}  // namespace csvtrip
