#include <algorithm>
#include <cstdlib>

#include "cases/hazards.h"
#include "cases/suite.h"
#include "codec/utf8.h"
#include "model/show.h"
#include "model/spelling.h"
#include "model/symbols.h"

namespace csvtrip {
namespace {

using namespace std::string_literals;
using Hazards = std::vector<Field> (*)(const Options&);

// Makes the cases of one family, all under the same options.
class CaseMaker {
 public:
  CaseMaker(const Space& space, Settings options)
      : space_(space), options_(std::move(options)), dialect_(space.dialect(options_)) {}

  std::vector<Case> take() { return std::move(cases_); }

  void values(Hazards hazards) {
    for (const Table& table : tables(hazards)) add_plainly(table);
  }

  void variations(Hazards hazards) {
    const Property spelling = space_.has(Property::read) ? Property::read : Property::spelling;
    const bool thorough = hazards != few_hazards;
    for (const Table& table : tables(hazards)) {
      if (doubles_quotes(dialect_)) {
        add(table, spelling, {.quoted = Quoted::all});
        add(table, spelling, {.last_line_end = false});
        if (thorough) add(table, spelling, {.quoted = Quoted::even, .last_line_end = false});
      }
      const bool small = table.rows.size() * table.columns.size() <= 4;
      add(table, Property::chunks, {.pieces = {1}});
      if (thorough) add(table, Property::chunks, {.pieces = {3}});
      add(table, Property::range, {.pieces = {small ? 1U : 7U}});
    }
  }

  // A run of the character lies across the edge, in two phases, wherever quoting and a header have moved it.
  void buffer_edge(std::size_t edge) {
    add_rows({{std::string(edge + 1, 'e')}});
    for (const std::size_t start : {edge - 12, edge - 11}) {
      const std::string ballast(start, 'e');
      for (const std::string& character : edge_characters()) {
        std::string value = ballast;
        while (value.size() < edge + 4 && !character.empty()) value += character;
        add_rows({{value + "f"}});
      }
      add_rows({{ballast}, {"f"}, {"g"}, {"h"}, {"i"}, {"j"}, {"k"}, {"l"}, {"m"}});
      add_rows({{ballast + "e"}, {" f"}, {" g"}, {" h"}, {" i"}, {" j"}, {" k"}});
    }
  }

  void large_tables() {
    for (const std::size_t many : {20, 300, 1100}) {
      add_plainly(plain_table(2, many, dialect_));
      add_plainly(plain_table(many * 10, 1, dialect_));
    }
    add_rows({{std::string(std::size_t{3} << 20, 'e')}});
  }

  // Slides each character over the edge of a buffer of this size.
  void small_buffer(std::size_t size) {
    for (std::size_t length = 1; length <= 2 * size; ++length) {
      const std::string ballast(length, 'e');
      add_rows({{"d"}, {ballast}});
      add_rows({{ballast}, {"d"}});
      if (length > size) continue;
      for (const std::string& character : edge_characters()) add_rows({{ballast}, {"f" + character + "g"}});
    }
  }

 private:
  void add(const Table& table, Property property, Variation variation = {}) {
    const auto fits = [&](const Field& field) {
      return field ? space_.bytes || utf8::is_valid(*field) : space_.nulls;
    };
    const auto row_fits = [&](const Row& row) { return std::ranges::all_of(row, fits); };
    if (space_.has(property) && std::ranges::all_of(table.columns, fits) &&
        std::ranges::all_of(table.rows, row_fits)) {
      cases_.push_back({options_, table, property, std::move(variation)});
    }
  }

  void add_plainly(const Table& table) {
    for (const Property property : {Property::roundtrip, Property::write, Property::read})
      add(table, property);
  }

  void add_rows(std::vector<Row> rows) { add_plainly(with_rows(std::move(rows))); }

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

  std::vector<std::string> edge_characters() const {
    return {dialect_.quote, "\r\n", "€", "😀", dialect_.escape.value_or("\\"), dialect_.delimiter};
  }

