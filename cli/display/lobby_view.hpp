#pragma once

#include <span>

#include "protocol/messages/notices.hpp"

// The host's lists and lobby notices as whole lines.

namespace wordhall::cli {

std::string list_users(std::span<const protocol::UserListing> users);
std::string list_tables(std::span<const protocol::TableListing> tables);
std::string list_games(std::span<const protocol::GameSummary> games);
std::string list_leaders(std::span<const protocol::LeaderListing> players);
// All of them, as KEY=VALUE.
std::string list_settings(const Rules& rules);
// The main ones, in a few sentences.
std::vector<std::string> explain_rules(const Rules& rules);
std::string describe_invitation(const protocol::notice::Invitation& invitation);
std::string describe_ratings(const protocol::ByName<protocol::RatingInfo>& ratings);

}  // namespace wordhall::cli
