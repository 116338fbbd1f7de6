#pragma once

#include <set>
#include <string>
#include <vector>

#include "adapter/implementation.h"

// A small CSV library that shares no code with the reference, and into which faults can be planted by name.
class FaultyLibrary : public csvtrip::Implementation {
 public:
  explicit FaultyLibrary(std::set<std::string> faults = {});

  const csvtrip::Capabilities& capabilities() const override { return capabilities_; }
  std::vector<csvtrip::Reply> ask(std::span<const csvtrip::Request> requests,
                                  const csvtrip::Patience& patience) override;

  csvtrip::Capabilities& declare() { return capabilities_; }

  std::size_t requests_seen = 0;

 private:
  std::set<std::string> faults_;
  csvtrip::Capabilities capabilities_;
};
