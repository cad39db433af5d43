#pragma once

#include <span>

#include "protocol/messages/requests.hpp"

namespace wordhall::cli {

// From a preset's name or file and changes to it, such as "club", "seats=3", "private" and
// "clock=turn".
Result<protocol::request::TableSettings> table_settings(std::span<const std::string_view> words);

}  // namespace wordhall::cli
