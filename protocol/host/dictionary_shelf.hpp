#pragma once

#include "protocol/host/requests.hpp"

namespace wordhall::protocol {

// Hands out the hall's dictionaries, a piece at a time.
class DictionaryShelf {
 public:
  Result<Json> piece_for(const Request& request);

 private:
  std::map<std::string, std::string> files_;  // By fingerprint, made when first asked for.
};

}  // namespace wordhall::protocol
