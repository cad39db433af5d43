#include "bots/tournament/sequential_test.hpp"

#include "support/test.hpp"

// The expected figures are what fishtest's LLR_logistic, get_elo and SPRT_elo give for these
// counts.
namespace wordhall::test {
namespace {

using Halves = std::array<std::int64_t, 5>;

}  // namespace

TEST_CASE("the likelihood ratio is fishtest's, for outcomes that never happened too", "[bots]") {
  const auto [counts, elo0, elo1, ratio] = GENERATE(table<Halves, double, double, double>({
      {Halves{0, 0, 0, 0, 1}, 0, 10, 0.028424},
      {Halves{0, 0, 0, 0, 100}, 0, 10, 2.836872},
      {Halves{0, 0, 400, 0, 0}, 0, 10, -11.668729},
      {Halves{3, 0, 9, 0, 8}, 0, 50, 0.952744},
      {Halves{40, 2, 150, 1, 75}, 0, 30, 4.643283},
      {Halves{210, 4, 520, 6, 260}, 0, 10, 2.232674},
      {Halves{1900, 31, 4400, 28, 1850}, 0, 5, -3.468632},
      {Halves{52, 3100, 40020, 3290, 61}, -1, 3, -9.255858},
      {Halves{30, 1, 12, 0, 2}, -50, 100, -18.499793},
  }));
  CAPTURE(counts);
  const tournament::TestState state = tournament::run_test({.elo0 = elo0, .elo1 = elo1}, {counts});
  CHECK(std::abs(state.log_likelihood_ratio - ratio) < 1e-5);
}

TEST_CASE("a test's bounds follow from its two risks, and it begins undecided", "[bots]") {
  const tournament::TestState state = tournament::run_test({.alpha = 0.05, .beta = 0.1}, {});
  CHECK(std::abs(state.lower + 2.251292) < 1e-6);
  CHECK(std::abs(state.upper - 2.890372) < 1e-6);
  CHECK(state.log_likelihood_ratio == 0);
}

TEST_CASE("the Elo of a match, and its margin, are fishtest's", "[bots]") {
  const auto [counts, value, margin] = GENERATE(table<Halves, double, double>({
      {Halves{3, 0, 9, 0, 8}, 88.730, 118.653},
      {Halves{210, 4, 520, 6, 260}, 17.735, 14.809},
      {Halves{52, 3100, 40020, 3290, 61}, 0.777, 0.605},
      {Halves{30, 1, 12, 0, 2}, -259.507, 101.195},
  }));
  CAPTURE(counts);
  const tournament::Elo elo = tournament::elo_of({counts});
  CHECK(std::abs(must(elo.value) - value) < 1e-3);
  CHECK(std::abs(((must(elo.high) - must(elo.low)) / 2) - margin) < 1e-3);
}

TEST_CASE("the Elo after a test is fishtest's, whether or not it has ended", "[bots]") {
  using Test = tournament::SequentialTest;
  const auto [counts, test, value, low, high] =
      GENERATE(table<Halves, Test, double, double, double>({
          {Halves{3, 0, 9, 0, 8}, Test{.elo1 = 50}, 88.730, -19.478, 217.827},
          {Halves{40, 2, 150, 1, 75}, Test{.elo1 = 30, .beta = 0.1}, 39.850, 3.290, 76.297},
          {Halves{210, 4, 520, 6, 260}, Test{}, 17.579, 2.707, 32.463},
          {Halves{500, 9, 1100, 11, 520}, Test{}, 3.441, -6.766, 13.675},
          {Halves{1900, 31, 4400, 28, 1850}, Test{.elo1 = 5, .alpha = 0.01, .beta = 0.02}, -1.931,
           -7.088, 3.294},
          {Halves{52, 3100, 40020, 3290, 61}, Test{.elo0 = -1, .elo1 = 3}, 0.999, -1.488, 3.488},
      }));
  CAPTURE(counts);
  const tournament::Elo elo = tournament::elo_after_test(test, {counts});
  CHECK(std::abs(must(elo.value) - value) < 0.01);
  CHECK(std::abs(must(elo.low) - low) < 0.01);
  CHECK(std::abs(must(elo.high) - high) < 0.01);
}

TEST_CASE("what a test's games do not bound is left open", "[bots]") {
  const tournament::Elo rout =
      tournament::elo_after_test({.elo0 = -50, .elo1 = 100}, {{30, 1, 12, 0, 2}});
  CHECK((!rout.low && std::abs(must(rout.high) - 27.872) < 0.01));
  CHECK_FALSE(tournament::elo_after_test({}, {{0, 0, 0, 0, 100}}).value);
}

}  // namespace wordhall::test
