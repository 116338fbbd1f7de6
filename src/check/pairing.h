#pragma once

#include <string>
#include <vector>

#include "adapter/implementation.h"
#include "check/space.h"
#include "codec/result.h"

namespace csvtrip {

// What the user has decided about the options.
struct Wishes {
  Settings pins = {};
  bool vary = true;
  bool vary_own_settings = true;
};

// Tells one or two implementations the same dialect. The lead is sent only what is pinned or varied, so
// its defaults stay its own; the follower is sent all of the lead's dialect.
class Pairing {
 public:
  struct Told {
    Settings lead;
    Settings follower;
  };

  // For one implementation, pass the same Capabilities twice. Throws Error on a pin that cannot be taken.
  // `both_write` is for a diff: a reader need not know how its file was quoted, but a writer must.
  Pairing(const Capabilities& lead, const Capabilities& follower, const Wishes& wishes, bool both_write);

  Pairing(const Pairing&) = delete;
  Pairing& operator=(const Pairing&) = delete;

  // With no properties yet.
  const Space& space() const { return space_; }

  // Or why this cannot be tested.
  Result<Told, std::string> tell(const Trial& trial) const;

  // Why the lead had to give up a default, or empty if it did not.
  const std::string& concession() const { return concession_; }

  // The options and values that are beyond either, as phrases.
  std::vector<std::string> gaps() const;

 private:
  bool is_alone() const { return &lead_ == &follower_; }
  bool follower_copes(std::string_view option, const Setting& value) const;
  bool can_send(std::string_view option, const Setting& value) const;
  void pin(const std::string& option, const Setting& value);
  void meet_the_follower();
  void collect_choices(const Capabilities& capabilities, bool own_settings);

  const Capabilities& lead_;
  const Capabilities& follower_;
  bool both_write_;
  Space space_;
  std::string concession_;
};

}  // namespace csvtrip
