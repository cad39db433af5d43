#include "engine/formats/gcg_retelling.hpp"

#include <algorithm>
#include <array>
#include <map>

#include <fmt/ranges.h>

#include "engine/base/text.hpp"
#include "engine/crossword/placement.hpp"
#include "engine/formats/gcg_audit.hpp"
#include "engine/formats/notation.hpp"

namespace wordhall::gcg {
namespace {

class Reteller {
 public:
  Reteller(const Record& record, const Rules& rules, const Audit& audit)
      : record_(record), rules_(rules), audit_(audit) {
    now_.bag = rules.tiles.counts().total() - (2 * kUsualRack);
  }

  std::vector<Turn> run() {
    for (; number_ < record_.turns.size(); ++number_)
      take(record_.turns[number_], audit_.turns[number_].score);
    finish();
    return std::move(turns_);
  }

  void explain(std::vector<std::string>& changes) const {
    for (const auto& [change, lines] : changed_lines_) {
      changes.push_back(fmt::format("{} (line{} {}).", change, lines.size() > 1 ? "s" : "",
                                    fmt::join(lines, ", ")));
    }
    if (!ending_change_.empty()) changes.push_back(ending_change_);
  }

 private:
  static constexpr int kMostScoreless = 6;
  static constexpr std::size_t kMostTurns = 196;  // Leaves room for the ending in MAGPIE's 200.

  struct Progress {
    Board board;
    int bag = 0;
    std::array<int, 2> held = {kUsualRack, kUsualRack};
    std::array<Rack, 2> kept;  // As far as it is known.
    int scoreless = 0;
  };

  void note_change(std::string_view change) {
    changed_lines_[change].push_back(record_.turns[number_].line);
  }
  [[nodiscard]] int player_of(const Turn& turn) const {
    return turn.nick == record_.players[0].nick ? 0 : 1;
  }
  [[nodiscard]] bool went_out() const { return now_.held[0] == 0 || now_.held[1] == 0; }
  [[nodiscard]] bool is_over() const { return went_out() || now_.scoreless >= kMostScoreless; }
  [[nodiscard]] std::string written(const Rack& rack) const {
    return rules_.alphabet().write(rack, Spelling::kExact);
  }
  [[nodiscard]] Rack read(std::string_view tiles) const {
    return rules_.alphabet().read_rack(tiles, audit_.spelling).value_or(Rack());
  }

  void take(const Turn& turn, int score) {
    const bool follows_play = !turns_.empty() && turns_.back().kind == Kind::kPlay;
    if (turn.kind == Kind::kOutBonus || turn.kind == Kind::kRackPenalty ||
        turn.kind == Kind::kTimePenalty) {
      ending_.push_back(turn);
    } else if (turn.kind == Kind::kWithdrawal && follows_play && !cut_short_) {
      now_ = before_play_;
      ++now_.scoreless;
      add(player_of(turn),
          {.kind = turn.kind, .rack = turns_.back().rack, .score = score, .note = turn.note});
    } else if (turn.kind == Kind::kChallengeBonus && !cut_short_) {
      add_bonus(turn, follows_play);
    } else if (cut_short_ || is_over() || turns_.size() >= kMostTurns) {
      cut_short_ = true;
      note_change(
          "Turns are left out that come after the end by tournament rules, or after the 196th");
    } else {
      if (to_move_ == 1 - player_of(turn)) {
        note_change("A pass is added where one player moved twice");
        move(to_move_, {}, 0);
      }
      if (!is_over()) move(player_of(turn), turn, score);
    }
  }

  void add_bonus(const Turn& turn, bool follows_play) {
    if (!follows_play) {
      note_change("A challenge bonus that follows no play is left out");
      return;
    }
    const int mover = player_of(turns_.back());
    if (turn.score < 0 || mover != player_of(turn))
      note_change("The cost of a failed challenge is now a bonus for the player whose word stood");
    const Rack rack = read(turn.rack);
    const bool keeps_rack = mover == player_of(turn) && is_possible(rack, now_.held[mover]);
    add(mover, {.kind = turn.kind,
                .rack = keeps_rack ? written(rack) : "",
                .score = std::abs(turn.score),
                .note = turn.note});
  }

