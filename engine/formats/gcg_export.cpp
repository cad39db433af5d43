#include "engine/formats/gcg_export.hpp"

#include "engine/crossword/game.hpp"
#include "engine/formats/gcg_draws.hpp"
#include "engine/formats/notation.hpp"

namespace wordhall::gcg {
namespace {

TileRun dotted(const Play& play) {
  TileRun tiles;
  tiles.resize(play.word.tiles.size());
  for (const int position : play.fresh_positions()) tiles[position] = play.word.tiles[position];
  return tiles;
}

Turn play_turn(const Play& play, int score, const Alphabet& alphabet) {
  return {.kind = Kind::kPlay,
          .at = play.word.at,
          .tiles = to_string(dotted(play), alphabet),
          .score = score};
}

// Is shown each event while `state` is still as it was before it.
class Recorder {
 public:
  Recorder(Record& record, const GameState& state, const Alphabet& alphabet)
      : record_(record), state_(state), alphabet_(alphabet) {}

  void operator()(const event::Started& e) { shuffle_ = e.shuffle; }
  void operator()(const event::Played& e) { add(e.seat, play_turn(e.play, e.score, alphabet_)); }

  void operator()(const event::Passed& e) {
    add(e.seat, {.kind = Kind::kPass});
    if (e.cause == PassCause::kPenalty) record_.turns.back().note = kLostToChallenge;
    if (e.cause == PassCause::kTimeout) record_.turns.back().note = kLostToClock;
  }

  void operator()(const event::Exchanged& e) {
    add(e.seat, {.kind = Kind::kExchange,
                 .tiles = e.returned.faces ? alphabet_.write(*e.returned.faces)
                                           : std::to_string(e.returned.count)});
  }

  void operator()(const event::Withdrawn& e) {
    const std::optional<Review>& review = state_.table.review;
    if (!e.turn_lost || !review) return;
    add(e.seat, play_turn(review->play, review->score, alphabet_));
    add(e.seat, {.kind = Kind::kWithdrawal, .score = -review->score});
    record_.turns.back().total = state_.table[e.seat].score;
  }

  void operator()(const event::Penalised& e) {
    const Kind kind = e.offence == Offence::kOvertime ? Kind::kTimePenalty : Kind::kChallengeBonus;
    if (e.points != 0) add(e.seat, {.kind = kind, .score = e.points});
  }

  void operator()(const event::RackScored& e) {
    add(e.seat, {.kind = e.went_out ? Kind::kOutBonus : Kind::kRackPenalty,
                 .tiles = alphabet_.write(e.tiles),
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
  void add(Seat seat, Turn turn) {
    turn.nick = record_.players[index(seat)].nick;
    turn.rack = turn.kind == Kind::kOutBonus ? "" : alphabet_.write(state_.rack(seat));
    turn.total = state_.table[seat].score + turn.score;
    record_.turns.push_back(std::move(turn));
  }

  Record& record_;
  const GameState& state_;
  const Alphabet& alphabet_;
  std::optional<Secret> shuffle_;
};

}  // namespace

Record record_of(const Rules& rules, std::string_view lexicon, std::span<const std::string> nicks,
                 std::span<const crossword::Event> events) {
  Record record{.lexicon = std::string(lexicon),
                .variant = {.tiles = rules.tiles.name(), .board = rules.layout.record_name()}};
  std::ranges::replace(record.lexicon, ' ', '_');
  for (const std::string& nick : nicks) record.players.push_back({.nick = nick, .name = nick});
  GameState state;
  Recorder recorder(record, state, rules.alphabet());
  for (const crossword::Event& event : events) {
    std::visit(std::ref(recorder), event);
    crossword::evolve(rules, state, event);
  }
  return record;
}

}  // namespace wordhall::gcg
