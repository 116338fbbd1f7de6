#include "faulty_library.h"

#include <algorithm>
#include <stdexcept>

using namespace csvtrip;

namespace {

std::string replace_all(std::string text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

struct Crash {};

class Call {
 public:
  Call(const std::set<std::string>& faults, const Request& request)
      : faults_(faults),
        request_(request),
        options_(*options_from(request.options)),
        escape_(options_.escape.value_or(options_.quote)),
        null_(options_.null.value()) {}

  Reply write() const {
    Reply reply{Reply::Kind::done};
    const Table& table = request_.table;
    if (options_.header && !(has("no-header-without-rows") && table.rows.empty())) {
      write_row(Row(table.columns.begin(), table.columns.end()), has("header-unquoted"), reply.file);
    }
    for (const Row& row : table.rows) write_row(row, false, reply.file);
    return reply;
  }

  Reply read() {
    text_ = joined_chunks();
    if (text_.starts_with("\uFEFF")) text_.erase(0, 3);
    Reply reply{Reply::Kind::done};
    if (options_.header) reply.columns.emplace();
    for (bool header = options_.header; at_ < text_.size(); header = false) {
      const std::size_t start = at_;
      const bool comment = has("hash-comments") && text_[at_] == '#';
      Row row = read_row(header);
      if (comment || (has("blank-lines-skipped") && (text_[start] == '\n' || text_[start] == '\r'))) continue;
      if (has("last-line-needs-end") && at_ == text_.size() && text_.back() != '\n') continue;
      (header ? *reply.columns : reply.rows.emplace_back()) = std::move(row);
    }
    for (const std::size_t limit : {1000, 999, 100}) {
      if (reply.rows.size() <= limit) continue;
      if (has("error-past-" + std::to_string(limit) + "-rows")) throw std::runtime_error("too many rows");
      if (has("at-most-" + std::to_string(limit) + "-rows")) reply.rows.resize(limit);
    }
    if (has("no-names-without-header") && text_.empty()) reply.columns.reset();
    if (has("repeated-names-renamed") && reply.columns) {
      Row& names = *reply.columns;
      for (auto name = names.begin(); name != names.end(); ++name) {
        if (std::find(names.begin(), name, *name) != name) *name = name->value() + "_1";
      }
    }
    return reply;
  }

 private:
  bool has(std::string_view fault) const { return std::ranges::count(faults_, fault) > 0; }

  bool needs_quotes(const std::string& value) const {
    const auto holds = [&](std::string_view text) { return value.find(text) != std::string::npos; };
    const std::string delimiter = has("only-commas-quoted")    ? ","
                                  : has("delimiter-tail-bare") ? options_.delimiter
                                                               : options_.delimiter.substr(0, 1);
    return options_.quoting == Quoting::all || (holds(delimiter) && !has("delimiter-bare")) ||
           holds(options_.quote) || holds(escape_) || (holds("\n") && !has("lf-bare")) ||
           (holds("\r") && !has("cr-bare")) || value.empty() ||
           (value == null_ && !has("null-literal-bare")) || (value.starts_with("\uFEFF") && !has("bom-bare"));
  }

  void write_row(const Row& row, bool bare, std::string& file) const {
    for (const Field& field : row) {
      if (&field != &row.front()) file += options_.delimiter;
      std::string value = field.value_or(null_);
      if (value.find('\t') != std::string::npos) {
        if (has("tab-refused")) throw std::runtime_error("tabs are not allowed");
        if (has("tab-null-pointer")) throw std::runtime_error("java.lang.NullPointerException");
      }
      if (has("long-value-cut") && value.size() > 4096) value = value.substr(0, 100);
      if (has("nul-ends-value") && value.find('\0') != std::string::npos) value.resize(value.find('\0'));
      if (has("formula-guard") && field && value.find_first_of("=+-@") == 0) value.insert(0, "!");
      if (field && !bare && needs_quotes(value)) {
        if (escape_ != options_.quote && !has("escape-unescaped"))
          value = replace_all(value, escape_, escape_ + escape_);
        if (!has("quote-undoubled")) value = replace_all(value, options_.quote, escape_ + options_.quote);
        value = options_.quote + value + options_.quote;
      }
      file += value;
    }
    file += options_.newline;
  }

  std::string joined_chunks() const {
    const std::string& file = request_.file;
    std::vector<std::size_t> sizes = request_.chunks;
    if (sizes.empty()) sizes = {8192};
    std::string text;
    for (std::size_t at = 0, i = 0; at < file.size(); at += sizes[i++ % sizes.size()]) {
      std::string chunk = file.substr(at, sizes[i % sizes.size()]);
      const bool given = !request_.chunks.empty();
      if (has("chunk-splits-character") && given && (chunk[0] & 0xC0) == 0x80) chunk[0] = '?';
      if (has("chunk-splits-crlf") && given && text.ends_with('\r') && chunk[0] == '\n') text += '\n';
      if (has("buffer-splits-quotes") && !given && text.ends_with('"') && chunk[0] == '"') chunk.erase(0, 1);
      text += chunk;
    }
    return text;
  }

  bool take(std::string_view token) {
    const bool found = std::string_view(text_).substr(at_).starts_with(token);
    if (found) at_ += token.size();
    return found;
  }

  bool take_letters(std::string& value) {
    const std::size_t start = at_;
    while (at_ < text_.size() && text_[at_] >= 'a' && text_[at_] <= 'z') ++at_;
    value.append(text_, start, at_ - start);
    return at_ > start;
  }

  std::string read_quoted() {
    std::string value;
    while (at_ < text_.size()) {
      if (take_letters(value)) continue;
      if (take(escape_ + options_.quote)) {
        value += options_.quote;
      } else if (escape_ != options_.quote && take(escape_ + escape_)) {
        value += escape_;
      } else if (take(options_.quote)) {
        return has("quoted-crlf-normalised") ? replace_all(value, "\r\n", "\n") : value;
      } else {
        value += text_[at_++];
      }
    }
    throw std::runtime_error("unclosed quote");
  }

  Row read_row(bool header) {
    Row row;
    for (bool more = true; more;) {
      const bool quoted = take(options_.quote);
      std::string value = quoted ? read_quoted() : "";
      more = false;
      while (at_ < text_.size() && !take("\r\n") && !take("\n") && !take("\r") &&
             !(more = take(options_.delimiter))) {
        if (!take_letters(value)) value += text_[at_++];
      }
      const bool null =
          !header && value == null_ && (!quoted || (has("quoted-empty-is-null") && value.empty()));
      row.push_back(null ? Field() : mangle(std::move(value), !more));
    }
    return row;
  }

  Field mangle(std::string value, bool last) const {
    if (has("error-on-backslash") && value.find('\\') != std::string::npos)
      throw std::runtime_error("backslash");
    if (has("error-on-nul") && value.find('\0') != std::string::npos) throw std::runtime_error("NUL");
    if (has("backslash-doubled")) value = replace_all(value, "\\", "\\\\");
    if (has("escaped-null-is-null") && escape_ == "\\" && value == "\\N" && value == null_)
      return std::nullopt;
    if (has("sep-line-dropped") && value.starts_with("sep=")) value = "x";
    if (has("point-zero-dropped") && value == "1.0") value = "1";
    if (has("backslash-dropped")) std::erase(value, '\\');
    if (has("last-backslash-dropped") && value.ends_with('\\')) value.pop_back();
    if (has("first-backslash-dropped") && value.starts_with('\\')) value.erase(0, 1);
    if (has("tab-delimited-backslash-dropped") && options_.delimiter == "\t") std::erase(value, '\\');
    if (has("trimmed")) value.erase(0, value.find_first_not_of(" \t\r\n\f"));
    if (has("trimmed") || (has("line-end-trimmed") && last)) value.erase(value.find_last_not_of(" \t") + 1);
    if (has("astral-replaced") && value.find_first_of("\xF0\xF4") != std::string::npos) value = "?";
    if (has("zeros-dropped") && value.size() > 1 &&
        value.find_first_not_of("0123456789") == std::string::npos && value[0] == '0')
      value.erase(0, 1);
    if (has("crash-on-escape-code") && value.find('\x1B') != std::string::npos) throw Crash{};
    if (has("na-is-null") && (value == "NA" || value == "NaN")) return std::nullopt;
    return value;
  }

  const std::set<std::string>& faults_;
  const Request& request_;
  Options options_;
  std::string escape_;
  std::string null_;
  std::string text_;
  std::size_t at_ = 0;
};

}  // namespace

FaultyLibrary::FaultyLibrary(std::set<std::string> faults) : faults_(std::move(faults)) {
  using enum OptionOffer::Takes;
  capabilities_ = {.name = "faulty",
                   .version = "1",
                   .can_write = true,
                   .can_read = true,
                   .can_chunks = true,
                   .nulls = true,
                   .escapes = "quoted",
                   .options = {{"delimiter", {",", list, {",", ";", "\t", "|", ";;"}}},
                               {"newline", {"\n", list, {"\n", "\r\n"}}},
                               {"quote", {"\"", list, {"\"", "'"}}},
                               {"escape", {Off{}, list, {Off{}, "\\", "/"}}},
                               {"null", {"", list, {"", "NULL", "\\N"}}},
                               {"header", {false, list, {false, true}}},
                               {"quoting", {"minimal", list, {"minimal", "all"}}}}};
}

std::vector<Reply> FaultyLibrary::ask(std::span<const Request> requests, const Patience& patience) {
  patience.deadline.check();
  requests_seen += requests.size();
  std::vector<Reply> replies(requests.size());
  for (std::size_t i = 0; i < requests.size(); ++i) {
    Call call(faults_, requests[i]);
    try {
      replies[i] = requests[i].op == Request::Op::write ? call.write() : call.read();
    } catch (const std::runtime_error& error) {
      replies[i] = {Reply::Kind::error, error.what()};
    } catch (const Crash&) {
      replies[i] = {Reply::Kind::crash, "crashed"};
      break;
    }
  }
  return replies;
}
