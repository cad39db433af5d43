#pragma once

#include <span>

#include "protocol/messages/requests.hpp"

namespace wordhall::cli {

inline constexpr std::array<std::string_view, 3> kFamilySettings = {"hints=true", "undo=true",
                                                                    "familiar_words=true"};

// From a preset's name or file and changes to it, such as "club", "seats=3", "private", "family"
// and "clock=turn".
Result<protocol::request::TableSettings> table_settings(std::span<const std::string_view> words);

}  // namespace wordhall::cli
