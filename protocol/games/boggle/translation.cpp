#include "protocol/games/boggle/translation.hpp"

#include "engine/base/overloaded.hpp"
#include "protocol/games/common/translation.hpp"

namespace wordhall::protocol {

std::shared_ptr<const boggle::Rules> boggle_rules_of(const Rules& preset) {
  return std::make_shared<const boggle::Rules>(boggle::Rules{.faces = boggle::Faces(preset.tiles),
                                                             .grid_size = preset.grid_size,
                                                             .dice = preset.dice,
                                                             .options = preset.boggle,
                                                             .table = preset.table});
}

GameStatus status_of(const boggle::PublicRound& round) {
  GameStatus status{.players = round.players};
  for (const Seat seat : round.players.active_seats()) {
    if (round.is_searching(seat)) status.may_move.push_back(seat);
  }
  return status;
}

BoggleEvent write_event(const boggle::Event& event, const GameSetup& setup,
                        const Scoreboard& players, const Alphabet& faces) {
  const EventWriter shared(setup, players);
  return match(
      event,
      [&](const event::Rolled& e) -> BoggleEvent {
        return notice::Rolled{.grid = to_string(e.grid, faces)};
      },
      [&](const event::Found& e) -> BoggleEvent {
        return notice::Found{.by = shared.by(e.seat),
                             .secret = notice::SecretWord{faces.spell(e.word.value_or(Word()))}};
      },
      [&](const event::Finished& e) -> BoggleEvent {
        return notice::Finished{.by = shared.by(e.seat)};
      },
      [&](const event::WordsScored& e) -> BoggleEvent {
        return notice::Tallied{.by = shared.by(e.seat),
                               .words = written(e.score.own, faces),
                               .shared = written(e.score.shared, faces),
                               .points = e.score.points};
      },
      [&](const auto& e) -> BoggleEvent { return shared(e); });
}

Result<boggle::Event> read_event(const BoggleEvent& event, const Alphabet& faces) {
  using Read = Result<boggle::Event>;
  return match(
      event,
      [&](const notice::Rolled& e) -> Read {
        return event::Rolled{.grid = WH_TRY(boggle::parse_grid(e.grid, faces))};
      },
      [&](const notice::Found& e) -> Read {
        event::Found found{.seat = e.by.seat};
        if (e.secret) found.word = WH_TRY(faces.read_word(e.secret->word));
        return found;
      },
      [](const notice::Finished& e) -> Read { return event::Finished{.seat = e.by.seat}; },
      [&](const notice::Tallied& e) -> Read {
        event::WordsScored scored{.seat = e.by.seat, .score = {.points = e.points}};
        scored.score.own = WH_TRY(read_words(e.words, faces));
        scored.score.shared = WH_TRY(read_words(e.shared, faces));
        return scored;
      },
      [](const auto& shared) -> Read { return engine_event(shared); });
}

}  // namespace wordhall::protocol
