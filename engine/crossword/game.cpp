#include "engine/crossword/game.hpp"

#include "engine/base/overloaded.hpp"
#include "engine/crossword/ending.hpp"
#include "engine/crossword/placement.hpp"
#include "engine/crossword/review.hpp"

namespace wordhall {
namespace {

Result<void, Refusal> check_held(const std::optional<Rack>& rack, const Rack& tiles) {
  if (!rack || rack->contains(tiles)) return {};
  return refuse(refusal::NotOnRack{.missing = tiles.without(*rack), .rack = *rack});
}

}  // namespace

Result<> check_player_count(const Rules& rules, int players) {
  if (players >= rules.min_players && players <= rules.max_players) return {};
  return fail("bad-seats", "the {} rules are for {}{} players, not {}", rules.name,
              rules.min_players < rules.max_players ? fmt::format("{} to ", rules.min_players) : "",
              rules.max_players, players);
}

Result<Play, Refusal> check_placement(const Rules& rules, const Board& board,
                                      const std::optional<Rack>& rack, const Placement& placement) {
  const Play play = WH_TRY(lay_out(rules.layout, board, placement));
  WH_TRY(check_contact(rules.layout, board, play));
  if (!rack && std::popcount(play.fresh) > rules.rack_size) {
    return refuse(refusal::TooManyTiles{rules.rack_size});
  }
  WH_TRY(check_held(rack, play.tiles_used()));
  return play;
}

Result<void, Refusal> check_exchange(const Rules& rules, int bag_size,
                                     const std::optional<Rack>& rack, const Exchange& exchange) {
  const int count = exchange.tiles.size();
  if (!rules.exchanges) return refuse(refusal::NotInThisGame{});
  if (count == 0) return refuse(refusal::NoNewTiles{});
  if (!rack && count > rules.rack_size) return refuse(refusal::TooManyTiles{rules.rack_size});
  WH_TRY(check_held(rack, exchange.tiles));
  if (count > rules.most_exchangeable(bag_size)) {
    return refuse(
        refusal::BagTooSmall{.holds = bag_size, .needs = std::max(count, rules.exchange_minimum)});
  }
  return {};
}

namespace crossword {
namespace {

// What an action causes at once, before any lost turns and the ending.
class Referee {
 public:
  using Ruling = Result<std::vector<Event>, Refusal>;

  Referee(const Rules& rules, const Lexicon& lexicon, const GameState& state, Seat seat)
      : rules_(rules), lexicon_(lexicon), state_(state), seat_(seat) {}

  Ruling operator()(const Move& move) const {
    WH_TRY(check_turn());
    return std::visit([this](const auto& kind) { return make(kind); }, move);
  }

  Ruling operator()(const Timeout& timeout) const {
    WH_TRY(check_turn());
    if (Ruling played = timeout.laid ? make(*timeout.laid) : Ruling(); played && !played->empty())
      return played;
    return only(event::Passed{.seat = seat_, .cause = PassCause::kTimeout});
  }

  Ruling operator()(const Resign& resign) const {
    if (state_.table[seat_].resigned) return refuse(refusal::AlreadyResigned{});
    return only(event::Resigned{.seat = seat_, .reason = resign.reason});
  }

  Ruling operator()(const Verdict& verdict) const {
    const std::optional<Review>& review = state_.table.review;
    if (!review) return refuse(refusal::OutOfTurn{});
    return answer_review(rules_, lexicon_, state_, *review, verdict);
  }

  Ruling operator()(const Stop& /*stop*/) const { return {}; }

 private:
  static Ruling only(Event event) { return std::vector{std::move(event)}; }

  [[nodiscard]] Result<void, Refusal> check_turn() const {
    if (state_.table[seat_].resigned) return refuse(refusal::AlreadyResigned{});
    if (state_.table.review) return refuse(refusal::UnderReview{});
    if (seat_ != state_.table.to_move) return refuse(refusal::OutOfTurn{});
    return {};
  }

