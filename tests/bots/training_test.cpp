#include "bots/training/course.hpp"
#include "bots/training/least_squares.hpp"
#include "bots/training/rack_table.hpp"
#include "engine/evaluation/values.hpp"
#include "engine/formats/klv.hpp"
#include "support/fixtures.hpp"
#include "support/sandbox.hpp"

namespace wordhall::test {

TEST_CASE("least squares finds the weights of exact data, in any order of terms", "[bots]") {
  training::LeastSquares fit(3, 1);
  for (int i = 0; i < 20; ++i) {
    const auto x = static_cast<float>(i);
    std::array<training::Term, 3> terms = {
        {{.feature = 0}, {.feature = 1, .value = x}, {.feature = 2, .value = x * x}}};
    if (i % 2 == 0) std::ranges::reverse(terms);
    fit.add(terms, std::array{5.0 - (2.0 * i) + (0.5 * i * i)});
  }
  std::vector<long> hundredths;
  for (const double weight : fit.solve(0, 1e-9)) hundredths.push_back(std::lround(weight * 100));
  CHECK(hundredths == std::vector<long>{500, -200, 50});
}

TEST_CASE("every leave has a number of its own, and reads back from a KLV2 file", "[bots]") {
  const Rules rules = rules_with(GENERATE("{}", R"({"tiles":"polish"})"));
  training::RackTable<float> table(rules.tiles, 3);
  float next = 0;
  for (const int size : {1, 2, 3})
    training::for_each_rack(rules.tiles, size,
                            [&](const Rack& leave) { table[leave] = next += 0.5F; });
  const KlvLeaves leaves = must(KlvLeaves::open(
      Blob(write_klv(rules.tiles, 3, [&](const Rack& leave) { return table[leave]; })),
      rules.tiles));
  int wrong = 0;
  next = 0;
  for (const int size : {1, 2, 3}) {
    training::for_each_rack(rules.tiles, size, [&](const Rack& leave) {
      wrong += leaves.value(leave) == Equity::rounded(next += 0.5F) ? 0 : 1;
      wrong += leaves.value(leave) == leaves.Leaves::value(leave) ? 0 : 1;
    });
  }
  CHECK(wrong == 0);
  CHECK(next > 1000);
}

TEST_CASE("training learns what tiles are worth, and ends the same if broken off", "[bots]") {
  const Sandbox home;
  const Rules rules = rules_with(R"({"rack_size":4,"bingo_bonus":20})");
  const auto train = [&](const char* name, std::size_t threads, int rounds, int games = 300) {
    return training::train(rules, default_lexicon(),
                           {.output = home.path(name),
                            .games = games,
                            .threads = threads,
                            .on_step =
                                [&](std::string_view) {
                                  if (rounds-- == 0) throw std::runtime_error("broken off");
                                },
                            .on_progress = [](double) {}});
  };
  CHECK(must(train("whole.klv2", 2, 99)) == 8);
  CHECK_THROWS(train("parts.klv2", 1, 2));
  CHECK_THROWS(train("parts.klv2", 3, 4));
  CHECK(must(train("parts.klv2", 2, 99)) == 2);
  CHECK(home.read("parts.json") == home.read("whole.json"));
  CHECK((home.read("parts.klv2") == home.read("whole.klv2")));

  CHECK(code_of(train("whole.klv2", 2, 99, 301)) == "exists");
  std::ignore = home.file("mine.klv2", "precious");
  CHECK(code_of(train("mine.klv2", 2, 99)) == "exists");
  CHECK(home.read("mine.klv2") == "precious");

  const KlvLeaves leaves = must(KlvLeaves::open(Blob(home.read("whole.klv2")), rules.tiles));
  CHECK(leaves.value(rack_of("?")) > leaves.value(rack_of("E")));
  CHECK(leaves.value(rack_of("ES")) > leaves.value(rack_of("UU")));
  const WinTable wins =
      must(PositionModel::from_json(must(read_json_file(home.path("whole.json"))))).wins;
  CHECK(wins.chance(60, 5) > wins.chance(60, 70));
  CHECK(wins.chance(-60, 40) < 0.4);
}

TEST_CASE("the built-in values follow the dictionary and stretch to more tiles", "[bots]") {
  Strings words = two_letter_words(default_lexicon());
  const auto worth_of_q = [&] {
    const Lexicon lexicon = lexicon_of(fmt::to_string(fmt::join(words, " ")));
    return builtin_values(classic().tiles, lexicon).leaves->value(rack_of("Q"));
  };
  const Equity with_qi = worth_of_q();
  std::erase_if(words, [](const std::string& word) {
    return Containing{word} == std::string("QI ZA FE KI OI DA EW GI OK PO TE");
  });
  if (WORDHALL_USES_SCOWL) CHECK(worth_of_q() < with_qi);

  const Values builtin = builtin_values(classic().tiles, default_lexicon());
  CHECK(builtin.under(classic()).leaves == builtin.leaves);
  CHECK(builtin.under(preset_with("house")).leaves->value(rack_of("?")) < Equity::of_points(10));

  const Rules large = preset_with("super");
  const auto usual = builtin_values(classic().tiles, default_lexicon()).leaves;
  const auto stretched = builtin_values(large.tiles, default_lexicon()).leaves;
  CHECK(stretched->value(rack_of("?ERS")) == usual->value(rack_of("?ERS")));
  CHECK(stretched->value(rack_of("???S")) > usual->value(rack_of("??S")));
  CHECK(stretched->value(rack_of("EQQS")) < usual->value(rack_of("EQS")));
}

}  // namespace wordhall::test
