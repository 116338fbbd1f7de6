#pragma once

#include <memory>
#include <set>
#include <string>

#include "adapter/implementation.h"

// The reference, with ways and with faults that need a large table, a relation, an odd option or a foreign
// file.
class WideLibrary : public csvtrip::Implementation {
 public:
  explicit WideLibrary(std::set<std::string> faults = {});

  const csvtrip::Capabilities& capabilities() const override { return capabilities_; }
  std::vector<csvtrip::Reply> ask(std::span<const csvtrip::Request> requests,
                                  const csvtrip::Patience& patience) override;

 private:
  bool has(const char* fault) const { return faults_.contains(fault); }
  csvtrip::Reply write(csvtrip::Request request);
  csvtrip::Reply read(csvtrip::Request request);
  void spoil_file(csvtrip::Request& request) const;
  void spoil_shape(const csvtrip::Request& request, csvtrip::Reply& reply) const;
  void spoil_values(const csvtrip::Request& request, csvtrip::Reply& reply) const;
  csvtrip::Field spoilt(const csvtrip::Request& request, std::string value) const;

  std::set<std::string> faults_;
  std::unique_ptr<csvtrip::Implementation> reference_;
  csvtrip::Capabilities capabilities_;
};