  const Space& space_;
  Settings options_;
  Options dialect_;
  std::vector<Case> cases_;
};

std::vector<Settings> pairs_of(const std::vector<Settings>& singles, const Space& space) {
  std::vector<Settings> pairs;
  for (auto one = singles.begin(); one != singles.end(); ++one) {
    for (auto other = one + 1; other != singles.end(); ++other) {
      if (Settings both = overlay(*one, *other); both.size() == 2) pairs.push_back(std::move(both));
    }
  }
  for (const std::string& quote : {"'"s, "\0"s}) {
    if (space.can_vary("quote", quote) && space.can_vary("escape", quote))
      pairs.push_back({{"quote", quote}, {"escape", quote}});
  }
  return pairs;
}

// A small number may be the size of a buffer. Zero if the setting is anything else.
std::size_t buffer_size_of(const Settings& single) {
  constexpr std::size_t kLargest = 128;
  const auto* number = std::get_if<JsonText>(&single.begin()->second);
  const std::size_t size = number == nullptr ? 0 : std::strtoul(number->text.c_str(), nullptr, 10);
  return size <= kLargest ? size : 0;
}

}  // namespace

std::string family_name(const std::string& kind, const Settings& options) {
  return options.empty() ? kind : kind + " " + show_options(options);
}

std::vector<Family> sweep(const Space& space) {
  std::vector<Family> families;
  const auto add = [&](const std::string& kind, const Settings& options, auto fill, auto... arguments) {
    std::string name = family_name(kind, options);
    if (std::ranges::count(families, name, &Family::name) > 0) return;
    families.push_back({std::move(name), [&space, options, fill, arguments...] {
                          CaseMaker maker(space, options);
                          (maker.*fill)(arguments...);
                          return maker.take();
                        }});
  };
  const auto values = [&](const Settings& options, Hazards hazards) {
    add("values", options, &CaseMaker::values, hazards);
  };
  const auto variations = [&](const Settings& options, Hazards hazards) {
    if (!space.clash(options)) add("variations", options, &CaseMaker::variations, hazards);
  };

  std::vector<Settings> mainstream;
  std::vector<Settings> others;
  for (const auto& [name, choices] : space.choices) {
    if (space.typed_options.contains(name)) continue;
    for (const Setting& value : choices) {
      (is_mainstream(space, name, value) ? mainstream : others).push_back({{name, value}});
    }
  }

  values({}, all_hazards);
  for (const Settings& options : mainstream)
    values(options, options.contains("header") ? all_hazards : usual_hazards);
  std::ranges::move(typed_sweep(space), std::back_inserter(families));
  variations({}, usual_hazards);
  for (const Settings& options : others) values(options, usual_hazards);
  for (const std::size_t edge :
       {256, 1 << 10, 4 << 10, 8 << 10, 16 << 10, 32 << 10, 64 << 10, 128 << 10, 256 << 10, 1 << 20}) {
    add("buffer edge " + std::to_string(edge), {}, &CaseMaker::buffer_edge, edge);
  }
  add("large tables", {}, &CaseMaker::large_tables);
  for (const Settings& buffer : mainstream) {
    const std::size_t size = buffer_size_of(buffer);
    if (size == 0) continue;
    add("small buffer", buffer, &CaseMaker::small_buffer, size);
    for (const Settings& other : mainstream) {
      if (std::holds_alternative<bool>(other.begin()->second))
        add("small buffer", overlay(other, buffer), &CaseMaker::small_buffer, size);
    }
  }
  for (const Settings& options : mainstream)
    variations(options, options.contains("header") ? usual_hazards : few_hazards);
  for (const Settings& options : others) variations(options, few_hazards);
  for (const Settings& options : pairs_of(mainstream, space)) values(options, usual_hazards);
  for (const Settings& options : clashing_sets(space)) values(options, few_hazards);
  return families;
}

}  // namespace csvtrip
