#include "adapter/plain_reply.h"

#include "adapter/json_string.h"
#include "codec/byte_set.h"

namespace csvtrip {
namespace {

// Each function returns false at anything that it does not expect.
class ReplyScanner {
 public:
  explicit ReplyScanner(std::string_view line) : rest_(line) {}

  bool whole(Request::Op op, Reply& reply) {
    if (!take("{") || !(op == Request::Op::write ? file(reply) : table(reply)) || !take("}")) return false;
    return rest_.empty() || rest_ == "\r";
  }

 private:
  bool file(Reply& reply) { return take(R"("file":)") && text(reply.file); }

  bool table(Reply& reply) {
    constexpr std::string_view kColumns = R"("columns":)";
    if (take(kColumns)) return row(reply.columns.emplace()) && take(",") && rows(reply);
    return rows(reply) && (!take(",") || (take(kColumns) && row(reply.columns.emplace())));
  }

  bool rows(Reply& reply) {
    return take(R"("rows":)") && list([&] { return row(reply.rows.emplace_back()); });
  }

  bool row(Row& fields) {
    return list([&] {
      Field& field = fields.emplace_back();
      return take("null") || text(field.emplace());
    });
  }

  template <class Item>
  bool list(Item item) {
    if (!take("[")) return false;
    if (take("]")) return true;
    while (item()) {
      if (!take(",")) return take("]");
    }
    return false;
  }

  bool text(std::string& value) { return take_json_string(rest_, value); }

  bool take(std::string_view token) {
    if (!detail::opens_with(rest_, token)) return false;
    rest_.remove_prefix(token.size());
    if (rest_.starts_with(' ')) rest_.remove_prefix(1);  // Python writes one after each comma and colon.
    return true;
  }

  std::string_view rest_;
};

}  // namespace

std::optional<Reply> scan_plain_reply(Request::Op op, std::string_view line) {
  Reply reply{Reply::Kind::done};
  if (!ReplyScanner(line).whole(op, reply)) return std::nullopt;
  return reply;
}

}  // namespace csvtrip
