#pragma once

#include "engine/base/json_fwd.hpp"
#include "protocol/client/table_mirror.hpp"

namespace wordhall::test {

// Fails the property unless the reply to `snapshot` says just what that user's mirror does.
void check_snapshot(const Json& snapshot, const protocol::TableMirror& mirror);

}  // namespace wordhall::test
