#include "protocol/games/crossword/game.hpp"

#include "engine/base/overloaded.hpp"
#include "engine/crossword/scoring.hpp"
#include "engine/formats/gcg_export.hpp"
#include "engine/formats/notation.hpp"
#include "protocol/games/crossword/translation.hpp"

namespace wordhall::protocol {
namespace {

Result<crossword::Action> crossword_action(const GameCommand& command, const Alphabet& alphabet) {
  using Read = Result<crossword::Action>;
  return match(
      command, [&](const MakeMove& move) -> Read { return parse_move(move.notation, alphabet); },
      [&](const RunOutOfTime& timeout) -> Read {
        const Move laid = parse_move(timeout.laid, alphabet).value_or(Pass{});
        const auto* placement = std::get_if<Placement>(&laid);
        return Timeout{placement != nullptr ? std::optional(*placement) : std::nullopt};
      },
      [](const auto& shared) -> Read { return shared; });
}

}  // namespace

std::vector<CrosswordEvent> CrosswordGame::begin() {
  const auto players = static_cast<int>(setup_->players.size());
  return follow_all(crossword::start_game(rules(), players, setup_->shuffle));
}

Result<std::vector<CrosswordEvent>> CrosswordGame::act(Seat seat, const GameCommand& command,
                                                       const TimePenalties& penalties) {
  const crossword::Action action = WH_TRY(crossword_action(command, rules().alphabet()));
  const auto events = crossword::decide(rules(), *setup_->lexicon, state_, seat, action, penalties);
  if (!events) return tl::unexpected(describe(events.error(), rules().alphabet()));
  return follow_all(*events);
}

Result<> CrosswordGame::restore(const CrosswordEvent& stored) {
  crossword::Event event = WH_TRY(read_event(stored, rules(), state_.view({})));
  if (auto* started = std::get_if<event::Started>(&event)) started->shuffle = setup_->shuffle;
  WH_TRY(check_tiles(event));
  const auto* played = std::get_if<event::Played>(&event);
  if (played != nullptr &&
      played->score != score_play(rules(), state_.table.board, played->play).total)
    return fail("", "its score is not that of its tiles");
  follow(event);
  return {};
}

// The shuffle fixes every draw, so a stored move that was changed or lost soon shows here.
Result<> CrosswordGame::check_tiles(const crossword::Event& event) const {
  const auto fits = [&](Seat seat, const Rack& given, const Concealed& drawn) {
    const Rack& rack = state_.rack(seat);
    return rack.contains(given) && drawn == Concealed::of(state_.bag.peek(drawn.count)) &&
           rack.size() - given.size() + drawn.count <= rules().rack_size;
  };
  const bool is_possible = match(
      event, [&](const event::Dealt& e) { return fits(e.seat, {}, e.drawn); },
      [&](const event::Played& e) { return fits(e.seat, e.play.tiles_used(), e.drawn); },
      [&](const event::Exchanged& e) {
        return e.returned.faces && fits(e.seat, *e.returned.faces, e.drawn);
      },
      [&](const event::Offered& e) {
        return fits(e.seat, e.review.play.tiles_used(), Concealed::of(Rack()));
      },
      [](const auto&) { return true; });
  if (!is_possible) return fail("", "its tiles are not those of the rack and the bag");
  return {};
}

GameStatus CrosswordGame::status() const { return status_of(rules(), state_.table); }

bool CrosswordGame::is_word(std::string_view text) const {
  const Result<Word> word = rules().alphabet().read_word(text);
  return word && setup_->lexicon->contains(*word);
}

std::optional<std::string> CrosswordGame::gcg() const {
  return gcg::write(gcg::record_of(rules(), setup_->dictionary_name, setup_->nicks(), log_));
}

void CrosswordGame::follow(const crossword::Event& event) {
  if (const auto* played = std::get_if<event::Played>(&event)) last_play_ = played->play;
  crossword::evolve(rules(), state_, log_.emplace_back(event));
}

std::vector<CrosswordEvent> CrosswordGame::follow_all(const std::vector<crossword::Event>& events) {
  std::vector<CrosswordEvent> told;
  told.reserve(events.size());
  for (const crossword::Event& event : events) {
    follow(event);
    told.push_back(write_event(event, *setup_, state_));
  }
  return told;
}

}  // namespace wordhall::protocol
