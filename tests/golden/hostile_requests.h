#pragma once

#include <array>
#include <string>
#include <string_view>

#include "adapter/implementation.h"
#include "cases/generator.h"
#include "codec/utf8.h"

// Requests for comparing the model with Java. Most of their files are ones that no writer would produce.
namespace csvtrip::hostile {

using namespace std::string_view_literals;

inline std::string option_text(Random& random) {
  constexpr std::array kPieces{","sv,  "\""sv, "\\"sv, "a"sv,      "a"sv,     "b"sv, " "sv,
                               "\t"sv, "\n"sv, "\r"sv, "\0"sv,     "?"sv,     "§"sv, "¶"sv,
                               "€"sv,  "😀"sv, "😁"sv, "\uFEFF"sv, "\uFFFD"sv};
  constexpr std::array kLengths{0, 1, 1, 1, 1, 1, 1, 1, 2, 2, 3, 4};
  std::string text;
  for (int left = random.pick(kLengths); left > 0; --left) text += random.pick(kPieces);
  return text;
}

// Half are the fuzzer's option sets, and half are built from pieces that overlap.
inline Settings options(Random& random, const Capabilities& capabilities) {
  Settings all;
  if (random.one_in(2)) {
    all = decode_case(random_case_bytes(random)).options;
    std::erase_if(all, [](const auto& setting) { return setting.second == Setting(Off{}); });
  } else {
    for (const char* name : {"delimiter", "newline", "quote", "escape", "null"}) {
      if (random.one_in(3)) all[name] = option_text(random);
    }
  }
  if (random.one_in(4)) all["header"] = true;
  if (random.one_in(8)) all["mode"] = random.one_in(2) ? "FAILFAST" : "DROPMALFORMED";
  return capabilities.sendable(all);
}

inline std::string text(Random& random, const Options& dialect, std::size_t most_pieces) {
  constexpr std::array kOdd{"\n"sv,     "\r"sv,     "\r\n"sv,   "\uFEFF"sv, "\0"sv,     "\x1C"sv, "\u00A0"sv,
                            "\u0085"sv, "\u2003"sv, "\u2007"sv, "\u180E"sv, "\u202F"sv, "😀"sv,   "😁"sv};
  constexpr std::string_view kUtf8Edges =
      "\x80\x8F\x90\x9F\xA0\xBB\xBF\xC0\xC2\xDF\xE0\xED\xEF\xF0\xF4\xF5\xFF";
  const std::array tokens{dialect.delimiter, dialect.delimiter, dialect.newline, dialect.quote,
                          dialect.quote,     *dialect.escape,   *dialect.null,   std::string(" ")};
  std::string bytes;
  for (std::size_t left = random.below(most_pieces + 1); left > 0; --left) {
    const std::size_t roll = random.below(100);
    const std::string& token = random.pick(tokens);
    if (roll < 55) {
      bytes += token;
    } else if (roll < 60) {
      bytes += token.substr(0, random.below(token.size() + 1));
    } else if (roll < 85) {
      bytes += random.pick("abc"sv);
    } else if (roll < 96) {
      bytes += random.pick(kOdd);
    } else {
      for (std::size_t count = 1 + random.below(4); count > 0; --count) bytes += random.pick(kUtf8Edges);
    }
  }
  return bytes;
}

inline Request write(Random& random, const Capabilities& capabilities) {
  Request request =
      Request::write(options(random, capabilities), decode_case(random_table_bytes(random) + '\0').table);
  const Options dialect = *options_from(overlay(capabilities.defaults(), request.options));
  for (std::string& name : request.table.columns) {
    if (!utf8::is_valid(name)) name = "name";  // Java has no way to be told it.
  }
  for (Row& row : request.table.rows) {
    for (Field& field : row) {
      if (field && random.one_in(3)) field = text(random, dialect, 3);
    }
  }
  return request;
}

inline Request read(Random& random, const Capabilities& capabilities) {
  Request request = Request::read(options(random, capabilities), 1 + random.below(3), "");
  const Options dialect = *options_from(overlay(capabilities.defaults(), request.options));
  if (random.one_in(8)) request.file = "\uFEFF";
  // Now and then, what matters lies at the edge of a buffer.
  const std::size_t padding =
      random.one_in(200) ? (std::size_t{1024} << random.below(7)) - random.below(8) : 0;
  request.file += std::string(padding, 'x') + text(random, dialect, random.one_in(4) ? 4 : 20);
  if (random.one_in(3)) {
    const std::size_t span = request.file.size() - padding + 3;
    const std::size_t offset = random.one_in(3) ? 0 : padding + random.below(span);
    request.range = {offset, (offset == 0 ? padding : 0) + random.below(span)};
  }
  return request;
}

}  // namespace csvtrip::hostile