  [[nodiscard]] bool is_possible(const Rack& rack, int held) const {
    TileCounts left = now_.board.rest_of(rules_.tiles.counts());
    left.remove(rack);
    return rack.size() <= held &&
           std::ranges::none_of(rack, [&](Letter tile) { return left[tile] < 0; });
  }

  // The recorded rack if it can be true, or else the tiles used. An empty rack is not allowed, and
  // nor is a partial one that would seem to go out, so those get one more tile.
  Rack rack_for(int player, const Rack& recorded, const Rack& used) {
    const bool can_be_true = recorded.contains(used) && is_possible(recorded, now_.held[player]);
    Rack rack = can_be_true ? recorded : used;
    TileCounts left = now_.board.rest_of(rules_.tiles.counts());
    left.remove(rack);
    const bool seems_out =
        rack == used && left.total() <= kUsualRack && rack.size() < now_.held[player];
    if (rack.empty() || seems_out) {
      left.remove(now_.kept[1 - player]);
      rack.add(stand_in(player, left));
    }
    if (rack != recorded)
      note_change(
          "A rack that was missing, partial or impossible now holds the tiles used, or a stand-in");
    return rack;
  }

  // A tile that the player is seen with later, or else the commonest.
  [[nodiscard]] Letter stand_in(int player, const TileCounts& left) const {
    for (const Turn& turn : std::span(record_.turns).subspan(number_ + 1)) {
      for (const Letter tile : player_of(turn) == player ? read(turn.rack) : Rack()) {
        if (left[tile] > 0) return tile;
      }
    }
    Letter commonest = kBlank;
    for (const Letter tile : rules_.tiles.faces())
      commonest = left[tile] > left[commonest] ? tile : commonest;
    return commonest;
  }

  void move(int player, Turn turn, int score) {
    to_move_ = 1 - player;
    if (turn.score != score) note_change("A score is corrected, with 50 for a bingo");
    turn.score = score;
    const Rack recorded = read(turn.rack);
    if (turn.kind == Kind::kPlay) {
      lay(player, turn, recorded);
    } else {
      Rack used = read(turn.tiles);
      const bool can_exchange =
          now_.bag >= kUsualRack && !used.empty() && is_possible(used, kUsualRack);
      if (turn.kind == Kind::kExchange && !can_exchange) {
        note_change("An exchange of unknown tiles, or from a bag of under 7, is now a pass");
        turn.kind = Kind::kPass;
        used = {};
      }
      const Rack rack = rack_for(player, recorded, used);
      turn.tiles = written(used);
      turn.rack = written(rack);
      now_.kept[player] = rack.without(used);
      ++now_.scoreless;
    }
    add(player, std::move(turn));
  }

  void lay(int player, Turn& turn, const Rack& recorded) {
    // The audit has found that it fits.
    const Placement placement{
        .at = turn.at, .tiles = parse_word(turn.tiles, rules_.alphabet(), audit_.spelling).value()};
    const Play play = lay_out(rules_.layout, now_.board, placement).value();
    const Rack used = play.tiles_used();
    const Rack rack = rack_for(player, recorded, used);
    turn.at = play.word.at;
    turn.tiles = dotted_word(play, rules_.alphabet());
    turn.rack = written(rack);
    now_.kept[player] = rack;
    before_play_ = now_;
    now_.board.place(play);
    const int drawn = std::min(now_.bag, used.size());
    now_.bag -= drawn;
    now_.held[player] += drawn - used.size();
    now_.kept[player] = rack.without(used);
    now_.scoreless = 0;
  }

