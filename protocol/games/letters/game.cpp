#include "protocol/games/letters/game.hpp"

#include "engine/base/overloaded.hpp"
#include "protocol/games/common/translation.hpp"

namespace wordhall::protocol {

std::vector<LettersEvent> LettersGame::begin() {
  return {follow(event::Started{.players = static_cast<int>(setup_->players.size())})};
}

Result<std::vector<LettersEvent>> LettersGame::act(Seat seat, const GameCommand& command,
                                                   const TimePenalties& penalties) {
  using Read = Result<letters::Action>;
  const letters::Action action = WH_TRY(match(
      command, [&](const MakeMove& move) { return game_.read_move(move.notation); },
      [](const RunOutOfTime&) -> Read { return letters::PassTurn{PassCause::kTimeout}; },
      [](const auto& shared) -> Read { return shared; }));
  const auto events =
      letters::decide(game_.rules(), *setup_->lexicon, game_.state(), seat, action, penalties);
  if (!events) return tl::unexpected(describe(events.error(), game_.alphabet()));
  std::vector<LettersEvent> told;
  told.reserve(events->size());
  for (const letters::Event& event : *events) told.push_back(follow(event));
  return told;
}

bool LettersGame::is_word(std::string_view text) const {
  const Result<Word> word = game_.alphabet().read_word(text);
  return word && setup_->lexicon->contains(*word);
}

LettersEvent LettersGame::follow(const letters::Event& event) {
  game_.follow(event);
  const Alphabet& alphabet = game_.alphabet();
  const EventWriter shared(*setup_, game_.state().players);
  return match(
      event,
      [&](const event::Lettered& e) -> LettersEvent {
        return notice::Lettered{.by = shared.by(e.seat),
                                .move = to_string(e.at) + ' ' + alphabet.label(e.letter),
                                .words = written(e.claims, alphabet)};
      },
      [&](const event::Judged& e) -> LettersEvent {
        return notice::Judged{.by = shared.by(e.seat),
                              .word = written({&e.word, 1}, alphabet).front(),
                              .points = e.points};
      },
      [&](const event::Ended& e) -> LettersEvent {
        notice::Ended ended = shared(e);
        // The protocol promises them of every game on a board.
        ByName<std::string>& racks = ended.racks.emplace();
        for (const Player& player : setup_->players) racks.emplace_back(player.nick, "");
        return ended;
      },
      [&](const auto& e) -> LettersEvent { return shared(e); });
}

}  // namespace wordhall::protocol
