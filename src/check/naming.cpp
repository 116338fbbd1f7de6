#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "check/pattern.h"

namespace csvtrip {
namespace {

// One fact about a cause: a word for its ID, and a phrase for its report.
struct Fact {
  std::string word;
  std::string phrase;
};

using Facts = std::vector<Fact>;

std::string joined(const Facts& facts, std::string Fact::* part, std::string_view separator) {
  std::string text;
  for (const Fact& fact : facts) {
    if (!(fact.*part).empty()) text.append(text.empty() ? "" : separator).append(fact.*part);
  }
  return text;
}

std::string phrase_of(const Element& element) {
  static const std::map<std::string_view, std::string_view> kPhrases{
      {"delimiter", "the delimiter"},
      {"quote", "the quote"},
      {"escape", "the escape character"},
      {"newline", "the line end"},
      {"comment", "the comment character"},
      {"delimiter-part", "a part of the delimiter"},
      {"newline-part", "a part of the line end"},
      {"control", "a control character"},
      {"non-ascii", "a character outside ASCII"},
      {"lf", "LF"},
      {"cr", "CR"},
      {"nul", "NUL"},
      {"bom", "U+FEFF (the byte order mark)"},
      {"astral", "a character above U+FFFF"},
      {"invalid-utf8", "a byte that is not UTF-8"},
      {"upper-case", "a capital letter"},
      {"apostrophe", "an apostrophe"},
      {"ampersand", "an ampersand"},
  };
  if (const auto phrase = kPhrases.find(element.name); phrase != kPhrases.end())
    return std::string(phrase->second);
  if (element.name.size() == 1) return "the character " + element.name;
  if (element.name.find_first_of("0123456789") != std::string::npos) {
    std::string digits = element.name.substr(1);
    std::ranges::transform(digits, digits.begin(), [](unsigned char c) { return std::toupper(c); });
    return (element.name[0] == 'u' ? "U+" : "the byte 0x") + digits;
  }
  std::string words = element.name;
  std::ranges::replace(words, '-', ' ');
  return "a " + words;
}

Fact value_of(const CellPattern& cell) {
  using enum CellPattern::Whole;
  switch (cell.whole) {
    case null: return {"null", "a null"};
    case empty: return {"empty", "an empty value"};
    case null_literal: return {"null-literal", "a value equal to the null literal"};
    case number: return {"number", "a value that looks like a number"};
    case empty_row: return {"empty-row", "a row of only empty or null fields"};
    case blank_row: return {"blank-row", "a row of only blank fields"};
    case word: {
      std::string spelling = cell.words[0];
      std::erase_if(spelling, [](unsigned char c) { return std::isalnum(c) == 0 && c != '/'; });
      std::ranges::replace(spelling, '/', '-');
      return {"word-" + spelling, fmt::format("the value {}", fmt::join(cell.words, " or "))};
    }
    case no: break;
  }
  if (cell.elements.empty()) return {"needs-quotes", "a value that needs quotes"};
  Fact fact;
  for (const Element& element : cell.elements) {
    if (!fact.word.empty()) {
      fact.word += element.after_gap ? "-then-" : "-";
      fact.phrase += element.after_gap ? " and later " : " followed by ";
    }
    fact.word += element.name;
    fact.phrase += phrase_of(element);
  }
  return fact;
}

Fact count_of(Count before, Count after, const std::string& unit) {
  constexpr std::size_t kMany = 8;
  if (before.least + after.least >= kMany) {
    return {"among-many-" + unit + "s", fmt::format("among {} {}s", before.least + after.least + 1, unit)};
  }
  const bool first = before.exact && before.least == 0;
  const bool last = after.exact && after.least == 0;
  if (first && last)
    return unit == "column" ? Fact{"alone", "alone in its row"} : Fact{"in-only-row", "in the only row"};
  if (first) return {"in-first-" + unit, "in the first " + unit};
  if (last) return {"in-last-" + unit, "in the last " + unit};
  if (before.least > 0 && after.least > 0) return {"between-" + unit + "s", "between other " + unit + "s"};
  if (before.least > 0) return {"after-a-" + unit, "after another " + unit};
  if (after.least > 0) return {"before-a-" + unit, "before another " + unit};
  return {};
}

Fact describe_cell(const CellPattern& cell) {
  Fact column = count_of(cell.columns_before, cell.columns_after, "column");
  Fact row = cell.at.in_header() ? Fact{"in-header", "in the header"}
                                 : count_of(cell.rows_before, cell.rows_after, "row");
  if (cell.whole >= CellPattern::Whole::empty_row) column = {};

  Fact edge;
  if (!cell.elements.empty()) {
    const bool starts = !cell.elements[0].after_gap;
    const bool ends = !cell.gap_at_end;
    edge = {"", "anywhere in a field"};
    if (cell.not_at_start || cell.not_at_end) edge = {"inside", "inside a field"};
    if (starts) edge = {"at-start", "at the start of a field"};
    if (ends) edge = {"at-end", "at the end of a field"};
    if (starts && ends) edge = {"only", "as a whole field"};
    if (starts && !ends && column.word == "in-first-column") {
      column = {};
      edge = {"at-line-start", "at the start of a line"};
      if (row.word == "in-first-row") edge = {"at-file-start", "at the start of the file"}, row = {};
    }
  }
  const Fact quoted = cell.quoted && !cell.elements.empty() ? Fact{"quoted", "that needs quotes"} : Fact{};
  const Facts value{value_of(cell), edge, quoted};
  const Facts all{{joined(value, &Fact::word, "-"), joined(value, &Fact::phrase, " ")}, column, row};
  return {joined(all, &Fact::word, "-"), joined(all, &Fact::phrase, ", ")};
}

void add_size(const Pattern::Size& size, Facts& facts) {
  for (const Element& element : size.elements) facts.push_back({element.name, phrase_of(element)});
  const bool alone = size.elements.empty();
  const std::size_t bytes = alone ? size.line_bytes : size.file_bytes;
  const std::size_t nearest = std::bit_floor(bytes + bytes / 2);
  const std::string magnitude = nearest < 1024 ? std::to_string(nearest) : fmt::format("{}k", nearest / 1024);
  Fact fact{alone ? "long-row" : "at-edge",
            fmt::format("{} about {} bytes", alone ? "a row of" : "a file of", bytes)};
  if (!size.by_setting) fact.word += "-" + magnitude;
  if (alone && !size.silent) fact.word += "-refused";
  facts.push_back(fact);
}

void add_shape(const Pattern& pattern, Facts& facts) {
  constexpr std::size_t kMany = 8;
  const auto add = [&](Count count, const std::string& unit) {
    if (count.least == 0 && count.exact)
      facts.push_back({"no-" + unit + "s", "a table with no " + unit + "s"});
    if (count.least == 1 && count.exact) facts.push_back({"one-" + unit, "a table of one " + unit});
    if (count.least < 2) return;
    facts.push_back({(count.least < kMany ? "several-" : "many-") + unit + "s",
                     fmt::format("{} {}s{}", count.least, unit, count.exact ? "" : " or more")});
  };
  if (pattern.repeat != Repeat::down) add(pattern.rows, "row");
  if (pattern.repeat == Repeat::none || pattern.repeat == Repeat::down) add(pattern.columns, "column");
}

Facts facts_of(const Pattern& pattern) {
  if (pattern.overlap) {
    return {{"overlap",
             fmt::format("{} and {} sharing a character", pattern.overlap->first, pattern.overlap->second)}};
  }
  if (pattern.exotic) return {{"exotic", "an exotic option, whose failures are not told apart"}};
  Facts facts;
  for (const CellPattern& cell : pattern.cells) facts.push_back(describe_cell(cell));
  if (pattern.size) add_size(*pattern.size, facts);
  if (pattern.repeat == Repeat::name) facts.push_back({"repeated-name", "two equal column names"});
  if (pattern.repeat == Repeat::in_row) facts.push_back({"repeat-in-row", "two equal values in a row"});
  if (pattern.repeat == Repeat::down) facts.push_back({"repeat-across-rows", "equal values on two lines"});
  add_shape(pattern, facts);
  if (pattern.variation.quoted != Quoted::none)
    facts.push_back({"extra-quotes", "quotes that are not needed"});
  if (!pattern.variation.last_line_end)
    facts.push_back({"no-last-line-end", "no line end after the last row"});
  if (pattern.cures.contains("no-last-line-end"))
    facts.push_back({"last-line-end", "a line end after the last row"});
  if (facts.empty()) facts.push_back({"any", "any table"});
  return facts;
}

Facts option_facts(const Pattern& pattern) {
  if (pattern.overlap) return {{pattern.overlap->first, ""}, {pattern.overlap->second, ""}};
  Facts facts;
  for (const auto& [name, option] : pattern.options) {
    const std::string setting = name + "=" + option.value_class;
    const bool is_a_class = !usual_values(name).empty();
    Fact fact{option.any_value || option.value_class == "true" ? name : setting, setting};
    if (is_a_class)
      fact.phrase = option.any_value ? name + " changed" : name + " (" + option.value_class + ")";
    facts.push_back(fact);
  }
  return facts;
}

}  // namespace

std::string id_of(const Pattern& pattern) {
  const std::string options = joined(option_facts(pattern), &Fact::word, ",");
  return fmt::format("{}/{}{}{}", name_of(pattern.property), joined(facts_of(pattern), &Fact::word, "+"),
                     options.empty() ? "" : "/", options);
}

std::string needs_of(const Pattern& pattern) {
  const std::string options = joined(option_facts(pattern), &Fact::phrase, " and ");
  return joined(facts_of(pattern), &Fact::phrase, "; ") + (options.empty() ? "" : "; with " + options);
}

}  // namespace csvtrip