  void add(int player, Turn turn) {
    turn.nick = record_.players[player].nick;
    turn.total = totals_[player] += turn.score;
    turns_.push_back(std::move(turn));
  }

  void finish() {
    const std::size_t first = turns_.size();
    if (went_out()) {
      score_going_out();
    } else if (is_over()) {
      for (const int player : {to_move_, 1 - to_move_}) score_own_rack(player);
    }
    for (const int player : {0, 1}) {
      int penalty = 0;
      for (const Turn& turn : ending_)
        penalty -=
            turn.kind == Kind::kTimePenalty && player_of(turn) == player ? std::abs(turn.score) : 0;
      if (penalty < 0 && is_over()) add(player, {.kind = Kind::kTimePenalty, .score = penalty});
    }
    for (const Turn& turn : ending_) {
      if (turn.note.empty() || turns_.empty()) continue;
      turns_.back().note += (turns_.back().note.empty() ? "" : "\n") + turn.note;
    }
    const auto gist = [](const Turn& turn) { return std::pair(turn.nick, turn.score); };
    if (std::ranges::is_permutation(std::span(turns_).subspan(first), ending_, {}, gist, gist))
      return;
    std::string_view change =
        "The last lines are left out, since by tournament rules the game was not over.";
    if (is_over()) change = "After six scoreless turns, each player loses their own rack.";
    if (went_out())
      change = "Going out earns twice the other rack, and the other player loses nothing.";
    ending_change_ = fmt::format("{} The scores are now {} {}, {} {}; they were {} and {}.", change,
                                 record_.players[0].nick, totals_[0], record_.players[1].nick,
                                 totals_[1], audit_.totals[0], audit_.totals[1]);
  }

  void score_going_out() {
    const TileCounts left = now_.board.rest_of(rules_.tiles.counts());
    Rack other;
    for (const Letter tile : rules_.tiles.faces()) {
      for (int copy = 0; copy < left[tile] && other.size() < kUsualRack; ++copy) other.add(tile);
    }
    add(now_.held[0] == 0 ? 0 : 1, {.kind = Kind::kOutBonus,
                                    .tiles = written(other),
                                    .score = 2 * rules_.tiles.points(other)});
  }

  void score_own_rack(int player) {
    const auto line = std::ranges::find_if(ending_, [&](const Turn& turn) {
      return turn.kind == Kind::kRackPenalty && player_of(turn) == player;
    });
    const Rack rack = line != ending_.end() && !cut_short_ ? read(line->tiles) : now_.kept[player];
    if (rack.empty()) return;
    add(player, {.kind = Kind::kRackPenalty,
                 .rack = written(rack),
                 .tiles = written(rack),
                 .score = -rules_.tiles.points(rack)});
  }

  const Record& record_;
  const Rules& rules_;
  const Audit& audit_;
  Progress now_;
  Progress before_play_;
  std::array<int, 2> totals_{};
  int to_move_ = -1;
  std::size_t number_ = 0;  // Of the turn in hand.
  bool cut_short_ = false;
  std::vector<Turn> turns_;
  std::vector<Turn> ending_;  // The record's own lines for racks and overtime.
  std::map<std::string_view, std::vector<int>> changed_lines_;
  std::string ending_change_;
};

}  // namespace

Result<> retell_by_tournament_rules(Record& record, const Rules& rules,
                                    std::vector<std::string>& changes) {
  Rules usual = rules;
  usual.bingo_bonus = 50;
  Audit audited = WH_TRY(audit(record, usual, nullptr));
  if (std::ranges::any_of(audited.turns, &AuditedTurn::miscounted))
    changes.emplace_back("The running totals are added up afresh.");
  audited.totals = WH_TRY(audit(record, rules, nullptr)).totals;
  Reteller reteller(record, usual, audited);
  std::vector<Turn> turns = reteller.run();
  reteller.explain(changes);
  record.turns = std::move(turns);
  return {};
}

}  // namespace wordhall::gcg
