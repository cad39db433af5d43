#include "protocol/games/crossword/translation.hpp"

#include <bit>

#include "engine/base/overloaded.hpp"
#include "engine/crossword/placement.hpp"
#include "engine/formats/notation.hpp"
#include "protocol/games/common/translation.hpp"

namespace wordhall::protocol {
namespace {

static_assert(kQuestions.name(Question::kJudge) ==
              kPollSubjects.name(static_cast<PollSubject>(Question::kJudge)));

class CrosswordReader {
 public:
  using Read = Result<crossword::Event>;

  CrosswordReader(const Rules& rules, const View& view) : rules_(rules), view_(view) {}

  Read operator()(const notice::Dealt& e) const {
    return event::Dealt{.seat = e.by.seat, .drawn = WH_TRY(drawn_in(e, {}))};
  }

  Read operator()(const notice::Played& e) const {
    const Play play = WH_TRY(play_of(e.move));
    const Concealed drawn = WH_TRY(drawn_in(e, play.tiles_used()));
    return event::Played{.seat = e.by.seat, .play = play, .score = e.score, .drawn = drawn};
  }

  Read operator()(const notice::Exchanged& e) const {
    Concealed returned{.count = e.count};
    if (e.secret) returned.faces = WH_TRY(rules_.alphabet().read_rack(e.secret->returned));
    const Concealed drawn = WH_TRY(drawn_in(e, returned.faces.value_or(Rack())));
    return event::Exchanged{.seat = e.by.seat, .returned = returned, .drawn = drawn};
  }

  Read operator()(const notice::Offered& e) const {
    if (e.words.empty()) return fail("", "a play must form a word");
    Review review{.question = e.question, .play = WH_TRY(play_of(e.move)), .score = e.score};
    review.words = WH_TRY(read_words(e.words, rules_.alphabet()));
    return event::Offered{.seat = e.by.seat, .review = std::move(review)};
  }

  Read operator()(const notice::Asked& e) const {
    if (e.challenger && index(*e.challenger) >= view_.table.seats.size())
      return fail("", "the challenger has no seat");
    return event::Asked{.question = e.question, .challenger = e.challenger};
  }

  Read operator()(const notice::Withdrawn& e) const {
    return event::Withdrawn{.seat = e.by.seat, .turn_lost = e.turn_lost};
  }

  Read operator()(const notice::RackScored& e) const {
    const Rack tiles = WH_TRY(rules_.alphabet().read_rack(e.tiles));
    return event::RackScored{
        .seat = e.by.seat, .tiles = tiles, .points = e.points, .went_out = e.went_out};
  }

  Read operator()(const auto& shared) const { return engine_event(shared); }

 private:
  // What the mover drew after giving up `given`, which must leave a possible rack.
  [[nodiscard]] Result<Concealed> drawn_in(const auto& e, const Rack& given) const {
    Concealed drawn{.count = e.drew};
    if (e.secret) drawn.faces = WH_TRY(rules_.alphabet().read_rack(e.secret->drawn));
    const int held = view_.rack.without(given).size() + drawn.faces.value_or(Rack()).size();
    if (e.by.seat == view_.seat && held > rules_.rack_size)
      return fail("", "the rack would overflow");
    return drawn;
  }

  [[nodiscard]] Result<Play> play_of(const std::string& notation) const {
    const Move move = WH_TRY(parse_move(notation, rules_.alphabet()));
    const auto* placement = std::get_if<Placement>(&move);
    if (placement == nullptr) return fail("", "a play must place tiles");
    return lay_out(rules_.layout, view_.table.board, *placement).map_error([&](const Refusal& why) {
      return describe(why, rules_.alphabet());
    });
  }

  const Rules& rules_;
  const View& view_;
};

}  // namespace

Scoreboard scoreboard_of(const PublicState& table) {
  return {.seats = table.seats,
          .to_move = table.to_move,
          .turns_taken = table.turns_taken,
          .ending = table.ending};
}

GameStatus status_of(const Rules& rules, const PublicState& table) {
  GameStatus status{.players = scoreboard_of(table)};
  if (const std::optional<Review>& review = table.review) {
    status.question = {.subject = static_cast<PollSubject>(review->question),
                       .voters = review->question == Question::kKeep
                                     ? std::vector{table.to_move}
                                     : opponents_of_mover(status.players),
                       .words = written(review->words, rules.alphabet())};
  } else if (!table.ending) {
    status.may_move.push_back(table.to_move);
  }
  return status;
}

CrosswordEvent write_event(const crossword::Event& event, const GameSetup& setup,
                           const GameState& state) {
  const Alphabet& alphabet = setup.rules->alphabet();
  const Scoreboard players = scoreboard_of(state.table);
  const EventWriter shared(setup, players);
  const auto faces = [&](const Concealed& tiles) {
    return alphabet.write(tiles.faces.value_or(Rack()));
  };
  return match(
      event,
      [&](const event::Dealt& e) -> CrosswordEvent {
        return notice::Dealt{.by = shared.by(e.seat),
                             .drew = e.drawn.count,
                             .secret = notice::DrawnTiles{faces(e.drawn)}};
      },
      [&](const event::Played& e) -> CrosswordEvent {
        const bool is_bingo = std::popcount(e.play.fresh) == setup.rules->rack_size;
        return notice::Played{.by = shared.by(e.seat),
                              .move = to_string(Move(e.play.word), alphabet),
                              .score = e.score,
                              .drew = e.drawn.count,
                              .bingo = is_bingo ? std::optional(true) : std::nullopt,
                              .secret = notice::DrawnTiles{faces(e.drawn)}};
      },
      [&](const event::Exchanged& e) -> CrosswordEvent {
        return notice::Exchanged{
            .by = shared.by(e.seat),
            .count = e.returned.count,
            .drew = e.drawn.count,
            .secret = notice::SwappedTiles{.returned = faces(e.returned), .drawn = faces(e.drawn)}};
      },
      [&](const event::Offered& e) -> CrosswordEvent {
        return notice::Offered{.by = shared.by(e.seat),
                               .move = to_string(Move(e.review.play.word), alphabet),
                               .score = e.review.score,
                               .words = written(e.review.words, alphabet),
                               .question = e.review.question};
      },
      [&](const event::Asked& e) -> CrosswordEvent {
        notice::Asked asked{.challenger = e.challenger, .question = e.question};
        if (e.challenger) asked.player = shared.by(*e.challenger).player;
        return asked;
      },
      [&](const event::Withdrawn& e) -> CrosswordEvent {
        return notice::Withdrawn{.by = shared.by(e.seat), .turn_lost = e.turn_lost};
      },
      [&](const event::RackScored& e) -> CrosswordEvent {
        return notice::RackScored{.by = shared.by(e.seat),
                                  .tiles = alphabet.write(e.tiles),
                                  .points = e.points,
                                  .went_out = e.went_out};
      },
      [&](const event::Ended& e) -> CrosswordEvent {
        notice::Ended ended = shared(e);
        ByName<std::string>& racks = ended.racks.emplace();
        for (const Player& player : setup.players)
          racks.emplace_back(player.nick, alphabet.write(state.racks[racks.size()]));
        return ended;
      },
      [&](const auto& e) -> CrosswordEvent { return shared(e); });
}

Result<crossword::Event> read_event(const CrosswordEvent& event, const Rules& rules,
                                    const View& view) {
  return std::visit(CrosswordReader(rules, view), event);
}

}  // namespace wordhall::protocol
