#include "engine/formats/gcg_decisions.hpp"

#include "engine/base/text.hpp"
#include "engine/crossword/placement.hpp"
#include "engine/crossword/scoring.hpp"
#include "engine/formats/gcg_audit.hpp"
#include "engine/formats/notation.hpp"

namespace wordhall::gcg {
namespace {

// Follows a record that the audit has passed.
class Replayer {
 public:
  Replayer(const Record& record, const Rules& rules, const Lexicon& lexicon, Spelling spelling)
      : record_(record), rules_(rules), lexicon_(lexicon), spelling_(spelling) {
    crossword::evolve(rules, table_,
                      event::Started{.players = static_cast<int>(record.players.size())});
    for (int seat = 0; seat < table_.seats.size(); ++seat) {
      crossword::evolve(
          rules, table_,
          event::Dealt{.seat = static_cast<Seat>(seat), .drawn = refill(rules.rack_size)});
    }
  }

  std::vector<Decision> run(const Audit& audit) && {
    for (std::size_t number = 0; number < record_.turns.size(); ++number) {
      const Turn& turn = record_.turns[number];
      const auto seat = static_cast<Seat>(
          std::ranges::find(record_.players, turn.nick, &Player::nick) - record_.players.begin());
      if (turn.kind == Kind::kWithdrawal) {
        withdraw();
      } else if (turn.kind <= Kind::kPass) {
        decide(number, seat, audit.turns[number].score);
      }
      table_[seat].score = audit.turns[number].total;
    }
    return std::move(decisions_);
  }

 private:
  [[nodiscard]] Concealed refill(int wanted) const {
    return {.count = std::clamp(table_.bag_size, 0, wanted)};
  }

  void withdraw() {
    Decision& last = decisions_.back();
    last.withdrawn = true;
    table_ = last.view.table;
    crossword::evolve(rules_, table_, event::Passed{.seat = table_.to_move});
  }

  void decide(std::size_t number, Seat seat, int score) {
    const Turn& turn = record_.turns[number];
    table_.to_move = seat;
    Decision& decision = decisions_.emplace_back(Decision{
        .turn = number,
        .view = {.table = table_,
                 .seat = seat,
                 .rack = rules_.alphabet().read_rack(turn.rack, spelling_).value_or(Rack())},
        .score = score});
    const Rack spent = make_move(turn, decision);
    const View& view = decision.view;
    const TileCounts unseen = view.unseen(rules_.tiles);
    decision.rack_is_known = !view.rack.empty() && view.rack.size() == view.table[seat].rack_size &&
                             view.rack.size() <= rules_.rack_size && view.rack.contains(spent);
    for (const Letter tile : rules_.tiles.faces()) decision.rack_is_known &= unseen[tile] >= 0;
    for (const Standing& standing : view.table.seats)
      decision.rack_is_known &= standing.rack_size > 0;
  }

  // Returns the tiles that it takes from the rack.
  Rack make_move(const Turn& turn, Decision& decision) {
    const Seat seat = table_.to_move;
    if (turn.kind == Kind::kPlay) {
      const Placement written{
          .at = turn.at, .tiles = parse_word(turn.tiles, rules_.alphabet(), spelling_).value()};
      const Play play = lay_out(rules_.layout, table_.board, written).value();
      decision.move = play.word;
      decision.unknown_words = unknown_words(lexicon_, score_play(rules_, table_.board, play));
      crossword::evolve(
          rules_, table_,
          event::Played{.seat = seat, .play = play, .drawn = refill(std::popcount(play.fresh))});
      return play.tiles_used();
    }
    crossword::evolve(rules_, table_, event::Passed{.seat = seat});
    if (turn.kind == Kind::kPass) {
      decision.move = Pass{};
      decision.forced = is_forced(turn);
      return {};
    }
    const Rack tiles = rules_.alphabet().read_rack(turn.tiles, spelling_).value_or(Rack());
    decision.exchanged = tiles.empty() ? text::to_int(turn.tiles).value_or(0) : tiles.size();
    if (!tiles.empty()) decision.move = Exchange{tiles};
    return tiles;
  }

  const Record& record_;
  const Rules& rules_;
  const Lexicon& lexicon_;
  Spelling spelling_;
  PublicState table_;
  std::vector<Decision> decisions_;
};

}  // namespace

Result<Replay> decisions_of(const Record& record, const Rules& rules, const Lexicon& lexicon) {
  if (record.players.empty() || record.players.size() > kMaxCrosswordPlayers)
    return fail("bad-gcg", "a game needs 1 to {} players", kMaxCrosswordPlayers);
  constexpr std::size_t kMostTurns = 500;
  if (record.turns.size() > kMostTurns)
    return fail("too-large", "a game of over {} turns is too long to go through", kMostTurns);
  Audit audited = WH_TRY(audit(record, rules, nullptr));
  return Replay{.decisions = Replayer(record, rules, lexicon, audited.spelling).run(audited),
                .totals = std::move(audited.totals),
                .warnings = std::move(audited.warnings)};
}

}  // namespace wordhall::gcg
