#include "properties/snapshot_check.hpp"

#include <rapidcheck.h>

#include "engine/base/json.hpp"
#include "engine/formats/cgp.hpp"
#include "support/test.hpp"

namespace wordhall::test {
namespace {

void check_position(const Json& snapshot, const protocol::CrosswordView& game, const Rules& rules) {
  const View& view = game.view();
  RC_ASSERT(snapshot.value("board", "") == to_cgp(view.table.board, rules));
  RC_ASSERT(snapshot.value("bag", -1) == view.table.bag_size);
  RC_ASSERT(snapshot.contains("rack") == view.seat.has_value());
  RC_ASSERT(snapshot.value("rack", "") == rules.alphabet().write(view.rack));
  RC_ASSERT(snapshot.contains("offered") == view.table.review.has_value());
  RC_ASSERT(snapshot.value("last_move", "") == game.full_position().last_move.value_or(""));
  const TileCounts unseen = view.unseen(rules.tiles);
  for (const Letter tile : rules.tiles.faces())
    RC_ASSERT(snapshot.at("unseen").value(rules.alphabet().label(tile), 0) == unseen[tile]);
}

void check_position(const Json& snapshot, const protocol::LettersView& game, const Rules& rules) {
  RC_ASSERT(snapshot.value("board", "") == to_cgp(game.state().board, rules));
  RC_ASSERT(snapshot.value("last_move", "") == game.full_position().last_move.value_or(""));
}

void check_position(const Json& snapshot, const protocol::BoggleView& game,
                    const Rules& /*rules*/) {
  RC_ASSERT(snapshot.value("grid", "") == to_string(game.round().puzzle.grid, game.alphabet()));
  Strings found;
  for (const Word& word : game.view().words) found.push_back(game.alphabet().spell(word));
  RC_ASSERT(snapshot.value("found", Strings()) == found);
  std::vector<int> counts(game.round().searchers.size());
  std::ranges::transform(game.round().searchers, counts.begin(), &boggle::Searcher::words_found);
  RC_ASSERT(snapshot.value("word_counts", std::vector<int>()) == counts);
}

}  // namespace

void check_snapshot(const Json& snapshot, const protocol::TableMirror& mirror) {
  RC_ASSERT(snapshot.value("ok", false));
  RC_ASSERT(snapshot.value("seated", Strings()) == mirror.info().players);
  RC_ASSERT(snapshot.value("seq", 0) == mirror.state().events);
  if (!mirror.started()) return;
  const std::optional<Seat> seat = mirror.seat();
  RC_ASSERT(snapshot.value("your_seat", -1) == (seat ? index(*seat) : -1));
  RC_ASSERT(snapshot.value("turn", 0) == mirror.players().turns_taken + 1);
  for (const auto& [nick, score] : mirror.outcome().scores)
    RC_ASSERT(snapshot.at("scores").at(nick).get<int>() == score);
  const std::vector<int> movers = snapshot.at("to_move");
  RC_ASSERT((seat && std::ranges::count(movers, index(*seat)) > 0) == mirror.has_turn());
  RC_ASSERT(snapshot.at("polls").size() == mirror.state().polls.size());
  for (const Json& poll : snapshot.at("polls"))
    RC_ASSERT(mirror.state().polls.at(poll.at("poll")).waiting_for.size() ==
              poll.at("voters").size());
  std::visit([&](const auto& game) { check_position(snapshot, game, *mirror.rules()); },
             mirror.game());
}

}  // namespace wordhall::test
