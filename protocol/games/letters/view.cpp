#include "protocol/games/letters/view.hpp"

#include "engine/base/overloaded.hpp"
#include "engine/formats/cgp.hpp"
#include "engine/formats/notation.hpp"
#include "protocol/games/common/translation.hpp"

namespace wordhall::protocol {

LettersView::LettersView(std::shared_ptr<const Rules> preset, std::optional<Seat> seat)
    : preset_(std::move(preset)),
      rules_(std::make_shared<const letters::Rules>(letters::Rules::from_preset(*preset_))),
      seat_(seat) {}

Result<> LettersView::apply(const Event& event) {
  using Read = Result<letters::Event>;
  follow(WH_TRY(match(
      event,
      [&](const notice::Lettered& e) -> Read {
        const LetterMove move = WH_TRY(parse_letter_move(e.move, alphabet()));
        if (!rules_->layout.contains(move.at)) return fail("", "the letter is off the board");
        std::vector<Word> claims = WH_TRY(read_words(e.words, alphabet()));
        return event::Lettered{
            .seat = e.by.seat, .at = move.at, .letter = move.letter, .claims = std::move(claims)};
      },
      [&](const notice::Judged& e) -> Read {
        Word word = WH_TRY(alphabet().read_word(e.word));
        return event::Judged{.seat = e.by.seat, .word = std::move(word), .points = e.points};
      },
      [](const auto& shared) -> Read { return engine_event(shared); })));
  return {};
}

void LettersView::follow(const letters::Event& event) {
  if (const auto* lettered = std::get_if<event::Lettered>(&event)) last_square_ = lettered->at;
  letters::evolve(*rules_, state_, event);
}

LettersView LettersView::seen_from(std::optional<Seat> seat) const {
  LettersView other = *this;
  other.seat_ = seat;
  return other;
}

GameStatus LettersView::status() const {
  GameStatus status{.players = state_.players};
  if (!state_.claims.empty()) {
    status.question = {.voters = opponents_of_mover(state_.players),
                       .words = written(std::span(state_.claims).first(1), alphabet())};
  } else if (!state_.players.ending) {
    status.may_move.push_back(state_.players.to_move);
  }
  return status;
}

// The protocol promises every turn on a board a bag and a rack, which here are empty.
BriefPosition LettersView::brief_position() const {
  if (seat_ != state_.players.to_move) return {.bag = 0};
  return {.bag = 0, .rack = "", .board = to_cgp(state_.board, *preset_)};
}

FullPosition LettersView::full_position() const {
  FullPosition position{.brief = {.board = to_cgp(state_.board, *preset_)},
                        .tiles = tiles_on(state_.board, alphabet())};
  if (last_square_) {
    const std::string square = to_string(*last_square_);
    position.last_move = square + ' ' + alphabet().label(state_.board[*last_square_]);
    position.last_squares = {square};
  }
  return position;
}

Result<letters::Action> LettersView::read_move(std::string_view notation) const {
  const Result<Move> other = parse_move(notation, alphabet());
  if (other && std::holds_alternative<Pass>(*other)) return letters::PassTurn{};
  if (other && std::holds_alternative<Exchange>(*other))
    return tl::unexpected(describe(refusal::NotInThisGame{}, alphabet()));
  return parse_letter_move(notation, alphabet());
}

Result<MovePreview> LettersView::preview(std::string_view notation) const {
  const letters::Action action = WH_TRY(read_move(notation));
  const auto* move = std::get_if<LetterMove>(&action);
  if (move == nullptr) return MovePreview{.move = "-"};
  const auto claims = letters::claims_of(rules_->layout, state_.board, *move);
  if (!claims) return tl::unexpected(describe(claims.error(), alphabet()));
  MovePreview preview{.move = to_string(*move, alphabet()), .words = written(*claims, alphabet())};
  for (const Word& claim : *claims)
    preview.score += preview.word_scores.emplace_back(letters::judge({}, claim, true).points);
  return preview;
}

Result<std::string> LettersView::read_typed(std::string_view line, bool /*at_keyboard*/) const {
  WH_TRY(read_move(line));
  return std::string(line);
}

}  // namespace wordhall::protocol
