#include "bots/load/ledger.hpp"

#include <climits>
#include <cmath>

#include "engine/base/digest.hpp"
#include "protocol/table/game.hpp"

namespace wordhall::load {
namespace {

// Nothing if the event is no turn.
std::optional<std::string> move_in(const Json& stored) {
  const Json event = protocol::seen_from({}, stored, true);
  const Json& kind = event.at("event");
  if (kind == "played") return event.at("move").get<std::string>();
  if (kind == "exchanged") return '-' + event.at("returned").get<std::string>();
  return kind == "passed" ? std::optional("-") : std::nullopt;
}

}  // namespace

void Ledger::note_sent(int game, int turn, std::string_view move) {
  std::vector<Turn>& turns = games_[game];
  if (std::ssize(turns) < turn) turns.resize(turn);
  if (turns[turn - 1].acknowledged)
    note_fault(
        fmt::format("game {}: turn {} was acknowledged, and then asked for again", game, turn));
  turns[turn - 1].move = checksum(move);
}

void Ledger::note_fault(std::string fault) {
  constexpr std::size_t kMostKept = 20;
  if (faults_.size() < kMostKept) faults_.push_back(std::move(fault));
}

std::vector<std::string> Ledger::audit(const protocol::Records& records) {
  for (const int id : records.unfinished_games())
    note_fault(fmt::format("game {} is not finished", id));
  for (const auto& [id, turns] : games_) {
    if (const auto game = records.game(id)) {
      audit_moves(*game, turns);
    } else {
      note_fault(fmt::format("game {} is lost", id));
    }
  }
  audit_ratings(records);
  return faults_;
}

void Ledger::audit_moves(const protocol::StoredGame& game, const std::vector<Turn>& turns) {
  std::size_t stored = 0;
  for (const Json& event : game.events) {
    const std::optional<std::string> move = move_in(event);
    if (!move) continue;
    if (++stored > turns.size() || turns[stored - 1].move != checksum(*move))
      note_fault(fmt::format("game {}: {} was not sent for turn {}", game.id, *move, stored));
  }
  for (std::size_t turn = stored + 1; turn <= turns.size(); ++turn) {
    if (turns[turn - 1].acknowledged)
      note_fault(fmt::format("game {}: turn {} was acknowledged, and is lost", game.id, turn));
  }
}

// Undoing each game's change, newest first, must bring everybody back to where newcomers start.
void Ledger::audit_ratings(const protocol::Records& records) {
  struct Standing {
    long rating = std::lround(Rating().value);
    int games = 0;
    bool operator==(const Standing&) const = default;
  };
  std::map<std::string, Standing> standings;
  for (const protocol::StoredUser& user : records.users()) {
    for (const auto& [kind, rating] : user.ratings)
      standings[user.nick] = {.rating = std::lround(rating.value), .games = rating.games};
  }
  for (Json page = records.history("", "", INT_MAX, 200); !page.empty();
       page = records.history("", "", page.back().at("table"), 200)) {
    for (const Json& game : page) {
      for (const std::string nick : game.at("seated")) {
        --standings[nick].games;
        standings[nick].rating -=
            game.value("ratings", Json::object()).value(nick, Json::object()).value("change", 0);
      }
    }
  }
  for (const auto& [nick, standing] : standings) {
    if (standing != Standing())
      note_fault(fmt::format("the rating of {} has not changed once for each game", nick));
  }
}

}  // namespace wordhall::load
