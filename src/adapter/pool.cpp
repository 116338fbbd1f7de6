#include "adapter/pool.h"

#include <algorithm>
#include <future>

namespace csvtrip {
namespace {

class Pool : public Implementation {
 public:
  explicit Pool(std::vector<std::unique_ptr<Implementation>> copies) : copies_(std::move(copies)) {}

  const Capabilities& capabilities() const override { return copies_[0]->capabilities(); }
  std::string stderr_tail() const override { return copies_[0]->stderr_tail(); }
  std::string ask_for_source(const std::string& request) override {
    return copies_[0]->ask_for_source(request);
  }

  void restart() override {
    for (const auto& copy : copies_) copy->restart();
  }

  void use_spare(bool on) override {
    copies_[0]->use_spare(on);
    uses_spare_ = on;
  }

  std::vector<Reply> ask(std::span<const Request> requests, const Patience& patience) override {
    if (uses_spare_) return copies_[0]->ask(requests, patience);
    const std::size_t share = (requests.size() + copies_.size() - 1) / copies_.size();
    std::vector<std::future<std::vector<Reply>>> parts;
    for (std::size_t start = 0; start < requests.size(); start += share) {
      const auto part = requests.subspan(start, std::min(share, requests.size() - start));
      parts.push_back(std::async(start == 0 ? std::launch::deferred : std::launch::async,
                                 &Implementation::ask, copies_[parts.size()].get(), part, patience));
    }
    std::vector<Reply> replies;
    for (auto& part : parts) std::ranges::move(part.get(), std::back_inserter(replies));
    const auto fatal = std::ranges::find_if(replies, &Reply::fatal);
    if (fatal != replies.end()) std::fill(fatal + 1, replies.end(), Reply{});
    return replies;
  }

 private:
  std::vector<std::unique_ptr<Implementation>> copies_;
  bool uses_spare_ = false;
};

}  // namespace

std::unique_ptr<Implementation> pool_of(std::vector<std::unique_ptr<Implementation>> copies) {
  if (copies.size() == 1) return std::move(copies[0]);
  return std::make_unique<Pool>(std::move(copies));
}

}  // namespace csvtrip
