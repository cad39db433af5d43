#pragma once

#include "cli/common/setup.hpp"
#include "protocol/client/secrets.hpp"
#include "protocol/host/hall/tutor.hpp"
#include "protocol/host/store/database.hpp"
#include "protocol/messages/link.hpp"

// The store of `wordhall play`, which also has the user's cards.
namespace wordhall::cli {

Result<std::shared_ptr<protocol::Database>> open_own_store(protocol::Database::Use use);

// Made from the user's key, so that people come back by the same link.
Result<std::string> own_password();
// It signs its holder in.
Result<protocol::Link> own_link(const protocol::Address& address, const std::string& name,
                                const std::string& password);

struct OwnGame {
  std::string name;
  protocol::Tutor::OwnGame game;
};

// The latest that `nick` finished there.
Result<std::vector<OwnGame>> stored_own_games(Setup& setup, const std::string& nick);
// Each seat of those records, or only that of `player` if one is named.
Result<std::vector<OwnGame>> games_in_records(Setup& setup, std::span<const std::string> paths,
                                              const std::string& player);

}  // namespace wordhall::cli
