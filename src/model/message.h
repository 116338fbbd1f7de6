#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/case.h"

// What an implementation is asked, and what it answers.
namespace csvtrip {

struct ByteRange {
  std::size_t offset;
  std::size_t length;

  bool operator==(const ByteRange&) const = default;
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

}  // namespace csvtrip
