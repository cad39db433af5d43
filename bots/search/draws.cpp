#include "bots/search/draws.hpp"

#include <map>

namespace wordhall {

std::vector<Draw> possible_draws(const Rules& rules, const View& view, const Rack& shown,
                                 const RackGuess& guess, int drawn) {
  TileCounts counts = view.unseen(rules.tiles);
  counts.remove(shown);
  const Pile pile = Pile::of(rules.tiles, counts);
  const Rack hidden = pile.front(pile.size);
  std::map<std::pair<Rack, Rack>, double> weights;
  double total = 0;
  for_each_part(hidden, view.table.bag_size, [&](const Rack& bag) {
    const double weight = guess.likelihood_of(hidden.without(bag));
    for_each_part(bag, drawn, [&](const Rack& own) {
      weights[{own, bag.without(own)}] += weight;
      total += weight;
    });
  });

  std::vector<Draw> draws;
  QuickRandom random(0, 0);
  for (const auto& [parts, weight] : weights) {
    const auto& [own, rest] = parts;
    Draw& draw = draws.emplace_back(Draw{.share = weight / total});
    for (const Rack& part : {own, rest, hidden.without(own).without(rest), shown}) {
      for (const Letter tile : part) draw.unseen.tiles[draw.unseen.size++] = tile;
    }
    const auto others = std::span(draw.unseen.tiles).subspan(drawn, rest.size());
    for (int i = 1; i < rest.size(); ++i) std::swap(others[i], others[random.below(i + 1)]);
  }
  return draws;
}

}  // namespace wordhall