  [[nodiscard]] Ruling make(const Placement& placement) const {
    const Play play =
        WH_TRY(check_placement(rules_, state_.table.board, state_.rack(seat_), placement));
    return submit_play(rules_, lexicon_, state_, play).and_then(only);
  }

  [[nodiscard]] Ruling make(const Exchange& exchange) const {
    WH_TRY(check_exchange(rules_, state_.bag.size(), state_.rack(seat_), exchange));
    return swap(exchange.tiles);
  }

  [[nodiscard]] Ruling make(Pass /*pass*/) const {
    Rack returned;
    for (const Letter tile : state_.rack(seat_)) {
      if (rules_.pass_redraws && returned.size() < state_.bag.size()) returned.add(tile);
    }
    return returned.empty() ? only(event::Passed{.seat = seat_}) : swap(returned);
  }

  [[nodiscard]] Ruling swap(const Rack& tiles) const {
    return only(event::Exchanged{.seat = seat_,
                                 .returned = Concealed::of(tiles),
                                 .drawn = Concealed::of(state_.bag.peek(tiles.size()))});
  }

  const Rules& rules_;
  const Lexicon& lexicon_;
  const GameState& state_;
  Seat seat_;
};

void evolve_racks(std::array<Rack, kMaxPlayers>& racks, int players, const Event& event) {
  for (int seat = 0; seat < players; ++seat) evolve(static_cast<Seat>(seat), racks[seat], event);
}

}  // namespace

std::vector<Event> start_game(const Rules& rules, int players, const Secret& shuffle) {
  assert(check_player_count(rules, players));
  std::vector<Event> events = {event::Started{.players = players, .shuffle = shuffle}};
  Bag bag(rules.tiles, shuffle);
  for (int seat = 0; seat < players; ++seat) {
    events.emplace_back(event::Dealt{.seat = static_cast<Seat>(seat),
                                     .drawn = Concealed::of(bag.draw(rules.rack_size))});
  }
  return events;
}

Result<std::vector<Event>, Refusal> decide(const Rules& rules, const Lexicon& lexicon,
                                           const GameState& state, Seat seat, const Action& action,
                                           const TimePenalties& penalties) {
  assert(index(seat) < state.table.seats.size());
  if (state.table.ending) return refuse(refusal::GameOver{});
  std::vector<Event> events = WH_TRY(std::visit(Referee(rules, lexicon, state, seat), action));

  PublicState table = state.table;
  for (const Event& event : events) evolve(rules, table, event);
  std::optional<EndReason> reason = reason_to_end(rules, table, action);
  while (!reason && !table.review && table[table.to_move].turns_owed > 0) {
    evolve(rules, table,
           events.emplace_back(event::Passed{.seat = table.to_move, .cause = PassCause::kPenalty}));
    reason = reason_to_end(rules, table, action);
  }
  if (reason) {
    auto racks = state.racks;
    for (const Event& event : events) evolve_racks(racks, table.seats.size(), event);
    append_ending(rules, table, racks, penalties, *reason, events);
  }
  return events;
}

void evolve(const Rules& rules, GameState& state, const Event& event) {
  evolve(rules, state.table, event);
  evolve_racks(state.racks, state.table.seats.size(), event);
  match(
      event,
      [&](const event::Started& e) { state.bag = Bag(rules.tiles, e.shuffle.value_or(Secret())); },
      [&](const event::Dealt& e) { state.bag.draw(e.drawn.count); },
      [&](const event::Played& e) { state.bag.draw(e.drawn.count); },
      [&](const event::Exchanged& e) {
        state.bag.draw(e.drawn.count);
        state.bag.put_back(e.returned.faces.value_or(Rack()));
      },
      [](const auto&) {});
}

GameState replay(const Rules& rules, std::span<const Event> events) {
  GameState state;
  for (const Event& event : events) evolve(rules, state, event);
  return state;
}

}  // namespace crossword
}  // namespace wordhall
