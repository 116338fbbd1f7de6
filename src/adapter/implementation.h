#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "cases/case.h"
#include "paimon/line_reader.h"

namespace csvtrip {

using paimon::ByteRange;
using Seconds = std::chrono::duration<double>;

struct OptionOffer {
  enum class Takes : std::uint8_t { nothing, ascii, character, string, list };

  Setting default_value;
  Takes takes = Takes::nothing;
  std::vector<Setting> values = {};  // Of a list.
};

// What an implementation says of itself: what it can express, never what it loses.
struct Hello {
  std::string name;
  std::string version;
  bool can_write = false;
  bool can_read = false;
  bool can_chunks = false;
  bool can_range = false;
  bool bytes = false;  // Otherwise values are valid UTF-8.
  bool nulls = false;
  std::string escapes = {};  // quoted, anywhere or c; empty if it has no escape.
  std::map<std::string, OptionOffer, std::less<>> options = {};

  // Of every option, with the reference's for the standard ones that it does not name.
  Settings defaults() const;

  // Whether it can work with this value, be that by default.
  bool takes(std::string_view option, const Setting& value) const;

  // Those of the options that may be sent to it. It must take them all.
  Settings sendable(const Settings& wanted) const;

  // Whether it can be sent these fields and names.
  bool can_hold(const Table& table) const;
};

struct Request {
  enum class Op : std::uint8_t { write, read };

  static Request write(Settings options, Table table) {
    return {Op::write, std::move(options), std::move(table)};
  }
  static Request read(Settings options, std::size_t width, std::string file) {
    return {Op::read, std::move(options), {placeholder_columns(width), {}}, std::move(file)};
  }

  Op op;
  Settings options;
  Table table;  // A read has placeholder columns and no rows.
  std::string file = {};
  std::vector<std::size_t> chunks = {};
  std::optional<ByteRange> range = std::nullopt;

  bool operator==(const Request&) const = default;
};

struct Reply {
  enum class Kind : std::uint8_t {
    done,
    error,        // The library refused.
    unsupported,  // The adapter cannot express the request.
    crash,
    timeout,
    skipped,  // It came after a crash or a timeout in its batch.
  };

  bool done() const { return kind == Kind::done; }
  bool fatal() const { return kind == Kind::crash || kind == Kind::timeout; }

  Kind kind = Kind::skipped;
  std::string message = {};
  std::string file = {};
  std::vector<Row> rows = {};
  std::optional<Row> columns = std::nullopt;

  bool operator==(const Reply&) const = default;
};

// A CSV implementation, in this process or behind the adapter protocol.
// Its functions throw Error if it breaks the protocol.
class Implementation {
 public:
  virtual ~Implementation() = default;

  virtual const Hello& hello() const = 0;

  // One reply a request. A crash or a timeout ends the batch, since each can cost seconds.
  virtual std::vector<Reply> ask(std::span<const Request> requests) = 0;

  // While on, a reply gets a fraction of the timeout: shrinking a hang meets many hangs.
  virtual void hurry(bool /*on*/) {}

  // Its last lines of standard error, as a paragraph to append to a message. Empty if there are none.
  virtual std::string last_words() const { return {}; }

  Reply ask_one(const Request& request) { return std::move(ask({&request, 1}).front()); }

  // Goes on past crashes and timeouts, so that nothing is skipped.
  std::vector<Reply> ask_all(std::span<const Request> requests);
};

}  // namespace csvtrip
