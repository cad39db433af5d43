#include "engine/formats/gcg_export.hpp"

#include "engine/base/overloaded.hpp"
#include "engine/crossword/game.hpp"
#include "engine/formats/notation.hpp"

namespace wordhall::gcg {
namespace {

TileRun dotted(const Play& play) {
  TileRun tiles;
  tiles.resize(play.word.tiles.size());
  for (const int position : play.fresh_positions()) tiles[position] = play.word.tiles[position];
  return tiles;
}

}  // namespace

Record record_of(const Rules& rules, std::string_view lexicon, std::span<const std::string> nicks,
                 std::span<const Event> events) {
  const Alphabet& alphabet = rules.alphabet();
  Record record{.lexicon = std::string(lexicon),
                .variant = {.tiles = rules.tiles.name(), .board = rules.layout.record_name()}};
  std::ranges::replace(record.lexicon, ' ', '_');
  for (const std::string& nick : nicks) record.players.push_back({.nick = nick, .name = nick});

  GameState state;
  const auto add = [&](Seat seat, Turn turn) {
    turn.nick = nicks[index(seat)];
    turn.rack = alphabet.write(state.rack(seat));
    turn.total = state.table[seat].score + turn.score;
    record.turns.push_back(std::move(turn));
  };
  for (const Event& event : events) {
    match(
        event,
        [&](const event::Played& e) {
          add(e.seat, {.kind = Kind::kPlay,
                       .at = e.play.word.at,
                       .tiles = to_string(dotted(e.play), alphabet),
                       .score = e.score});
        },
        [&](const event::Exchanged& e) {
          add(e.seat, {.kind = Kind::kExchange,
                       .tiles = e.returned.faces ? alphabet.write(*e.returned.faces)
                                                 : std::to_string(e.returned.count)});
        },
        [&](const event::Passed& e) { add(e.seat, {.kind = Kind::kPass}); },
        [&](const event::RackScored& e) {
          add(e.seat, {.kind = e.went_out ? Kind::kOutBonus : Kind::kRackPenalty,
                       .tiles = alphabet.write(e.tiles),
                       .score = e.points});
        },
        [&](const event::Resigned& e) {  // GCG has no line for it.
          std::string& note = record.turns.empty() ? record.description : record.turns.back().note;
          note += fmt::format("{}{} resigned.", note.empty() ? "" : " ", nicks[index(e.seat)]);
        },
        [](const auto&) {});
    evolve(rules, state, event);
  }
  return record;
}

}  // namespace wordhall::gcg
