#pragma once

#include "engine/club/names.hpp"
#include "engine/club/results.hpp"
#include "engine/club/rounds.hpp"
#include "support/test.hpp"

namespace wordhall::test {

// Their ids are 1, 2 and so on, and their ratings fall in that order.
inline club::Event night_of(const Strings& names, const Strings& settings = {}) {
  club::Event event;
  must(club::change_settings(event, settings));
  for (int rating = 1900; const std::string& name : names)
    must(club::add_players(event, {{.name = name, .rating = rating -= 100}}));
  return event;
}

// The lower id wins each game by `margin`.
inline void play_round(club::Event& event, const club::PairingOrder& order = {}, int margin = 50) {
  must(club::pair_round(event, order, Secret()));
  for (const club::Game& game : event.games_in(event.rounds_paired())) {
    must(club::enter_result(
        event, {.players = {std::min(game.first, game.second), std::max(game.first, game.second)},
                .scores = {300 + margin, 300}}));
  }
}

}  // namespace wordhall::test
