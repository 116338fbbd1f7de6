#include "adapter/reply_cache.h"

#include <algorithm>
#include <mutex>
#include <unordered_map>

#include "adapter/protocol.h"

namespace csvtrip {
namespace {

class ReplyCache : public Implementation {
 public:
  explicit ReplyCache(std::unique_ptr<Implementation> inner) : inner_(std::move(inner)) {}

  const Capabilities& capabilities() const override { return inner_->capabilities(); }

  std::vector<Reply> ask(std::span<const Request> requests, const Patience& patience) override {
    std::vector<std::string> keys(requests.size());
    std::ranges::transform(requests, keys.begin(),
                           [&](const Request& request) { return encode_request(request, capabilities()); });

    const std::scoped_lock lock(mutex_);
    std::vector<Request> unknown;
    std::unordered_map<std::string_view, std::size_t> places;
    for (std::size_t i = 0; i < requests.size(); ++i) {
      if (!replies_.contains(keys[i]) && places.emplace(keys[i], unknown.size()).second)
        unknown.push_back(requests[i]);
    }
    const std::vector<Reply> fresh = inner_->ask(unknown, patience);

    constexpr std::size_t kLargestKept = 4096;
    std::vector<Reply> replies(requests.size());
    for (std::size_t i = 0; i < requests.size(); ++i) {
      const auto place = places.find(keys[i]);
      replies[i] = place == places.end() ? replies_.at(keys[i]) : fresh[place->second];
      if (replies[i].fatal()) break;
      if (keys[i].size() <= kLargestKept) replies_.try_emplace(keys[i], replies[i]);
    }
    return replies;
  }

 private:
  std::unique_ptr<Implementation> inner_;
  std::mutex mutex_;
  std::unordered_map<std::string, Reply> replies_;
};

}  // namespace

std::unique_ptr<Implementation> with_reply_cache(std::unique_ptr<Implementation> implementation) {
  return std::make_unique<ReplyCache>(std::move(implementation));
}

}  // namespace csvtrip
