#include "bots/load/move_audit.hpp"

#include <cmath>

#include "engine/base/digest.hpp"
#include "protocol/host/store/accounts.hpp"
#include "protocol/messages/codec.hpp"

namespace wordhall::load {
namespace {

// Nothing if the event is no turn.
std::optional<std::string> move_in(const protocol::TableEvent& event) {
  if (const auto* played = event.as<protocol::notice::Played>()) return played->move;
  if (const auto* exchanged = event.as<protocol::notice::Exchanged>())
    return '-' + exchanged->secret.value_or(protocol::notice::SwappedTiles()).returned;
  return event.as<protocol::notice::Passed>() != nullptr ? std::optional("-") : std::nullopt;
}

}  // namespace

void MoveAudit::note_sent(int game, int turn, std::string_view move) {
  std::vector<Turn>& turns = games_[game];
  if (std::ssize(turns) < turn) turns.resize(turn);
  if (turns[turn - 1].acknowledged)
    note_fault(
        fmt::format("game {}: turn {} was acknowledged, and then asked for again", game, turn));
  turns[turn - 1].move = checksum(move);
}

void MoveAudit::note_fault(std::string fault) {
  constexpr std::size_t kMostKept = 20;
  if (faults_.size() < kMostKept) faults_.push_back(std::move(fault));
}

std::vector<std::string> MoveAudit::audit(protocol::Database& store) {
  for (const int id : protocol::unfinished_games(store))
    note_fault(fmt::format("game {} is not finished", id));
  for (const auto& [id, turns] : games_) {
    if (const auto game = protocol::load_game(store, id)) {
      audit_moves(*game, turns);
      audit_match_number(*game);
    } else {
      note_fault(fmt::format("game {} is lost", id));
    }
  }
  audit_ratings(store);
  return faults_;
}

void MoveAudit::audit_moves(const protocol::GameRows& game, const std::vector<Turn>& turns) {
  std::size_t stored = 0;
  for (const std::string& row : game.events) {
    const auto event = protocol::decode_stored<protocol::TableEvent>(row);
    if (!event) note_fault(fmt::format("game {}: {}", game.id, event.error().message));
    const std::optional<std::string> move = event ? move_in(*event) : std::nullopt;
    if (!move) continue;
    if (++stored > turns.size() || turns[stored - 1].move != checksum(*move))
      note_fault(fmt::format("game {}: {} was not sent for turn {}", game.id, *move, stored));
  }
  for (std::size_t turn = stored + 1; turn <= turns.size(); ++turn) {
    if (turns[turn - 1].acknowledged)
      note_fault(fmt::format("game {}: turn {} was acknowledged, and is lost", game.id, turn));
  }
}

void MoveAudit::audit_match_number(const protocol::GameRows& game) {
  const auto setup = protocol::decode_stored<protocol::StoredSetup>(game.setup);
  if (!setup) note_fault(fmt::format("game {}: {}", game.id, setup.error().message));
  const std::optional<int> number = setup ? setup->table.info.number : std::nullopt;
  if (number && *number != ++match_games_)
    note_fault(
        fmt::format("game {} is number {} of the match, not {}", game.id, *number, match_games_));
}

// Undoing each game's change must bring everybody back to where newcomers start.
void MoveAudit::audit_ratings(protocol::Database& store) {
  struct Standing {
    long rating = std::lround(Rating().value);
    int games = 0;
    bool operator==(const Standing&) const = default;
  };
  std::map<std::string, Standing> standings;
  for (const protocol::Account& user : protocol::load_accounts(store)) {
    for (const auto& [kind, rating] : user.ratings)
      standings[user.nick] = {.rating = std::lround(rating.value), .games = rating.games};
  }
  for (const auto& [id, row] : protocol::load_summaries(store, "", "", INT_MAX, INT_MAX)) {
    const auto game = protocol::decode_stored<protocol::GameSummary>(row);
    if (!game) note_fault(fmt::format("game {}: {}", id, game.error().message));
    if (game && !game->ratings && games_.contains(id))
      note_fault(fmt::format("game {} was not rated", id));
    if (!game) continue;
    for (const auto& [nick, rating] :
         game->ratings.value_or(protocol::ByName<protocol::RatingInfo>())) {
      --standings[nick].games;
      standings[nick].rating -= rating.change.value_or(0);
    }
  }
  for (const auto& [nick, standing] : standings) {
    if (standing != Standing())
      note_fault(fmt::format("the rating of {} has not changed once for each game", nick));
  }
}

}  // namespace wordhall::load
