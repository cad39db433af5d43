#include <set>

#include "bots/search/draws.hpp"
#include "engine/crossword/fitting.hpp"
#include "engine/net/encoder.hpp"
#include "engine/net/value_net.hpp"
#include "properties/random_game.hpp"
#include "support/thinking.hpp"

namespace wordhall::test {
namespace {

// The net in floating point, read from its file as docs/formats.md describes it.
class PlainNet {
 public:
  using Numbers = std::vector<double>;

  explicit PlainNet(std::string_view file) : file_(file) {}

  Numbers outputs(const net::Inputs& inputs) {
    const auto header = view_as<std::uint32_t>(file_.substr(0, 64));
    const auto widths = header.subspan(6, 6);
    const std::size_t kinds = 2UL * header[3];
    Numbers pooled(widths[1] + widths[2]);
    for (const net::Contact& contact : inputs.contacts) {
      at_ = 64;
      Numbers values(contact.inputs.begin(), contact.inputs.end());
      for (double& value : values) value /= 128;
      values =
          rectified(layer(rectified(layer(values, widths[0], kinds, contact.kind)), widths[1]));
      for (std::size_t i = 0; i < values.size(); ++i) pooled[i] += values[i] / 16;
      for (std::size_t i = widths[1]; const double rate : layer(values, widths[2]))
        pooled[i++] += std::exp2(std::min(rate, 0.0));
    }
    pooled = rectified(pooled);
    for (const net::Activation input : inputs.whole) pooled.push_back(input / 1024.0);
    return layer(rectified(layer(rectified(layer(pooled, widths[3])), widths[4])), widths[5]);
  }

 private:
  static Numbers rectified(Numbers values) {
    for (double& value : values) value = std::clamp(value, 0.0, 8.0);
    return values;
  }

  Numbers layer(const Numbers& from, std::size_t width, std::size_t sets = 1, std::size_t set = 0) {
    const auto weights = view_as<std::int16_t>(file_.substr(at_));
    const auto biases = view_as<std::int32_t>(file_.substr(at_ += 2 * from.size() * width));
    at_ += 4 * sets * width;
    Numbers sums(width);
    for (std::size_t to = 0; to < width; ++to) {
      sums[to] = biases[(set * width) + to] / 4096.0 / 1024;
      for (std::size_t i = 0; i < from.size(); ++i)
        sums[to] += from[i] * weights[(((i / 2 * width) + to) * 2) + (i % 2)] / 4096;
    }
    return sums;
  }

