#include "run/data_file.h"

#include <algorithm>

#include "codec/parser.h"
#include "codec/utf8.h"
#include "json/json.h"
#include "os/error.h"
#include "os/files.h"
#include "os/input_kind.h"
#include "os/terminal.h"

namespace csvtrip {
namespace {

std::string_view first_line_of(std::string_view text) {
  if (text.starts_with(utf8::kByteOrderMark)) text.remove_prefix(utf8::kByteOrderMark.size());
  text.remove_prefix(std::min(text.find_first_not_of("\r\n"), text.size()));
  return text.substr(0, text.find_first_of("\r\n"));
}

bool is_json_lines(const DataFile& file, std::string_view first_line) {
  if (!file.format.empty()) return file.format == "jsonl";
  const std::string extension = file.path.extension();
  if (extension == ".jsonl" || extension == ".ndjson" || extension == ".json") return true;
  return extension != ".csv" && (first_line.starts_with('[') || first_line.starts_with('{')) &&
         Json::accept(first_line);
}

// Read with commas, such a file would pass for a table of one column, and the answer would be about that.
void reject_other_delimiter(std::string_view first_line) {
  std::string unquoted;
  bool quoted = false;
  for (const char c : first_line) {
    if (c == '"') quoted = !quoted;
    if (!quoted) unquoted += c;
  }
  for (const auto& [delimiter, name, flag] : {std::tuple(';', "semicolons", "'delimiter=;'"),
                                              {'\t', "tabs", R"('delimiter:="\t"')"},
                                              {'|', "bars", "'delimiter=|'"}}) {
    // With decimal commas, 1,5;2,5 has one more comma than delimiters.
    const auto count = std::ranges::count(unquoted, delimiter);
    if (count == 0 || count + 1 < std::ranges::count(unquoted, ',')) continue;
    throw Error(
        "its first line seems to be separated by {}. Add --data-option {}, or, if it is not, --data-option "
        "delimiter=,",
        name, flag);
  }
}

// With no byte order mark, it is valid UTF-8 in which every other byte is NUL.
void reject_bare_utf16(const std::string& name, std::string_view text) {
  constexpr std::size_t kSample = 8;
  if (text.size() < kSample) return;
  for (const auto& [parity, order] : {std::pair(0U, "BE"), {1U, "LE"}}) {
    bool fits = true;
    for (std::size_t i = 0; i < kSample; ++i) fits &= (text[i] == '\0') == (i % 2 == parity);
    if (fits) throw Error("{} is UTF-16 text: convert it with `iconv -f UTF-16{} -t UTF-8`", name, order);
  }
}

class DataReader {
 public:
  DataReader(const DataFile& file, const DataSink& sink) : file_(file), sink_(sink), input_(file.path) {}

  std::size_t run() {
    piece_ = input_.next_piece();
    require_plain_text(input_.name(), piece_);
    reject_bare_utf16(input_.name(), piece_);
    if (is_json_lines(file_, first_line_of(piece_))) {
      read_json_lines();
    } else {
      read_csv();
    }
    if (width_ == 0) throw fault("it holds no rows");
    return blank_lines_;
  }

 private:
  Error fault(std::string_view what) const { return Error("{}: {}", input_.name(), what); }

  void advance() {
    sink_.on_progress(input_.bytes_read(), input_.size());
    piece_ = input_.next_piece();
  }

  void deliver(DataRow row, std::string_view advice) {
    if (width_ == 0) std::tie(width_, first_line_) = std::pair(row.fields.size(), row.line);
    if (row.fields.empty()) throw fault(fmt::format("line {} has no fields", row.line));
    if (row.fields.size() != width_) {
      throw fault(fmt::format("line {} has {}, but line {} has {}.{}", row.line,
                              count_of(row.fields.size(), "field"), first_line_, width_, advice));
    }
    sink_.on_row(std::move(row));
  }

  Options csv_options() const {
    for (const auto& [name, value] : file_.options) {
      if (is_standard_option(name)) continue;
      throw Error(
          "--data-option has no option {}. {}", name,
          did_you_mean(name, {"delimiter", "newline", "quote", "escape", "null", "header", "comment"}));
    }
    const auto options = options_from(file_.options);
    if (!options)
      throw Error("--data-option: {}. Write := for JSON, as in header:=true", options.error().message);
    try {
      if (!file_.options.contains("delimiter")) reject_other_delimiter(first_line_of(piece_));
    } catch (const Error& error) {
      throw fault(error.what());
    }
    return *options;
  }

