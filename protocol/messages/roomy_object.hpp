#pragma once

#include "engine/base/json.hpp"

// An object that outgrows its room copies all that it holds, and a braced list makes an array for
// each key. These avoid both, for the messages that a busy host sends most.
namespace wordhall::protocol {

inline Json roomy_object(std::size_t keys) {
  Json object = Json::object();
  object.get_ref<Json::object_t&>().reserve(keys);
  return object;
}

// As `head.update(rest)`.
inline Json joined(Json head, Json rest) {
  Json whole = roomy_object(head.size() + rest.size());
  for (Json* part : {&head, &rest}) {
    for (auto& [key, value] : part->get_ref<Json::object_t&>()) whole[key] = std::move(value);
  }
  return whole;
}

}  // namespace wordhall::protocol
