#include "engine/formats/notation.hpp"
#include "engine/letters/game.hpp"
#include "support/fixtures.hpp"

namespace wordhall::test {
namespace {

// The dictionary has only AT.
class LettersScene {
 public:
  explicit LettersScene(std::string_view changes = "{}", int players = 2)
      : rules_(letters::Rules::from_preset(preset_with("letters", changes))) {
    letters::evolve(rules_, state, event::Started{.players = players});
  }

  // "ok", or the refusal's code. `action` is a move, "-", "resign", or "yes" or "no" to a claim.
  std::string act(int seat, std::string_view action) {
    const auto read = [&]() -> letters::Action {
      if (action == "-") return letters::PassTurn{};
      if (action == "resign") return Resign{};
      if (action == "yes" || action == "no") return Verdict{.yes = action == "yes"};
      return must(parse_letter_move(action, classic().alphabet()));
    };
    const auto events = letters::decide(rules_, lexicon_, state, static_cast<Seat>(seat), read());
    if (!events) return describe(events.error(), classic().alphabet()).code;
    for (const letters::Event& event : *events) letters::evolve(rules_, state, event);
    return "ok";
  }

  // Each step is a seat's number and its action, and must be accepted.
  void run(std::initializer_list<std::string_view> steps) {
    for (const std::string_view step : steps) {
      CAPTURE(step);
      REQUIRE(act(step[0] - '0', step.substr(2)) == "ok");
    }
  }

  [[nodiscard]] std::vector<int> scores() const {
    return {state.players.seats[0].score, state.players.seats[1].score};
  }

  letters::State state;

 private:
  letters::Rules rules_;
  Lexicon lexicon_ = lexicon_of("AT");
};

}  // namespace

TEST_CASE("in letters each claim has its own vote, and a refused letter stays", "[engine]") {
  LettersScene game;
  CHECK(game.act(0, "A1 A across") == "single-letter");
  game.run({"0 A2 A", "1 B1 I none"});
  CHECK(game.act(0, "B1 T") == "occupied");
  game.run({"0 B2 T", "1 yes", "1 no"});
  CHECK(game.scores() == std::vector{2, 0});
  CHECK(game.state.board.tile_count() == 3);
  game.run({"1 -", "0 -"});
  CHECK(must(game.state.players.ending).winners == std::vector{Seat{0}});
}

TEST_CASE("letters ends when the board is full, once the last claim is settled", "[engine]") {
  LettersScene game(R"({"board":{"rows":[".."]}})");
  game.run({"0 A1 A", "1 B1 T"});
  CHECK_FALSE(game.state.players.ending);
  game.run({"0 yes"});
  CHECK(must(game.state.players.ending).reason == EndReason::kFull);
}

TEST_CASE("a letter breaks a round of passes, even if its player resigns before the vote",
          "[engine]") {
  LettersScene game("{}", 3);
  game.run({"0 A1 A", "1 -", "2 -", "0 B1 T", "0 resign", "1 -"});
  CHECK_FALSE(game.state.players.ending);
  game.run({"2 -"});
  CHECK(must(game.state.players.ending).reason == EndReason::kScoreless);
}

TEST_CASE("in letters a dictionary that judges does so at once", "[engine]") {
  LettersScene game(R"({"word_check":"speller"})");
  CHECK(game.act(1, "A1 A") == "out-of-turn");
  game.run({"0 A1 A", "1 B1 T"});
  CHECK(game.act(0, "C1 Q") == "unknown-words");
  CHECK(game.scores() == std::vector{0, 2});
  CHECK(game.state.claims.empty());
}

}  // namespace wordhall::test