  void read_csv() {
    constexpr std::string_view kAdvice =
        " If the file has another dialect, name it with --data-option (delimiter, quote, escape, comment). "
        "A title or a footer must be cut off first.";
    Options options = csv_options();
    bool header_due = std::exchange(options.header, false);  // Blank lines may come before it.
    const auto dialect = Dialect::from(options);
    if (!dialect) throw Error("--data-option: {}", dialect.error().message);

    const auto on_record = [&](const Record& record) {
      const bool only_spaces = width_ > 1 && record.size() == 1 &&
                               record[0].value_or("x").find_first_not_of(" \t") == std::string::npos;
      if ((record.is_blank_line() && width_ != 1) || only_spaces) {
        ++blank_lines_;
        return;
      }
      // Only now is it known that the blank lines so far were values of a single column.
      const bool were_values = width_ == 0 && record.size() == 1 && !header_due;
      for (; were_values && blank_lines_ > 0; --blank_lines_) {
        deliver({record.line() - blank_lines_, {options.null == "" ? Field() : ""}}, kAdvice);
      }
      DataRow row{record.line(), record.to_row(), std::exchange(header_due, false)};
      for (Field& field : row.fields) {
        if (row.is_header && !field) field = options.null;
      }
      deliver(std::move(row), kAdvice);
    };
    Parser parser(*dialect, on_record, file_.max_row_bytes);
    std::optional<ParseError> error;
    for (; !piece_.empty() && !(error = parser.feed(piece_)); advance()) {
    }
    if (!error) error = parser.finish();
    if (!error) return;
    const bool too_long = error->cause == ParseError::Cause::row_too_long;
    throw fault(too_long ? too_long_message(error->line, "Is a quote never closed? ")
                         : error->message() + "." + std::string(kAdvice));
  }

  std::string too_long_message(std::size_t line, std::string_view question) const {
    return fmt::format(
        "the row at line {} is longer than the limit of {} bytes. {}--max-row-bytes raises the limit.", line,
        file_.max_row_bytes, question);
  }

  void read_json_lines() {
    if (!file_.options.empty())
      throw fault("--data-option is for CSV, and this is JSON lines. If it is not, add --data-format csv");
    std::string line;
    std::size_t number = 1;
    for (; !piece_.empty(); advance()) {
      for (std::string_view rest = piece_; !rest.empty();) {
        const std::size_t end = std::min(rest.find('\n'), rest.size());
        line += rest.substr(0, end);
        if (line.size() > file_.max_row_bytes) throw fault(too_long_message(number, ""));
        if (end == rest.size()) break;
        take_json_line(std::exchange(line, {}), number++);
        rest.remove_prefix(end + 1);
      }
    }
    if (!line.empty()) take_json_line(line, number);
  }

  void take_json_line(const std::string& line, std::size_t number) {
    if (line.find_first_not_of(" \t\r") == std::string::npos) {
      ++blank_lines_;
      return;
    }
    Row fields;
    try {
      fields = fields_of(parse_json(line));
    } catch (const Error& error) {
      throw fault(
          fmt::format("line {}: {}. Each line must be one row: `jq -c '.[]'` makes that of a JSON array",
                      number, error.what()));
    }
    if (width_ == 0 && !keys_.empty()) deliver({number, Row(keys_.begin(), keys_.end()), true}, "");
    deliver({number, std::move(fields)}, "");
  }

  // The first object's keys are the columns, and a key that a later one lacks is null.
  // A number, a boolean or a nested value counts as its JSON text.
  Row fields_of(const Json& json) {
    if (!json.is_structured()) throw Error("{} is a single value", excerpt(json.dump()));
    const auto is_row = [](const Json& item) { return item.is_structured() && !item.contains("base64"); };
    if (json.is_array() && width_ == 0 && !json.empty() && std::all_of(json.begin(), json.end(), is_row)) {
      throw Error("it holds a whole table");
    }
    Row fields(json.is_object() ? keys_.size() : 0);
    for (const auto& [key, value] : json.items()) {
      const bool is_bytes = value.is_string() || value.contains("base64");
      Field field = value.is_null() ? Field() : is_bytes ? bytes_from_json(value) : value.dump();
      if (json.is_object() && width_ == 0) keys_.push_back(key);
      if (json.is_array() || width_ == 0) {
        fields.push_back(std::move(field));
        continue;
      }
      const auto column = std::ranges::find(keys_, key);
      if (column == keys_.end())
        throw Error("the key \"{}\" is not among those of the first line", excerpt(key));
      fields[column - keys_.begin()] = std::move(field);
    }
    return fields;
  }

  const DataFile& file_;
  const DataSink& sink_;
  InputFile input_;
  std::string_view piece_;
  std::vector<std::string> keys_;
  std::size_t width_ = 0;
  std::size_t first_line_ = 0;
  std::size_t blank_lines_ = 0;
};

}  // namespace

std::size_t read_data(const DataFile& file, const DataSink& sink) { return DataReader(file, sink).run(); }

}  // namespace csvtrip
