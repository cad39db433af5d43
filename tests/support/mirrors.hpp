#pragma once

#include "engine/base/json.hpp"
#include "protocol/client/table_mirror.hpp"
#include "protocol/messages/codec.hpp"
#include "support/test.hpp"

namespace wordhall::test {

// Passes a notice through the codec to the mirror, as a client does.
inline Result<> tell(protocol::TableMirror& mirror, const Json& notice) {
  const protocol::HostMessage message =
      WH_TRY(coded("bad-host", protocol::decode_from_host(notice.dump())));
  return mirror.apply(std::get<protocol::Notice>(message));
}

inline const View& crossword_view(const protocol::TableMirror& mirror) {
  return std::get<protocol::CrosswordView>(mirror.game()).view();
}

}  // namespace wordhall::test
