#pragma once

#include <string>

#include "engine/base/json_fwd.hpp"
#include "engine/crossword/rules.hpp"

// The host's lists and lobby notices as whole lines, safe to print.
namespace wordhall::cli {

std::string list_users(const Json& users);
std::string list_tables(const Json& tables);
std::string list_games(const Json& games);
std::string list_leaders(const Json& players);
// All of them, or those that differ.
std::string list_settings(const Rules& rules, const Rules* compared_with = nullptr);
// The main ones, in a few sentences.
std::vector<std::string> explain_rules(const Rules& rules);
std::string describe_invitation(const Json& invitation);
std::string describe_ratings(const Json& ratings);

}  // namespace wordhall::cli
