#include "engine/formats/gcg_export.hpp"

#include "engine/base/text.hpp"
#include "engine/crossword/game.hpp"
#include "engine/formats/gcg_draws.hpp"
#include "engine/formats/notation.hpp"

namespace wordhall::gcg {
namespace {

Turn play_turn(const Play& play, int score, const Alphabet& alphabet) {
  return {.kind = Kind::kPlay,
          .at = play.word.at,
          .tiles = dotted_word(play, alphabet),
          .score = score};
}

// Is shown each event while `state` is still as it was before it.
class Recorder {
 public:
  Recorder(Record& record, const GameState& state, const Rules& rules)
      : record_(record), state_(state), rules_(rules), alphabet_(rules.alphabet()) {}

  // GCG has no line for a handicap, so the totals are without it.
  void operator()(const event::Started& e) {
    shuffle_ = e.shuffle;
    for (int seat = 0; seat < e.players; ++seat) {
      const int points = rules_.table.handicap_at(static_cast<Seat>(seat)).points;
      surplus_[seat] = -points;
      if (points == 0) continue;
      record_.description +=
          fmt::format("{}{} also had a handicap of {}.", record_.description.empty() ? "" : " ",
                      record_.players[seat].nick, text::counted(points, "point"));
    }
  }

  void operator()(const event::Played& e) {
    last_mover_ = e.seat;
    add(e.seat, play_turn(e.play, e.score, alphabet_));
  }

  void operator()(const event::Passed& e) {
    add(e.seat, {.kind = Kind::kPass});
    if (e.cause == PassCause::kPenalty) record_.turns.back().note = kLostToChallenge;
    if (e.cause == PassCause::kTimeout) record_.turns.back().note = kLostToClock;
  }

  void operator()(const event::Exchanged& e) {
    add(e.seat, {.kind = Kind::kExchange,
                 .tiles = e.returned.faces ? written(*e.returned.faces)
                                           : std::to_string(e.returned.count)});
  }

  void operator()(const event::Withdrawn& e) {
    const std::optional<Review>& review = state_.table.review;
    if (!e.turn_lost || !review) return;
    add(e.seat, play_turn(review->play, review->score, alphabet_));
    add(e.seat, {.kind = Kind::kWithdrawal, .score = -review->score});
    record_.turns.back().total = total_of(e.seat);
  }

  void operator()(const event::Penalised& e) {
    if (e.points == 0) return;
    if (e.offence == Offence::kOvertime) {
      add(e.seat, {.kind = Kind::kTimePenalty, .score = e.points});
      return;
    }
    add(last_mover_, {.kind = Kind::kChallengeBonus,
                      .score = -e.points,
                      .note = challenge_cost_note(record_.players[index(e.seat)].nick, -e.points)});
    for (const Seat seat : {last_mover_, e.seat}) surplus_[index(seat)] -= e.points;
  }

  void operator()(const event::RackScored& e) {
    add(e.seat, {.kind = e.went_out ? Kind::kOutBonus : Kind::kRackPenalty,
                 .tiles = written(e.tiles),
                 .score = e.points});
  }

  // GCG has no line for it.
  void operator()(const event::Resigned& e) {
    std::string& note = record_.turns.empty() ? record_.description : record_.turns.back().note;
    const char* how = e.reason == EndReason::kTime ? "lost on time" : "resigned";
    note += fmt::format("{}{} {}.", note.empty() ? "" : " ", record_.players[index(e.seat)].nick,
                        e.reason == EndReason::kLeft ? "left" : how);
  }

  void operator()(const event::Ended& /*ended*/) {
    if (shuffle_) attach_secret(record_, *shuffle_);
  }

  void operator()(const auto& /*other*/) {}

 private:
  [[nodiscard]] std::string written(const Rack& rack) const {
    return alphabet_.write(rack, Spelling::kExact);
  }
  [[nodiscard]] int total_of(Seat seat) const {
    return state_.table[seat].score + surplus_[index(seat)];
  }

  void add(Seat seat, Turn turn) {
    turn.nick = record_.players[index(seat)].nick;
    turn.rack = turn.kind == Kind::kOutBonus ? "" : written(state_.rack(seat));
    turn.total = total_of(seat) + turn.score;
    record_.turns.push_back(std::move(turn));
  }

  Record& record_;
  const GameState& state_;
  const Rules& rules_;
  const Alphabet& alphabet_;
  std::optional<Secret> shuffle_;
  Seat last_mover_{};
  std::array<int, kMaxCrosswordPlayers> surplus_{};  // Of the totals written over the true ones.
};

}  // namespace

Record record_of(const Rules& rules, std::string_view lexicon, std::span<const std::string> nicks,
                 std::span<const crossword::Event> events) {
  Record record{.lexicon = std::string(lexicon),
                .variant = {.tiles = rules.tiles.name(), .board = rules.layout.record_name()}};
  if (rules.rack_size != kUsualRack) record.variant.rack_size = rules.rack_size;
  std::ranges::replace(record.lexicon, ' ', '_');
  for (const std::string& nick : nicks) record.players.push_back({.nick = nick, .name = nick});
  GameState state;
  Recorder recorder(record, state, rules);
  for (const crossword::Event& event : events) {
    std::visit(std::ref(recorder), event);
    crossword::evolve(rules, state, event);
  }
  return record;
}

}  // namespace wordhall::gcg
