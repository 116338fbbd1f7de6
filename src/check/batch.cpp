#include "check/batch.h"

#include <algorithm>

namespace csvtrip {

void Batch::add(std::size_t trial, Request request) {
  trials_.push_back(trial);
  requests_.push_back(std::move(request));
}

void Batch::add_in_pieces(std::size_t trial, Request whole, Property property,
                          const std::vector<std::size_t>& pieces) {
  if (property == Property::chunks) {
    whole.chunks = pieces;
    return add(trial, std::move(whole));
  }
  constexpr std::size_t kMostRanges = 48;  // Each carries the whole file.
  for (std::size_t offset = 0, count = 0; offset < whole.file.size() || count == 0; ++count) {
    const std::size_t rest = whole.file.size() - offset;
    const std::size_t length = count < kMostRanges ? std::min(pieces[count % pieces.size()], rest) : rest;
    whole.range = ByteRange{offset, length};
    add(trial, whole);
    offset += length;
  }
}

std::vector<std::pair<std::size_t, Reply>> Batch::send_to(Implementation& implementation) {
  std::vector<Reply> replies = implementation.ask(requests_);
  std::vector<std::pair<std::size_t, Reply>> joined;
  joined.reserve(replies.size());
  for (std::size_t i = 0; i < replies.size(); ++i) {
    if (joined.empty() || joined.back().first != trials_[i]) {
      joined.emplace_back(trials_[i], std::move(replies[i]));
    } else if (Reply& so_far = joined.back().second; so_far.done() && replies[i].done()) {
      std::ranges::move(replies[i].rows, std::back_inserter(so_far.rows));
    } else if (so_far.done() || replies[i].fatal()) {
      so_far = std::move(replies[i]);
    }
  }
  return joined;
}

Outcome outcome_of(const Reply& reply) {
  switch (reply.kind) {
    case Reply::Kind::error: return Outcome::error;
    case Reply::Kind::crash: return Outcome::crash;
    case Reply::Kind::timeout: return Outcome::timeout;
    default: return Outcome::silent;
  }
}

void skip_after_fatal(std::span<Verdict> verdicts) {
  const auto fatal = std::ranges::find_if(verdicts, &Verdict::fatal);
  if (fatal != verdicts.end()) std::fill(fatal + 1, verdicts.end(), Verdict{});
}

}  // namespace csvtrip
