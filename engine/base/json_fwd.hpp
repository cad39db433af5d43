#pragma once

#include <nlohmann/json_fwd.hpp>

namespace wordhall {

using Json = nlohmann::ordered_json;

// In a user's file an unknown key is a misspelling. From a host it is a later version's addition.
enum class UnknownKeys : bool { kRefuse, kIgnore };

}  // namespace wordhall
