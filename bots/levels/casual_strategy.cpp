#include "bots/levels/casual_strategy.hpp"

#include "bots/evaluation/static_evaluator.hpp"
#include "engine/base/digest.hpp"
#include "engine/crossword/placement.hpp"
#include "engine/crossword/scoring.hpp"

namespace wordhall {
namespace {

struct Skill {
  Tier vocabulary;
  // The chance in a thousand of noticing a play, by the tiles that it takes.
  std::array<int, kLargestRack + 1> sight;
  int sight_per_cross_word;  // Per cent of that left by each further word that it forms.
  int sight_with_blank;      // Likewise.
  int care_for_leave;        // Per cent.
};

constexpr Skill kBeginner{.vocabulary = *vocabulary_of(Level::kBeginner),
                          .sight = {0, 300, 300, 250, 130, 50, 15, 5, 2},
                          .sight_per_cross_word = 25,
                          .sight_with_blank = 30,
                          .care_for_leave = 0};
constexpr Skill kEasy{.vocabulary = *vocabulary_of(Level::kEasy),
                      .sight = {0, 700, 650, 550, 400, 250, 130, 90, 50},
                      .sight_per_cross_word = 60,
                      .sight_with_blank = 50,
                      .care_for_leave = 40};

class Casual final : public Strategy {
 public:
  Casual(const Skill& skill, const Rules& rules, const Knowledge& knowledge)
      : skill_(skill),
        rules_(rules),
        familiarity_(knowledge.familiarity),
        evaluator_(rules, knowledge.lexicon, *knowledge.values.leaves) {}

  std::vector<Candidate> choose(const View& view, int count,
                                const Deadline& /*deadline*/) override {
    std::vector<Candidate> moves = evaluator_.all(view);
    for (Candidate& move : moves) {
      const Equity score = Equity::of_points(move.score);
      move.equity = score + Equity{(move.equity - score).millipoints / 100 * skill_.care_for_leave};
    }
    std::ranges::sort(moves, better_equity);

    // Someone who sees nothing at first looks harder, and only then gives up the turn.
    std::vector<Candidate> noticed;
    std::vector<Candidate> overlooked;
    for (const Candidate& move : moves) {
      if (std::ssize(noticed) == count) break;
      const auto* placement = std::get_if<Placement>(&move.move);
      const auto sight = placement != nullptr ? chance_of_seeing(view, *placement) : std::nullopt;
      if (sight) (luck(view, *placement) < *sight ? noticed : overlooked).push_back(move);
    }
    noticed.insert(noticed.end(), overlooked.rbegin(), overlooked.rend());
    if (noticed.empty()) noticed.push_back(way_out(view));
    noticed.resize(std::min<std::size_t>(noticed.size(), count));
    return noticed;
  }

 private:
  // Nothing if it forms a word that this player does not know.
  [[nodiscard]] std::optional<int> chance_of_seeing(const View& view,
                                                    const Placement& placement) const {
    if (!familiarity_.within(skill_.vocabulary, ScoredWord{.word = placement}.letters())) return {};
    const auto play = lay_out(rules_.layout, view.table.board, placement);
    if (!play) return {};
    const Rack used = play->tiles_used();
    int chance = skill_.sight[used.size()];
    if (used.count(kBlank) > 0) chance = chance * skill_.sight_with_blank / 100;
    const PlayScore formed = score_play(rules_, view.table.board, *play);
    for (int cross = 1; cross < formed.words.size(); ++cross) {
      if (!familiarity_.within(skill_.vocabulary, formed.words[cross].letters())) return {};
      chance = chance * skill_.sight_per_cross_word / 100;
    }
    return chance;
  }

  // Fixed by the position, so that a seed repeats a game.
  static int luck(const View& view, const Placement& placement) {
    const std::array<int, 4> occasion = {view.table.turns_taken,
                                         view.table[view.table.to_move].score,
                                         placement.at.square.row, placement.at.square.column};
    const std::span tiles(placement.tiles.begin(), placement.tiles.end());
    return static_cast<int>(checksum(bytes_of(tiles), checksum(bytes_of(occasion))) % 1000);
  }

  [[nodiscard]] Candidate way_out(const View& view) const {
    if (rules_.most_exchangeable(view.table.bag_size) < view.rack.size()) return {};
    return {.move = Exchange{view.rack}};
  }

  Skill skill_;
  const Rules& rules_;
  const Familiarity& familiarity_;
  StaticEvaluator evaluator_;
};

}  // namespace

std::unique_ptr<Strategy> make_casual_strategy(Level level, const Rules& rules,
                                               const Knowledge& knowledge) {
  return std::make_unique<Casual>(level == Level::kBeginner ? kBeginner : kEasy, rules, knowledge);
}

}  // namespace wordhall
