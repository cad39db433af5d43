#include "engine/formats/gcg_decisions.hpp"

#include "engine/base/text.hpp"
#include "engine/crossword/ending.hpp"
#include "engine/crossword/lead.hpp"
#include "engine/crossword/placement.hpp"
#include "engine/crossword/scoring.hpp"
#include "engine/formats/cgp.hpp"
#include "engine/formats/cgp_last_move.hpp"
#include "engine/formats/gcg_audit.hpp"
#include "engine/formats/notation.hpp"

namespace wordhall::gcg {
namespace {

// Follows a record that the audit has passed.
class Replayer {
 public:
  Replayer(const Record& record, const Rules& rules, const Lexicon* lexicon, Spelling spelling)
      : record_(record), rules_(rules), lexicon_(lexicon), spelling_(spelling) {
    if (!record.start.empty()) {
      set_up(parse_cgp(record.start, rules).value());
      return;
    }
    crossword::evolve(rules, table_,
                      event::Started{.players = static_cast<int>(record.players.size())});
    for (Standing& seat : table_.seats) seat.score = 0;  // A record's totals have no handicap.
    for (int seat = 0; seat < table_.seats.size(); ++seat) {
      crossword::evolve(
          rules, table_,
          event::Dealt{.seat = static_cast<Seat>(seat), .drawn = refill(rules.rack_size)});
    }
  }

  Replay run(const Audit& audit) && {
    std::vector<int> surplus(record_.players.size());  // Of the totals written over the true ones.
    bool has_ending = false;
    for (std::size_t number = 0; number < record_.turns.size(); ++number) {
      const Turn& turn = record_.turns[number];
      const auto seat = static_cast<Seat>(
          std::ranges::find(record_.players, turn.nick, &Player::nick) - record_.players.begin());
      if (turn.kind == Kind::kWithdrawal) {
        withdraw();
      } else if (turn.kind <= Kind::kPass) {
        decide(number, seat, audit.turns[number].score);
      } else if (const Player* challenger = challenger_who_paid(record_, turn)) {
        const auto other = static_cast<Seat>(challenger - record_.players.data());
        for (const Seat each : {seat, other}) surplus[index(each)] += turn.score;
        table_[other].score -= turn.score;
      }
      has_ending |= turn.kind == Kind::kOutBonus || turn.kind == Kind::kRackPenalty;
      table_[seat].score = audit.turns[number].recorded_total - surplus[index(seat)];
    }
    const std::size_t mover = index(table_.to_move);
    Replay replay{
        .decisions = std::move(decisions_),
        .warnings = audit.warnings,
        .next = facing(record_.turns.size(),
                       mover < record_.last_racks.size() ? record_.last_racks[mover] : ""),
        .is_over = has_ending || crossword::reason_to_end(rules_, table_, Move()).has_value()};
    for (const Standing& standing : table_.seats) replay.totals.push_back(standing.score);
    return replay;
  }

 private:
  void set_up(const Position& start) {
    table_ = movers_view(rules_, start).table;
    first_rack_ = start.racks[0];
    const Clues clues =
        lexicon_ == nullptr
            ? Clues()
            : clues_in_cgp(record_.start, rules_, *lexicon_, start.board).value_or(Clues());
    clues_.note_move(Seat{1}, clues.last);
    for (const Rack& shown : {start.racks[1], clues.shown}) clues_.note_shown(Seat{1}, shown);
  }

  [[nodiscard]] Concealed refill(int wanted) const {
    return {.count = std::clamp(table_.bag_size, 0, wanted)};
  }

  void apply(const crossword::Event& event) {
    crossword::evolve(rules_, table_, event);
    clues_.observe(rules_, event);
  }

  void withdraw() {
    Decision& last = decisions_.back();
    last.withdrawn = true;
    table_ = last.view.table;
    clues_ = earlier_clues_;
    apply(event::Offered{.seat = table_.to_move, .review = {.play = last_play_}});
    apply(event::Withdrawn{.seat = table_.to_move, .turn_lost = true});
  }

  [[nodiscard]] Decision facing(std::size_t number, std::string_view rack) const {
    const Seat seat = table_.to_move;
    Decision decision{
        .turn = number,
        .view = {.table = table_,
                 .seat = seat,
                 .rack = rules_.alphabet().read_rack(rack, spelling_).value_or(Rack())},
        .clues = clues_.for_mover(table_)};
    View& view = decision.view;
    if (number == 0 && view.rack.empty()) view.rack = first_rack_;
    const TileCounts unseen = view.unseen(rules_.tiles);
    decision.rack_is_known = !view.rack.empty() && view.rack.size() == view.table[seat].rack_size &&
                             view.rack.size() <= rules_.rack_size;
    for (const Letter tile : rules_.tiles.faces()) decision.rack_is_known &= unseen[tile] >= 0;
    for (const Standing& standing : view.table.seats)
      decision.rack_is_known &= standing.rack_size > 0;
    return decision;
  }

