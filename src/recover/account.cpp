#include "recover/account.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/show.h"
#include "paimon/format.h"
#include "recover/hints.h"

namespace csvtrip::recovery {
namespace {

constexpr std::size_t kExamples = 10;

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

// Some characters of the text round this byte.
std::string around(std::string_view text, std::size_t at) {
  constexpr std::size_t kReach = 40;
  const auto whole = [&](std::size_t i) {
    while (i < text.size() && (text[i] & 0xC0) == 0x80) ++i;
    return std::min(i, text.size());
  };
  const std::size_t begin = whole(at - std::min(at, kReach));
  const std::size_t end = whole(at + kReach);
  return fmt::format("{}\"{}\"{}", begin > 0 ? "…" : "", show(text.substr(begin, end - begin)),
                     end < text.size() ? "…" : "");
}

std::string difference(const paimon::OldRow& row, const std::vector<Row>& read) {
  if (row.is_header)
    return fmt::format("line {}: a name holds a line break, so names are read as rows", row.line);
  const Row& first = read.empty() ? row.fields : read[0];
  const auto [own, other] = std::ranges::mismatch(row.fields, first);
  if (own == row.fields.end()) {
    return fmt::format("line {}: the row is read as {}", row.line, read.empty() ? "no row" : "several rows");
  }
  const std::size_t at = *own && *other ? std::ranges::mismatch(**own, **other).in1 - (*own)->begin() : 0;
  const auto shown = [&](const Field& field) { return field ? around(*field, at) : "null"; };
  return fmt::format("line {}, column {}: {} is read as {}{}", row.line, own - row.fields.begin() + 1,
                     shown(*own), shown(*other),
                     read.size() > 1 ? ", and the row is cut at its line break" : "");
}

}  // namespace

Account::Account(const Dialect& dialect, Target target, std::string_view first_bytes)
    : options_(dialect.options()),
      target_(target),
      ambiguities_(dialect),
      delimiter_hint_(delimiter_hint(options_, first_bytes)) {}

void Account::add_row(const paimon::OldRow& row) {
  ambiguities_.add(row);
  columns_ = row.fields.size();
  rows_ += row.is_header ? 0 : 1;
  nulls_ += std::ranges::count(row.fields, Field());
}

void Account::add_misread(const paimon::OldRow& row, const std::vector<Row>& read) {
  if (++misread_.rows <= kExamples) misread_.examples += fmt::format("  {}\n", difference(row, read));
}

void Account::add_unmended(const paimon::OldRow& row) {
  if (++unmended_.rows <= kExamples) {
    unmended_.examples += fmt::format("{}{}", unmended_.rows > 1 ? ", " : "", row.line);
  }
}

std::vector<std::string> Account::warnings() const {
  std::vector<std::string> warnings;
  if (unmended_.rows > 0 && target_ == Target::csv) {
    warnings.push_back(unmended_text() +
                       " The output has every value, as correct CSV: change these before Paimon reads it.");
  }
  if (const auto line = ambiguities_.fixed_writer_differs_at()) {
    warnings.push_back(
        fmt::format("The old and the fixed writer could both have written this file, with different meanings "
                    "(first at line {}). "
                    "The output is right if Paimon wrote it before the fix. If it was written after, keep "
                    "the file as it is.",
                    *line));
  }
  if (ambiguities_.looks_saved_with_crlf()) {
    warnings.emplace_back(
        R"(Every row ends in CR, which was kept as data. If the lines end in CRLF, add --option 'newline:="\r\n"'.)");
  }
  if (ambiguities_.looks_saved_with_bom()) {
    warnings.push_back(fmt::format(
        "The file starts with a byte order mark, which was kept as data. If an editor added it, {}.",
        kWithoutBom));
  }
  return warnings;
}

std::string Account::misread_text() const {
  if (const auto refusal = paimon::reader_refusal(paimon::kV210, paimon::Format(options_))) {
    return fmt::format("Paimon 2.1.0 reads none of them, as it refuses these options: {}.\n",
                       refusal->message);
  }
  if (misread_.rows == 0) return "Paimon 2.1.0 misreads none of them.\n";
  std::string text =
      fmt::format("Paimon 2.1.0 misreads {}:\n{}", counted(misread_.rows, "row"), misread_.examples);
  if (misread_.rows > kExamples) {
    text += fmt::format("  and {} more; --misread FILE lists them all\n", misread_.rows - kExamples);
  }
  return text;
}

std::string Account::unmended_text() const {
  return fmt::format(
      "Even Paimon 2.1.0 cannot hold {} ({} {}{}), for a line break in a value or a null literal that it "
      "misreads.",
      counted(unmended_.rows, "row"), unmended_.rows == 1 ? "line" : "lines", unmended_.examples,
      unmended_.rows > kExamples ? " and more" : "");
}

std::string Account::text() const {
  if (columns_ == 0) return "The file is empty: there are no rows to recover.\n";
  std::string text =
      fmt::format("Recovered {} of {}{}. {}", counted(rows_, "row"), counted(columns_, "column"),
                  options_.header ? ", after the header" : "", misread_text());
  if (nulls_ > 0) {
    text += fmt::format(
        "Note: {} may have been null or the text \"{}\". The file cannot tell; the output has null.\n",
        counted(nulls_, "field"), show(*options_.null));
  }
  if (unmended_.rows > 0 && target_ == Target::jsonl) text += fmt::format("Note: {}\n", unmended_text());
  if (delimiter_hint_) {
    text += fmt::format("Note: the file was read as {}. {}\n",
                        columns_ == 1 ? "one column" : counted(columns_, "column"), *delimiter_hint_);
  }
  for (const std::string& warning : warnings()) text += fmt::format("Warning: {}\n", warning);
  return text;
}

}  // namespace csvtrip::recovery
