#include "gate/packed_results.h"

#include <algorithm>
#include <charconv>

#include "os/error.h"

namespace csvtrip {
namespace {

constexpr std::string_view kSigns = "_.-?~^!#@";  // In the order of Outcome.
constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::size_t kMostCases = 100'000;

constexpr char kPassedWithDigest = '=';

bool is_loss(Outcome outcome) { return is_failure(outcome) && !is_fatal(outcome); }

}  // namespace

std::string pack_results(std::span<const CaseResult> results) {
  std::string text;
  for (auto result = results.begin(); result != results.end();) {
    const auto next = std::find_if(result, results.end(), [&](CaseResult other) { return other != *result; });
    if (next - result > 1) text += std::to_string(next - result);
    const bool is_reading = result->outcome == Outcome::passed && result->digest != 0;
    text += is_reading ? kPassedWithDigest : kSigns[static_cast<std::size_t>(result->outcome)];
    for (std::uint32_t unit = 1; (is_reading || is_loss(result->outcome)) && unit < CaseResult::kDigests;
         unit *= kLetters.size())
      text += kLetters[result->digest / unit % kLetters.size()];
    result = next;
  }
  return text;
}

std::vector<CaseResult> unpack_results(std::string_view text) {
  const auto take = [&](std::string_view alphabet) {
    const std::size_t place = text.empty() ? std::string_view::npos : alphabet.find(text[0]);
    if (place == std::string_view::npos) throw Error("they cannot be read from \"{}\" on", text.substr(0, 8));
    text.remove_prefix(1);
    return static_cast<std::uint32_t>(place);
  };
  std::vector<CaseResult> results;
  while (!text.empty()) {
    std::size_t count = 1;
    const auto [end, fault] = std::from_chars(text.begin(), text.end(), count);
    if (fault == std::errc::result_out_of_range || count > kMostCases - results.size())
      throw Error("they are more than the limit of {}", kMostCases);
    text.remove_prefix(end - text.begin());
    const bool is_reading = text.starts_with(kPassedWithDigest);
    if (is_reading) text.remove_prefix(1);
    CaseResult result{is_reading ? Outcome::passed : static_cast<Outcome>(take(kSigns))};
    for (std::uint32_t unit = 1; (is_reading || is_loss(result.outcome)) && unit < CaseResult::kDigests;
         unit *= kLetters.size())
      result.digest += unit * take(kLetters);
    results.insert(results.end(), count, result);
  }
  return results;
}

}  // namespace csvtrip