  void decide(std::size_t number, Seat seat, int score) {
    const Turn& turn = record_.turns[number];
    table_.to_move = seat;
    earlier_clues_ = clues_;
    Decision& decision = decisions_.emplace_back(facing(number, turn.rack));
    decision.score = score;
    decision.rack_is_known &= decision.view.rack.contains(make_move(turn, decision));
  }

  // Returns the tiles that it takes from the rack.
  Rack make_move(const Turn& turn, Decision& decision) {
    const Seat seat = table_.to_move;
    if (turn.kind == Kind::kPlay) {
      const Placement written{
          .at = turn.at, .tiles = parse_word(turn.tiles, rules_.alphabet(), spelling_).value()};
      const Play play = lay_out(rules_.layout, table_.board, written).value();
      decision.move = play.word;
      if (lexicon_ != nullptr)
        decision.unknown_words = unknown_words(*lexicon_, score_play(rules_, table_.board, play));
      last_play_ = play;
      apply(event::Played{.seat = seat,
                          .play = play,
                          .score = decision.score,
                          .drawn = refill(std::popcount(play.fresh))});
      return play.tiles_used();
    }
    if (turn.kind == Kind::kPass) {
      apply(event::Passed{.seat = seat});
      decision.move = Pass{};
      decision.forced = is_forced(turn);
      return {};
    }
    const Rack tiles = rules_.alphabet().read_rack(turn.tiles, spelling_).value_or(Rack());
    decision.exchanged = tiles.empty() ? text::to_int(turn.tiles).value_or(0) : tiles.size();
    if (!tiles.empty()) decision.move = Exchange{tiles};
    apply(event::Exchanged{.seat = seat, .returned = {.count = decision.exchanged}});
    return tiles;
  }

  const Record& record_;
  const Rules& rules_;
  const Lexicon* lexicon_;
  Spelling spelling_;
  PublicState table_;
  std::vector<Decision> decisions_;
  Rack first_rack_;
  Play last_play_;
  ClueKeeper clues_;
  ClueKeeper earlier_clues_;  // Before the last decision.
};

}  // namespace

Result<> check_length(const Record& record) {
  constexpr std::size_t kMostTurns = 500;
  if (record.turns.size() <= kMostTurns) return {};
  return fail("too-large", "a game of over {} turns is too long to go through", kMostTurns);
}

Result<Variant> variant_of(const Record& record) {
  Variant variant = record.start.empty() ? record.variant : WH_TRY(cgp_variant(record.start));
  if (!record.lexicon.empty()) variant.lexicon = record.lexicon;
  return variant;
}

Result<Replay> decisions_of(const Record& record, const Rules& rules, const Lexicon& lexicon) {
  return decisions_of(record, rules, &lexicon);
}

Result<Replay> decisions_of(const Record& record, const Rules& rules, const Lexicon* lexicon) {
  if (record.players.empty() || record.players.size() > kMaxCrosswordPlayers)
    return fail("bad-gcg", "a game needs 1 to {} players", kMaxCrosswordPlayers);
  WH_TRY(check_length(record));
  const Audit audited = WH_TRY(audit(record, rules, nullptr));
  return Replayer(record, rules, lexicon, audited.spelling).run(audited);
}

Result<const Decision*> Replay::at_line(int line) const {
  const int lines = static_cast<int>(next.turn);
  if (line == lines + 1) return &next;
  if (line < 1 || line > lines) {
    return fail("no-such-turn", "the record has turns 1 to {}, and {} is the position after them",
                lines, lines + 1);
  }
  const auto found =
      std::ranges::lower_bound(decisions, static_cast<std::size_t>(line - 1), {}, &Decision::turn);
  return found == decisions.end() ? &next : &*found;
}

Result<Position> position_of(const Decision& decision) {
  const PublicState& table = decision.view.table;
  if (table.seats.size() > 2)
    return fail("bad-position", "CGP holds two players, and this game has {}", table.seats.size());
  const int own = table[table.to_move].score;
  return Position{.board = table.board,
                  .racks = {decision.view.rack, decision.clues.shown},
                  .scores = {own, own - lead_of(table, table.to_move)},
                  .scoreless_turns = table.scoreless_turns};
}

Result<std::string> cgp_of(const Decision& decision, const Rules& rules, std::string_view lexicon) {
  std::string line = to_cgp(WH_TRY(position_of(decision)), rules, lexicon);
  if (decision.view.table.turns_taken == 0 && !decision.clues.last.play) return line;
  return fmt::format("{} lm {};", line, write_last_move(decision.clues.last, rules.alphabet()));
}

}  // namespace wordhall::gcg
