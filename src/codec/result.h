#pragma once

#include <utility>
#include <variant>

namespace csvtrip {

// A value, or the error that took its place. Asking for the wrong one throws.
template <class Value, class Error>
class [[nodiscard]] Result {
 public:
  Result(Value value) : state_(std::in_place_index<0>, std::move(value)) {}
  Result(Error error) : state_(std::in_place_index<1>, std::move(error)) {}

  explicit operator bool() const { return state_.index() == 0; }
  const Value& operator*() const& { return std::get<0>(state_); }
  Value operator*() && { return std::get<0>(std::move(state_)); }
  const Value* operator->() const { return &std::get<0>(state_); }
  const Error& error() const { return std::get<1>(state_); }

  bool operator==(const Result&) const = default;

 private:
  std::variant<Value, Error> state_;
};

}  // namespace csvtrip
