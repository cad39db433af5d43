#include "engine/formats/gcg_audit.hpp"

#include "engine/base/text.hpp"
#include "engine/crossword/placement.hpp"
#include "engine/crossword/scoring.hpp"
#include "engine/formats/cgp.hpp"
#include "engine/formats/notation.hpp"

namespace wordhall::gcg {
namespace {

class Auditor {
 public:
  Auditor(const Record& record, const Rules& rules, const Lexicon* lexicon, Spelling spelling)
      : record_(record), rules_(rules), lexicon_(lexicon), drift_(record.players.size()) {
    audit_.totals.resize(record.players.size());
    audit_.spelling = spelling;
  }

  Result<Audit> run() && {
    if (!record_.start.empty()) WH_TRY(located("#cgp", set_up()));
    for (const Turn& turn : record_.turns) {
      line_ = turn.line;
      const int score = WH_TRY(located(fmt::format("line {}", line_), rescore(turn)));
      book(turn, score);
    }
    for (const Turn& turn : record_.turns) {
      const Player* challenger = challenger_who_paid(record_, turn);
      if (challenger == nullptr) continue;
      audit_.totals[player_of(turn)] -= turn.score;
      audit_.totals[challenger - record_.players.data()] -= turn.score;
    }
    return std::move(audit_);
  }

 private:
  struct LastPlay {
    std::string_view nick;
    Play play;
    int score = 0;
  };

  [[nodiscard]] std::size_t player_of(const Turn& turn) const {
    return std::ranges::find(record_.players, turn.nick, &Player::nick) - record_.players.begin();
  }

  Result<> set_up() {
    if (record_.players.size() != 2) return fail("", "a position is for two players");
    const Position start = WH_TRY(parse_cgp(record_.start, rules_));
    audit_.board = start.board;
    audit_.totals.assign(start.scores.begin(), start.scores.end());
    return {};
  }

  void warn(std::string_view message) {
    audit_.warnings.push_back(fmt::format("line {}: {}", line_, message));
  }
  void warn(const Refusal& why) { warn(describe(why, rules_.alphabet()).message); }

  Result<int> rescore(const Turn& turn) {
    const auto before = std::exchange(last_play_, std::nullopt);
    switch (turn.kind) {
      case Kind::kPlay: return play(turn);
      case Kind::kWithdrawal:
        if (!before || before->nick != turn.nick) {
          return fail("", "a withdrawal (--) must come straight after that player's play");
        }
        audit_.board.lift(before->play);
        return -before->score;
      case Kind::kOutBonus:
      case Kind::kRackPenalty: check_rack_value(turn); break;
      case Kind::kChallengeBonus:
      case Kind::kTimePenalty: last_play_ = before; break;
      case Kind::kExchange:
      case Kind::kPass: break;
    }
    return turn.score;
  }

  Result<int> play(const Turn& turn) {
    const Placement placement{
        .at = turn.at, .tiles = WH_TRY(parse_word(turn.tiles, rules_.alphabet(), audit_.spelling))};
    const auto play = lay_out(rules_.layout, audit_.board, placement);
    if (!play) {
      return fail("", "{} cannot be played: {}", text::quote(action_of(turn)),
                  describe(play.error(), rules_.alphabet()).message);
    }
    if (const auto contact = check_contact(rules_.layout, audit_.board, *play); !contact) {
      warn(contact.error());
    }
    check_rack(turn, play->tiles_used());
    const PlayScore score = score_play(rules_, audit_.board, *play);
    if (lexicon_ != nullptr) {
      auto unknown = unknown_words(*lexicon_, score);
      if (!unknown.empty()) warn(refusal::UnknownWords{std::move(unknown)});
    }
    audit_.board.place(*play);
    check_supply(play->tiles_used());
    last_play_ = {.nick = turn.nick, .play = *play, .score = score.total};
    return score.total;
  }

  void check_rack(const Turn& turn, const Rack& used) {
    const auto rack = rules_.alphabet().read_rack(turn.rack, audit_.spelling);
    if (!rack) {
      warn(rack.error().message);
    } else if (rack->size() > rules_.rack_size) {
      warn(fmt::format("the rack {} has {} tiles", rules_.alphabet().write(*rack), rack->size()));
    } else if (!rack->empty() && !rack->contains(used)) {
      warn(refusal::NotOnRack{.missing = used.without(*rack), .rack = *rack});
    }
  }

  void check_supply(const Rack& used) {
    const TileCounts left = audit_.board.rest_of(rules_.tiles.counts());
    for (const Letter tile : rules_.tiles.faces()) {
      if (left[tile] >= 0 || used.count(tile) == 0) continue;
      warn(fmt::format("the board now has more of {} than the {} in the set",
                       rules_.alphabet().label(tile), rules_.tiles.counts()[tile]));
    }
  }

  // Clubs count a rack once or twice, so either is right.
  void check_rack_value(const Turn& turn) {
    const auto tiles = rules_.alphabet().read_rack(turn.tiles, audit_.spelling);
    if (!tiles) {
      warn(tiles.error().message);
      return;
    }
    const int value = rules_.tiles.points(*tiles);
    if (std::abs(turn.score) == value || std::abs(turn.score) == 2 * value) return;
    warn(fmt::format("{} recorded for {}, whose face value is {}", turn.score,
                     rules_.alphabet().write(*tiles), value));
  }

  // A slip carries on through the running totals, but is reported only where it was made.
  void book(const Turn& turn, int score) {
    const std::size_t player = player_of(turn);
    const int total = audit_.totals[player] += score;
    const int carried = drift_[player];
    // One webcast tool writes +0 for a withdrawal, and only restores the total.
    const bool wrong_score =
        turn.score != score && (turn.kind != Kind::kWithdrawal || turn.score != 0);
    const int drift = turn.total ? *turn.total - total : carried + turn.score - score;
    const bool wrong_total = !wrong_score && drift != carried && drift != 0 && turn.total;
    if (wrong_score) warn(fmt::format("score recorded {}, computed {}", turn.score, score));
    if (wrong_total) warn(fmt::format("total recorded {}, computed {}", total + drift, total));
    drift_[player] = drift;
    audit_.turns.push_back({.score = score,
                            .total = total,
                            .miscounted = wrong_score || wrong_total,
                            .recorded_total = total + drift});
  }

  const Record& record_;
  const Rules& rules_;
  const Lexicon* lexicon_;
  Audit audit_;
  std::vector<int> drift_;  // Each player's recorded total less the computed one.
  std::optional<LastPlay> last_play_;
  int line_ = 0;
};

}  // namespace

Result<Audit> audit(const Record& record, const Rules& rules, const Lexicon* lexicon) {
  Result<Audit> exact = coded("bad-gcg", Auditor(record, rules, lexicon, Spelling::kExact).run());
  const auto faults = [](const Result<Audit>& audit) {
    return audit ? audit->warnings.size() : SIZE_MAX;
  };
  const auto has_bracket = [](const Turn& turn) {
    return (turn.rack + turn.tiles).find('[') != std::string::npos;
  };
  if (faults(exact) == 0 || std::ranges::any_of(record.turns, has_bracket)) return exact;
  // A record with no brackets may mean one tile by CH. If so, its racks and sums show it.
  const Result<Audit> loose = Auditor(record, rules, lexicon, Spelling::kLoose).run();
  return faults(loose) < faults(exact) ? loose : exact;
}

}  // namespace wordhall::gcg
