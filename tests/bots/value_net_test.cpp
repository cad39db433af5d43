#include "engine/net/value_net.hpp"

#include "bots/evaluation/net_evaluator.hpp"
#include "bots/levels/strategy.hpp"
#include "bots/training/draw_luck.hpp"
#include "bots/training/net_samples.hpp"
#include "engine/base/corpus.hpp"
#include "engine/crossword/lead.hpp"
#include "engine/net/rack_odds.hpp"
#include "support/thinking.hpp"

namespace wordhall::test {

TEST_CASE("the built-in nets are whole and small, and fit the usual board, tiles and scoring",
          "[bots]") {
  const ValueNet net =
      must(ValueNet::open(Blob({}, corpus::value_net(GENERATE("scowl", "enable")))));
  CHECK(net.check_for_damage().has_value());
  CHECK(net.file().size() < 2'000'000);
  CHECK(net.fits(classic()));
  CHECK(net.fits(preset_with("tournament")));
  CHECK_FALSE(net.fits(preset_with("super")));
  CHECK_FALSE(net.fits(rules_with(R"({"bingo_bonus":35})")));
  CHECK_FALSE(net.fits(rules_with(R"({"rack_size":8})")));
  CHECK_FALSE(net.fits(rules_with(R"({"tiles":"french"})")));
}

TEST_CASE("a net that is cut short, altered or newer is refused with the reason", "[bots]") {
  const std::string file(default_values().net->file());
  const auto complaint = [](std::string bytes) {
    const auto checked =
        ValueNet::open(Blob(std::move(bytes))).and_then(&ValueNet::check_for_damage);
    return checked ? "" : checked.error().message;
  };
  const auto with_byte = [&](std::size_t place, char byte) {
    return std::string(file).replace(place, 1, 1, byte);
  };
  CHECK(complaint(file).empty());
  CHECK(complaint("AB,1.5\n") == Containing{"not a value net"});
  CHECK(complaint(file.substr(0, 5000)) == Containing{"damaged"});
  CHECK(complaint(file + "x") == Containing{"damaged"});
  CHECK(complaint(with_byte(5000, static_cast<char>(~file[5000]))) == Containing{"damaged"});
  CHECK(complaint(with_byte(27, 1)) == Containing{"damaged"});
  CHECK(complaint(with_byte(8, 2)) == Containing{"version 2"});
}

TEST_CASE("a rack's odds count the tiles kept, and the copies that could be drawn", "[bots]") {
  TileCounts unseen;
  unseen.add(rack_of("AAEQ"));
  const net::RackOdds odds(classic().tiles, unseen, rack_of("K"), 2);
  const auto fit = [&](std::string_view letters) {
    LetterSet allowed;
    for (const Letter letter : rack_of(letters)) allowed.insert(letter);
    return odds.fit(allowed);
  };
  CHECK(std::abs(fit("A").chance - (5.0 / 6)) < 1e-6);
  CHECK(fit("Z").chance == 0);
  CHECK(fit("KQ").chance == 1);
  CHECK(fit("KQ").points == 7.5);
}

TEST_CASE("the net's chances come true in games that it has not seen", "[bots]") {
  NetEvaluator evaluator(classic(), default_lexicon(), default_values());
  struct Bin {
    double count = 0;
    double forecast = 0;
    double won = 0;
  };
  std::array<Bin, 5> bins{};
  for (int number = 0; number < 1500; ++number) {
    Playout game(classic(), QuickRandom(77, number));
    std::vector<double> chances;
    while (!game.is_over()) {
      const Candidate move = evaluator.plain().best(game.view());
      if (game.table().bag_size > 0)
        chances.push_back(evaluator.prospect_of(game.view(), {}, move).chance);
      game.play(move.move, move.score);
    }
    for (int turn = 0; const double chance : chances) {
      Bin& bin = bins[std::min(static_cast<int>(chance * 5), 4)];
      ++bin.count;
      bin.forecast += chance;
      bin.won +=
          (std::clamp(lead_of(game.table(), static_cast<Seat>(turn++ % 2)), -1, 1) + 1) / 2.0;
    }
  }
  for (const Bin& bin : bins) {
    CHECK(bin.count > 3000);
    CHECK(std::abs(bin.forecast - bin.won) / bin.count < 0.035);
  }
}

TEST_CASE("the master has a mind of its own, but without a net plays as strong does", "[bots]") {
  const auto [changes, has_net] =
      GENERATE(table<std::string, bool>({{"{}", true}, {R"({"bingo_bonus":40})", false}}));
  const Rules rules = rules_with(changes);
  const Knowledge knowledge{.lexicon = default_lexicon(), .values = default_values().under(rules)};
  const auto master = make_strategy(Level::kMaster, rules, knowledge);
  const auto strong = make_strategy(Level::kStrong, rules, knowledge);
  int differences = 0;
  for (int number = 0; number < 3; ++number) {
    for (Playout game(rules, QuickRandom(5, number)); !game.is_over();) {
      const Candidate move = master->choose(game.view(), 1, no_time()).at(0);
      differences += move == strong->choose(game.view(), 1, no_time()).at(0) ? 0 : 1;
      game.play(move.move, move.score);
    }
  }
  CHECK((differences > 0) == has_net);
  CHECK(no_net_notice(knowledge.values, rules, 2).has_value() != has_net);
  CHECK(no_net_notice(knowledge.values, rules, 3).has_value());
}

TEST_CASE("the luck of a draw is nothing on average", "[bots]") {
  constexpr int kDraws = 2000;
  Pile bag = Pile::of(classic().tiles, classic().tiles.counts());
  QuickRandom random(1, 0);
  std::array<double, training::DrawLuck().size()> sums{};
  double blank_luck = 0;
  for (int draw = 0; draw < kDraws; ++draw) {
    bag.shuffle_front(4, random);
    Rack filled = bag.front(4);
    const bool has_blank = filled.count(kBlank) > 0;
    filled.add(rack_of("ERS"));
    const auto luck = training::luck_of_draw(classic().tiles, default_lexicon(), rack_of("ERS"),
                                             filled, bag, random);
    std::ranges::transform(sums, luck, sums.begin(), std::plus());
    blank_luck += has_blank ? luck[index(kBlank)] : 0;
  }
  for (const double sum : sums) CHECK(std::abs(sum / kDraws) < 0.1);
  CHECK(blank_luck > 100);
}

TEST_CASE("a seed gives the same samples on any number of threads", "[bots]") {
  const auto samples = [](std::uint64_t seed, std::size_t threads) {
    std::string bytes;
    training::write_net_samples({.rules = classic(),
                                 .lexicon = default_lexicon(),
                                 .values = default_values(),
                                 .seed = seed,
                                 .games = 70,
                                 .threads = threads},
                                [&](std::string_view part) { bytes += part; });
    return checksum(bytes);
  };
  CHECK(samples(1, 1) == samples(1, 2));
  CHECK(samples(1, 2) != samples(2, 2));
}

}  // namespace wordhall::test
