#pragma once

#include <memory>
#include <set>
#include <string>

#include "adapter/builtin.h"

// The reference, with a guess that loses nothing, and into which faults of types can be planted by name.
class TypedLibrary : public csvtrip::Implementation {
 public:
  explicit TypedLibrary(std::set<std::string> faults = {});

  const csvtrip::Capabilities& capabilities() const override { return capabilities_; }
  std::vector<csvtrip::Reply> ask(std::span<const csvtrip::Request> requests,
                                  const csvtrip::Patience& patience) override;

 private:
  csvtrip::Reply answer(csvtrip::Request request) const;
  void spoil_on_writing(const csvtrip::Type& type, std::string& value) const;
  void spoil_on_reading(csvtrip::Type& type, std::size_t column, std::vector<csvtrip::Row>& rows) const;
  csvtrip::Type guess(std::size_t column, std::vector<csvtrip::Row>& rows) const;

  std::set<std::string> faults_;
  std::unique_ptr<csvtrip::Implementation> reference_ = csvtrip::reference_implementation();
  csvtrip::Capabilities capabilities_ = reference_->capabilities();
};
