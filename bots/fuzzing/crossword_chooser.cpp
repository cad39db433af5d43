#include "bots/evaluation/static_evaluator.hpp"
#include "bots/fuzzing/brute_force.hpp"
#include "bots/fuzzing/chooser.hpp"
#include "engine/base/overloaded.hpp"
#include "engine/formats/notation.hpp"

namespace wordhall::fuzzing {
namespace {

class CrosswordChooser final : public Chooser {
 public:
  CrosswordChooser(const Subject& subject, int seed)
      : Chooser(subject, seed),
        evaluator_(subject.rules, subject.lexicon, *subject.knowledge.values.leaves) {}

 private:
  static const View& view_of(const Turn& turn) {
    return turn.now.view<protocol::CrosswordView>(turn.seat).view();
  }

  [[nodiscard]] Action make(const Move& chosen, Legality legality = Legality::kLegal) const {
    const Kind kind = match(
        chosen, [](const Placement&) { return Kind::kPlay; },
        [](const Exchange&) { return Kind::kExchange; }, [](Pass) { return Kind::kPass; });
    return move(kind, to_string(chosen, rules().alphabet()), legality);
  }

  // Score plus leave. Such players could swap tiles for ever in search of a better rack, so after
  // a turn without a play they take any play there is, or else swap all that they may.
  Action best(const Turn& turn) override {
    const View& view = view_of(turn);
    const Move favourite = evaluator_.best(view).move;
    if (!std::holds_alternative<Exchange>(favourite) || view.table.scoreless_turns == 0)
      return make(favourite);
    const Move highest = evaluator_.top_scoring(view, 1).front().move;
    if (std::holds_alternative<Placement>(highest)) return make(highest);
    Rack tiles = view.rack;
    while (tiles.size() > rules().most_exchangeable(view.table.bag_size))
      tiles = tiles.without(some_of(tiles, 1));
    return make(Exchange{tiles});
  }

  Action legal(const Turn& turn) override {
    const int count = turn.random.below(4) == 0 ? 64 : 8;
    return make(any_of(evaluator_.top_scoring(view_of(turn), count), turn.random).move);
  }

  Action wild(const Turn& turn) override { return make(jumble(turn), Legality::kUnknown); }

  // Some of the rack in any order, mostly where it could lie, so that phonies come up for review.
  [[nodiscard]] Placement jumble(const Turn& turn) const {
    QuickRandom& random = turn.random;
    const bool careful = random.below(4) > 0;
    Placement word{.at = {.direction = static_cast<Direction>(random.below(2)),
                          .square = square_near_tiles(turn)}};
    if (!careful)
      word.at.square = {random.below(rules().layout.rows()),
                        random.below(rules().layout.columns())};
    const Rack& rack = view_of(turn).rack;
    Word tiles(rack.begin(), rack.end());
    for (int left = 1 + random.below(rack.size()); left > 0 && !tiles.empty(); --left) {
      const auto next_is_taken = [&] {
        return !turn.now.board()[word.at + word.tiles.size()].empty();
      };
      while (!word.tiles.full() && (careful ? next_is_taken() : random.below(5) == 0))
        word.tiles.push_back(Tile());
      if (word.tiles.full()) break;
      const auto tile = tiles.begin() + random.below(static_cast<int>(tiles.size()));
      word.tiles.push_back(*tile == kBlank ? Tile::blank_as(any_letter(random)) : Tile(*tile));
      tiles.erase(tile);
    }
    return word;
  }

  // The best play, spoiled in one way.
  Action illegal(const Turn& turn) override {
    const View& view = view_of(turn);
    const Move highest = evaluator_.top_scoring(view, 1).front().move;
    const auto* play = std::get_if<Placement>(&highest);
    if (play == nullptr || turn.random.below(5) == 0) {
      Rack too_many = view.rack;
      too_many.add(any_letter(turn.random));
      return make(Exchange{too_many}, Legality::kIllegal);
    }
    Placement word = *play;
    const int position = turn.random.below(word.tiles.size());
    const Tile there = view.table.board[word.at + position];
    const Letter other = any_letter(turn.random);
    if (turn.random.below(4) == 0) {
      while (rules().layout.contains(word.at + (word.tiles.size() - 1)))
        word.at.square = word.at + 1;
    } else if (there.empty()) {
      // A tile that is not on the rack, or a gap.
      word.tiles[position] = view.rack.count(other) == 0 ? Tile(other) : Tile();
    } else if (other != there.letter()) {
      word.tiles[position] = Tile(other);
    } else {
      // Nothing new.
      word = {.at = {.direction = word.at.direction, .square = word.at + position}};
      word.tiles.push_back(there);
    }
    return make(word, Legality::kIllegal);
  }

  Action exchange(const Turn& turn) override {
    const View& view = view_of(turn);
    if (view.rack.empty()) return Chooser::exchange(turn);
    const Rack tiles = some_of(view.rack, 1 + turn.random.below((1 << view.rack.size()) - 1));
    const int needed = std::max(tiles.size(), rules().exchange_minimum);
    return make(Exchange{tiles}, legal_if(rules().exchanges && view.table.bag_size >= needed));
  }

  StaticEvaluator evaluator_;
};

}  // namespace

std::unique_ptr<Chooser> crossword_chooser(const Subject& subject, int seed) {
  return std::make_unique<CrosswordChooser>(subject, seed);
}

}  // namespace wordhall::fuzzing
