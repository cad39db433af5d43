#include "engine/crossword/review.hpp"

#include "engine/crossword/scoring.hpp"

namespace wordhall::crossword {
namespace {

// Tiles are drawn only once a play stands, so taking one back reveals nothing.
event::Played standing(const GameState& state, const Play& play, int score) {
  return {.seat = state.table.to_move,
          .play = play,
          .score = score,
          .drawn = Concealed::of(state.bag.peek(std::popcount(play.fresh)))};
}

bool is_lenient_with_mover(const Rules& rules, const PublicState& table) {
  return rules.table.handicap_at(table.to_move).lenient && table.active_seats().size() > 1;
}

Question first_question(WordCheck check) {
  if (check == WordCheck::kApprove) return Question::kApprove;
  return check == WordCheck::kChallenge ? Question::kChallenge : Question::kCheck;
}

std::vector<Event> settle_challenge(const Rules& rules, const GameState& state,
                                    const Review& review, Seat challenger, bool valid) {
  if (!valid) return {event::Withdrawn{.seat = state.table.to_move, .turn_lost = true}};
  std::vector<Event> events = {standing(state, review.play, review.score)};
  if (rules.challenge_penalty != ChallengePenalty::kNone) {
    const bool in_points = rules.challenge_penalty == ChallengePenalty::kPoints;
    events.emplace_back(event::Penalised{.seat = challenger,
                                         .offence = Offence::kChallenge,
                                         .points = in_points ? -rules.challenge_points : 0,
                                         .loses_turn = !in_points});
  }
  return events;
}

}  // namespace

Result<Event, Refusal> submit_play(const Rules& rules, const Lexicon& lexicon,
                                   const GameState& state, const Play& play) {
  const PlayScore score = score_play(rules, state.table.board, play);
  const bool lenient = is_lenient_with_mover(rules, state.table);
  if (lenient || speller_decides(rules, state.table)) {
    auto unknown = unknown_words(lexicon, score);
    if (unknown.empty()) return standing(state, play, score.total);
    if (!lenient) return refuse(refusal::UnknownWords{std::move(unknown)});
  }
  Review review{.question = lenient ? Question::kApprove : first_question(rules.word_check),
                .play = play,
                .score = score.total};
  for (const ScoredWord& formed : score.words) review.words.push_back(formed.letters());
  return event::Offered{.seat = state.table.to_move, .review = std::move(review)};
}

bool dictionary_judges(const Rules& rules, const PublicState& table) {
  return rules.table.rated && table.active_seats().size() == 2;
}

std::vector<Event> answer_review(const Rules& rules, const Lexicon& lexicon, const GameState& state,
                                 const Review& review, const Verdict& verdict) {
  const Seat mover = state.table.to_move;
  const bool by_dictionary = dictionary_judges(rules, state.table);
  const bool known =
      std::ranges::all_of(review.words, [&](const Word& word) { return lexicon.contains(word); });
  const bool upheld = verdict.yes || (by_dictionary && known);
  if (review.question == Question::kJudge) {
    return settle_challenge(rules, state, review, review.challenger.value_or(mover), upheld);
  }
  if (review.question == Question::kKeep) {
    if (verdict.yes) return {event::Asked{.question = Question::kApprove}};
    return {event::Withdrawn{.seat = mover, .turn_lost = false}};
  }
  if (review.question == Question::kApprove ? upheld : verdict.yes)
    return {standing(state, review.play, review.score)};

  if (review.question == Question::kApprove) {
    const bool is_free =
        rules.word_check == WordCheck::kApprove || is_lenient_with_mover(rules, state.table);
    return {event::Withdrawn{.seat = mover, .turn_lost = !is_free}};
  }
  if (review.question == Question::kCheck) {
    const bool warn_first = rules.word_check == WordCheck::kTakeback;
    return {event::Asked{.question = warn_first ? Question::kKeep : Question::kApprove}};
  }
  if (rules.challenge_judge == ChallengeJudge::kPoll && !by_dictionary) {
    return {event::Asked{.question = Question::kJudge, .challenger = verdict.objector}};
  }
  return settle_challenge(rules, state, review, verdict.objector, known);
}

}  // namespace wordhall::crossword
