#include "engine/movegen/leave_model.hpp"

#include <cmath>

#include "engine/base/corpus.hpp"
#include "engine/base/json.hpp"

namespace wordhall {
namespace {

// A leave is best when the draws to come should bring the rack to about three vowels in seven.
double balance_value(int vowels, int consonants) {
  const double excess = (vowels * 0.58) - (consonants * 0.42);
  const int size = vowels + consonants;
  return (0.25 * size * (size - 1) / 2) - (1.9 * std::max(0.0, (excess * excess) - 0.3));
}

}  // namespace

LeaveModel::LeaveModel(const TileSet& tiles) : vowels_(tiles.vowels()) {
  const double total = std::max(1, tiles.counts().total());
  for (const Letter tile : tiles.faces()) {
    // Common cheap tiles combine well, and rarer ones are worse to hold twice.
    const double share = 100 * tiles.counts()[tile] / total;
    const double first = std::min(share, 8.0) * 0.35 - std::min(tiles.points(tile), 8) * 0.4 - 0.8;
    const double repeat = share > 10 ? 3.5 : 5.5;
    for (int copy = 0; copy < kMaxRackSize; ++copy) {
      copies_[index(tile)][copy] =
          Equity::rounded(tile == kBlank ? 24.0 / (1 + copy) : first - (copy * repeat));
    }
  }
  if (vowels_.empty()) return;
  for (int vowels = 0; vowels <= kMaxRackSize; ++vowels) {
    for (int consonants = 0; consonants <= kMaxRackSize; ++consonants) {
      balance_[vowels][consonants] = Equity::rounded(balance_value(vowels, consonants));
    }
  }
}

LeaveModel LeaveModel::for_tiles(const TileSet& tiles) {
  LeaveModel model(tiles);
  const auto table = corpus::load("leaves", tiles.leaves());
  if (table && model.read(*table, tiles.alphabet())) return model;
  return LeaveModel(tiles);
}

Result<> LeaveModel::read(const Json& table, const Alphabet& alphabet) {
  for (const auto& [label, values] : table.at("tiles").items()) {
    const Letter tile = *WH_TRY(alphabet.read_rack(label)).begin();
    for (std::size_t copy = 0; copy < kMaxRackSize; ++copy) {
      copies_[index(tile)][copy] =
          Equity::rounded(values.at(std::min(copy, values.size() - 1)).get<double>());
    }
  }
  for (const auto& [labels, value] : table.at("pairs").items()) {
    const Rack pair = WH_TRY(alphabet.read_rack(labels));
    const Letter earlier = *pair.begin();
    const Letter later = *std::prev(pair.end());
    pairs_[index(later)][index(earlier)] = Equity::rounded(value.get<double>());
    paired_with_[index(later)].insert(earlier);
  }
  return {};
}

void LeaveModel::evaluate(std::span<const SubsetStep> steps, std::span<Equity> values) const {
  struct Sum {
    LetterSet held;
    Equity value;
    std::uint8_t vowels = 0;
    std::uint8_t consonants = 0;
  };
  std::array<Sum, kMaxSubsets> sums;
  values[0] = {};
  for (std::size_t i = 1; i < steps.size(); ++i) {
    const Letter tile = steps[i].added;
    Sum sum = sums[steps[i].parent];
    sum.value += copies_[index(tile)][steps[i].earlier_copies];
    if (steps[i].earlier_copies == 0) {
      for (const Letter other : sum.held& paired_with_[index(tile)]) {
        sum.value += pairs_[index(tile)][index(other)];
      }
    }
    sum.held.insert(tile);
    if (tile != kBlank) ++(vowels_.contains(tile) ? sum.vowels : sum.consonants);
    sums[i] = sum;
    values[i] = sum.value + balance_[sum.vowels][sum.consonants];
  }
}

}  // namespace wordhall
