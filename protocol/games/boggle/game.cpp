#include "protocol/games/boggle/game.hpp"

#include "engine/base/overloaded.hpp"
#include "engine/base/text.hpp"

namespace wordhall::protocol {

std::vector<BoggleEvent> BoggleGame::begin() {
  const auto players = static_cast<int>(setup_->players.size());
  return follow_all(boggle::start_game(*rules_, players, setup_->shuffle));
}

Result<std::vector<BoggleEvent>> BoggleGame::act(Seat seat, const GameCommand& command,
                                                 const TimePenalties& /*penalties*/) {
  using Read = Result<boggle::Action>;
  const boggle::Action action = WH_TRY(match(
      command,
      [](const MakeMove& move) -> Read {
        if (text::trim(move.notation) == BoggleView::kFinish) return boggle::Finish{};
        return boggle::SubmitWord{move.notation};
      },
      [](const RunOutOfTime&) -> Read { return Stop{EndReason::kTime}; },
      [](Verdict) -> Read { return fail("not-allowed", "nobody votes on a word in Boggle"); },
      [](const auto& shared) -> Read { return shared; }));
  return follow_all(WH_TRY(boggle::decide(*rules_, *setup_->lexicon, state_, seat, action)));
}

Result<> BoggleGame::restore(const BoggleEvent& stored) {
  const auto* found = std::get_if<notice::Found>(&stored);
  if (found != nullptr && !found->secret) return fail("", "its word is missing");
  boggle::evolve(*rules_, state_, WH_TRY(read_event(stored, rules_->faces.alphabet())));
  return {};
}

BoggleView BoggleGame::view(std::optional<Seat> seat) const {
  return {rules_,
          {.round = state_.round,
           .seat = seat,
           .words = seat ? state_.words[index(*seat)] : std::vector<Word>()}};
}

bool BoggleGame::is_word(std::string_view text) const {
  const Result<Word> word = rules_->faces.alphabet().read_word(text);
  return word && word->size() <= kMaxWordLength &&
         rules_->faces.spell_word(setup_->lexicon->graph(), *word);
}

std::vector<BoggleEvent> BoggleGame::follow_all(const std::vector<boggle::Event>& events) {
  std::vector<BoggleEvent> told;
  told.reserve(events.size());
  for (const boggle::Event& event : events) {
    boggle::evolve(*rules_, state_, event);
    told.push_back(write_event(event, *setup_, state_.round.players, rules_->faces.alphabet()));
  }
  return told;
}

}  // namespace wordhall::protocol
