#include "recover/ambiguities.h"

#include "codec/utf8.h"

namespace csvtrip::paimon {

void Ambiguities::add(const OldRow& row) {
  if (row.is_first()) {
    saved_with_bom_ = row.spelling.starts_with(utf8::kByteOrderMark);
    saved_with_crlf_ = options_.newline == "\n";
    fixed_writer_fits_ = options_.escape != options_.quote;  // No Paimon can read such a file.
  }
  saved_with_crlf_ = saved_with_crlf_ && row.spelling.ends_with("\r\n");
  if (!fixed_writer_fits_) return;
  for (const Field& field : row.fields) {
    if (!field || field->find(*options_.escape) == std::string::npos) continue;
    fixed_writer_fits_ = fixed_writer_fits_ && fixed_writer_spells_like(*field);
    if (!first_escape_line_) first_escape_line_ = row.line;
  }
}

// The fixed writer quotes a value that holds the escape, and doubles each one. So the old spelling is also
// a new one if it has quotes and its escapes come in pairs.
bool Ambiguities::fixed_writer_spells_like(std::string_view value) const {
  const std::string& escape = *options_.escape;
  for (auto at = value.find(escape); at != std::string_view::npos; at = value.find(escape, at)) {
    if (!value.substr(at + escape.size()).starts_with(escape)) return false;
    at += 2 * escape.size();
  }
  return quoting_.quotes(value);
}

}  // namespace csvtrip::paimon