  std::string_view file_;
  std::size_t at_ = 0;
};

// Calls `visit` with each view and best move of a game between static players, until the bag is
// empty.
void for_each_turn(std::uint64_t seed,
                   const std::function<void(const View&, const Candidate&)>& visit) {
  StaticEvaluator evaluator(classic(), default_lexicon(), *default_values().leaves);
  for (Playout game(classic(), QuickRandom(seed, 0)); game.table().bag_size > 0;) {
    const Candidate best = evaluator.best(game.view());
    visit(game.view(), best);
    game.play(best.move, best.score);
  }
}

using LanePlaces = std::set<std::pair<int, std::uint32_t>>;

LanePlaces bingo_lanes_of(MoveGenerator& generator, const View& view) {
  LanePlaces filled;
  for (const Candidate& move : generator.top(view, NoLeaves(), 400)) {
    const auto* word = std::get_if<Placement>(&move.move);
    if (word == nullptr || word->tiles.size() > 8 ||
        !leave_after(view.table.board, view.rack, move.move).empty())
      continue;
    const auto [row, column] = word->at.square;
    const bool across = word->at.direction == Direction::kAcross;
    filled.emplace(across ? row : 15 + column, ((1U << word->tiles.size()) - 1)
                                                   << (across ? column : row));
  }
  return filled;
}

}  // namespace

TEST_CASE("a layer gives the same sums with any instructions, even if they overflow",
          "[property]") {
  CHECK(rc::check([] {
    QuickRandom random(*rc::gen::arbitrary<std::uint64_t>(), 0);
    const auto any = [&] { return static_cast<std::int16_t>(random.below(1 << 16) - (1 << 15)); };
    const int inputs = 2 * *rc::gen::inRange(1, 40);
    const int outputs = 8 * *rc::gen::inRange(1, 16);
    std::vector<std::int16_t> weights(static_cast<std::size_t>(inputs) * outputs);
    std::vector<net::Activation> from(inputs);
    std::vector<net::Sum> biases(2UL * outputs);
    std::ranges::generate(weights, any);
    std::ranges::generate(from, any);
    std::ranges::generate(biases, any);
    const net::Layer layer{
        .weights = weights, .biases = biases, .inputs = inputs, .outputs = outputs};
    std::vector<net::Sum> best(outputs);
    std::vector<net::Sum> portable(outputs);
    layer.apply(from.data(), best.data(), Instructions::kBest, 1);
    layer.apply(from.data(), portable.data(), Instructions::kPortable, 1);
    RC_ASSERT(best == portable);
  }));
}

TEST_CASE("the net in whole numbers agrees with its portable twin, and with floating point",
          "[property]") {
  const ValueNet& value_net = *default_values().net;
  net::Encoder encoder(classic(), default_lexicon(), *default_values().leaves);
  double worst_miss = 0;
  for_each_turn(GENERATE(1, 2), [&](const View& view, const Candidate& move) {
    encoder.look_at(view, net::OtherMove{.kept = 3, .score = 30});
    const net::Inputs& inputs = encoder.after(move);
    const ValueNet::Forecast forecast = value_net.forecast(inputs);
    CHECK((forecast == value_net.forecast(inputs, Instructions::kPortable)));
    if (inputs.contacts.empty()) return;
    const double plain_gain = inputs.gain + (32 * PlainNet(value_net.file()).outputs(inputs)[0]);
    worst_miss = std::max(worst_miss, std::abs(forecast.gain - plain_gain));
  });
  CHECK(worst_miss < 0.5);
}

TEST_CASE("the net's inputs do not depend on the boards and moves seen before", "[property]") {
  CHECK(rc::check([] {
    const Script script = *scripts();
    const Setting& setting = settings()[script.setting];
    RC_PRE(setting.rules.rack_size >= kMinWordLength);
    const NoLeaves leaves;
    MoveGenerator generator(setting.rules, setting.lexicon);
    net::Encoder used(setting.rules, setting.lexicon, leaves);
    for (const GameState& state : play_script(script)) {
      if (state.table.ending || state.table.bag_size == 0) break;
      const View view = state.view(state.table.to_move);
      const std::vector<Candidate> moves = generator.top(view, leaves, 2);
      used.look_at(view, {});
      used.after(moves.front());
      net::Encoder fresh(setting.rules, setting.lexicon, leaves);
      fresh.look_at(view, {});
      const net::Inputs& inputs = used.after(moves.back());
      const net::Inputs& expected = fresh.after(moves.back());
      RC_ASSERT(inputs.whole == expected.whole);
      RC_ASSERT(bytes_of(inputs.contacts) == bytes_of(expected.contacts));
    }
  }));
}

TEST_CASE("the bingo lanes of a known rack are those that the generator fills, and few more",
          "[property]") {
  MoveGenerator generator(classic(), default_lexicon());
  HookBoard board(classic(), default_lexicon());
  std::size_t real = 0;
  std::size_t credited = 0;
  for (int seed = 0; seed < 12; ++seed) {
    for_each_turn(seed, [&](const View& view, const Candidate& /*best*/) {
      if (view.table.board.empty() || view.rack.count(kBlank) > 1) return;
      const LanePlaces filled = bingo_lanes_of(generator, view);
      const net::BingoOdds odds(classic(), default_lexicon(), view.rack, Pile());
      board.show(view.table.board, classic().alphabet().letters());
      LanePlaces found;
      for (int number = 0; const HookLine& line : board.lines()) {
        net::BingoOdds::Lanes lanes;
        odds.find_lanes(line, lanes);
        for (const auto& lane : lanes) found.emplace(number, lane.squares);
        ++number;
      }
      CHECK(std::ranges::includes(found, filled));
      real += filled.size();
      credited += found.size();
    });
  }
  CHECK(real > 100);
  CHECK(credited < real * 5 / 4);
}

TEST_CASE("the draws of a small bag have the shares that dealing every order gives", "[property]") {
  const int bag = GENERATE(1, 2, 3, 4);
  const int drawn = GENERATE_COPY(range(1, bag + 1));
  const Rules rules = tiny_rules("ATAAQQES");
  const View view{.table = {.bag_size = bag}, .seat = Seat{0}, .rack = rack_of("AT")};
  const auto parts_of = [&](const Pile& pile) {
    return std::pair(pile.front(drawn), pile.front(bag));
  };

  Pile pile = Pile::of(rules.tiles, view.unseen(rules.tiles));
  std::map<std::pair<Rack, Rack>, int> dealt;
  int orders = 0;
  for (bool more = true; more; ++orders) {
    ++dealt[parts_of(pile)];
    more = std::ranges::next_permutation(std::span(pile.tiles).first(pile.size)).found;
  }
  const std::vector<Draw> draws = possible_draws(rules, view, {}, {}, drawn);
  CHECK(draws.size() == dealt.size());
  for (const Draw& draw : draws)
    CHECK(std::abs((draw.share * orders) - dealt[parts_of(draw.unseen)]) < 1e-9);
}

}  // namespace wordhall::test
