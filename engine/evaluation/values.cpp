#include "engine/evaluation/values.hpp"

#include "engine/base/corpus.hpp"
#include "engine/base/json.hpp"
#include "engine/evaluation/fitted_leaves.hpp"
#include "engine/evaluation/guessed_leaves.hpp"
#include "engine/formats/klv.hpp"
#include "engine/net/value_net.hpp"

namespace wordhall {
namespace {

class ScaledLeaves final : public Leaves {
 public:
  ScaledLeaves(std::shared_ptr<const Leaves> leaves, int percent)
      : leaves_(std::move(leaves)), percent_(percent) {}

  void evaluate(std::span<const SubsetStep> steps, std::span<Equity> values) const override {
    leaves_->evaluate(steps, values);
    // Poor tiles hinder all plays, not only bingos, so they keep more of their weight.
    for (Equity& value : values)
      value.millipoints =
          value.millipoints * (value > Equity() ? percent_ : (percent_ + 100) / 2) / 100;
  }

 private:
  std::shared_ptr<const Leaves> leaves_;
  int percent_;
};

struct Trained {
  std::string_view name;
  Json json;
};

Trained nearest_to(const Lexicon& lexicon) {
  const std::vector<std::string> words = two_letter_words(lexicon);
  Trained nearest;
  std::size_t fewest = SIZE_MAX;
  for (const std::string_view name : corpus::names("values")) {
    Json json = corpus::load("values", name).value();
    std::vector<std::string> differences;
    std::ranges::set_symmetric_difference(
        words, json.at("two_letter_words").get<std::vector<std::string>>(),
        std::back_inserter(differences));
    if (differences.size() >= fewest) continue;
    fewest = differences.size();
    nearest = {.name = name, .json = std::move(json)};
  }
  return nearest;
}

std::shared_ptr<const Leaves> fitted_or_guessed(const TileSet& tiles) {
  const auto fitted =
      corpus::load("leaves", tiles.leaves().empty() ? tiles.name() : tiles.leaves())
          .and_then([&](const Json& json) { return FittedLeaves::from_json(json, tiles); });
  if (fitted) return std::make_shared<const FittedLeaves>(*fitted);
  return std::make_shared<const GuessedLeaves>(tiles);
}

}  // namespace

Values Values::under(const Rules& rules) const {
  constexpr int kUsualBonus = 50;
  constexpr int kPercentWithNoBonus = 20;
  if (!is_builtin) return *this;
  Values suited = *this;
  if (rules.rack_size > kUsualRack) {
    suited.leaves = std::make_shared<const StretchedLeaves>(leaves, rules.tiles.counts(),
                                                            rules.tiles, kUsualRack - 1);
  }
  if (rules.bingo_bonus >= kUsualBonus) return suited;
  const int percent =
      kPercentWithNoBonus + ((100 - kPercentWithNoBonus) * rules.bingo_bonus / kUsualBonus);
  Values toned{.leaves = std::make_shared<const ScaledLeaves>(suited.leaves, percent),
               .model = model,
               .net = net};
  if (2 * rules.bingo_bonus >= kUsualBonus) return toned;
  // Most of what the model has learned of the board is about bingos.
  toned.model = PositionModel::untrained();
  toned.model.wins = model.wins;
  return toned;
}

const ValueNet* Values::net_for(const Rules& rules) const {
  return net && net->fits(rules) ? net.get() : nullptr;
}

std::vector<std::string> two_letter_words(const Lexicon& lexicon) {
  std::vector<std::string> words;
  for (const Letter first : lexicon.alphabet().letters()) {
    for (const Letter second : lexicon.alphabet().letters()) {
      const std::array word = {first, second};
      if (lexicon.contains(word)) words.push_back(lexicon.alphabet().spell(word));
    }
  }
  std::ranges::sort(words);
  return words;
}

PositionModel builtin_model(const Lexicon& lexicon) {
  return PositionModel::from_json(nearest_to(lexicon).json).value();
}

Values builtin_values(const TileSet& tiles, const Lexicon& lexicon,
                      const std::function<Blob(const Blob&)>& place) {
  const Trained trained = nearest_to(lexicon);
  Values values{.model = PositionModel::from_json(trained.json).value(), .is_builtin = true};
  const TileSet usual = TileSet::builtin(trained.json.at("tiles").get<std::string>()).value();
  if (tiles.leaves() != usual.name() || !tiles.alphabet().same_letters(usual.alphabet())) {
    values.leaves = fitted_or_guessed(tiles);
    return values;
  }
  values.net = std::make_shared<const ValueNet>(
      ValueNet::open(Blob({}, corpus::value_net(trained.name))).value());
  const Blob file = place(Blob({}, corpus::leave_table(trained.name)));
  values.leaves = std::make_shared<const KlvLeaves>(KlvLeaves::open(file, usual).value());
  if (tiles.counts() != usual.counts())
    values.leaves = std::make_shared<const StretchedLeaves>(values.leaves, usual.counts(), tiles);
  return values;
}

}  // namespace wordhall
