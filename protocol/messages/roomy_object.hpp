#pragma once

#include "engine/base/json.hpp"

namespace wordhall::protocol {

// An empty object with room for so many keys. One that outgrows its room copies all that it holds,
// and a braced list makes an array for each key: too slow for the lobby's long lists.
inline Json roomy_object(std::size_t keys) {
  Json object = Json::object();
  object.get_ref<Json::object_t&>().reserve(keys);
  return object;
}

}  // namespace wordhall::protocol
