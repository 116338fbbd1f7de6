#include "judge/batch.h"

namespace csvtrip {
namespace {

void add_ranges(Request read, const std::vector<std::size_t>& sizes, std::vector<Request>& requests) {
  constexpr std::size_t kMostRanges = 48;  // Each carries the whole file.
  for (std::size_t offset = 0, count = 0; offset < read.file.size() || count == 0; ++count) {
    const std::size_t rest = read.file.size() - offset;
    read.range = ByteRange{offset, count < kMostRanges ? std::min(sizes[count % sizes.size()], rest) : rest};
    requests.push_back(read);
    offset += read.range->length;
  }
}

void join(Reply& so_far, Reply next) {
  if (so_far.done() && next.done()) {
    std::ranges::move(next.rows, std::back_inserter(so_far.rows));
  } else if (so_far.done() || next.fatal()) {
    so_far = std::move(next);
  }
}

}  // namespace

std::vector<Reply> ask_each(Implementation& implementation, const Patience& patience, const Trials& trials,
                            const std::function<Request(const Trial&)>& request_for, Cut cut) {
  std::vector<Request> requests;
  std::vector<std::size_t> ends;
  for (const Trial* trial : trials) {
    Request request = request_for(*trial);
    const std::vector<std::size_t>& pieces = trial->input.variation.pieces;
    if (cut == Cut::as_the_case_says && trial->input.property == Property::range) {
      add_ranges(std::move(request), pieces, requests);
    } else {
      if (cut == Cut::as_the_case_says) request.chunks = pieces;
      requests.push_back(std::move(request));
    }
    ends.push_back(requests.size());
  }
  std::vector<Reply> replies = implementation.ask(requests, patience);
  std::vector<Reply> joined;
  for (std::size_t next = 0; const std::size_t end : ends) {
    for (const Reply& reply : std::span(replies).subspan(next, end - next))
      std::ranges::copy(reply.features, std::back_inserter(trials[joined.size()]->features));
    joined.push_back(std::move(replies[next++]));
    while (next < end) join(joined.back(), std::move(replies[next++]));
  }
  return joined;
}

}  // namespace csvtrip
