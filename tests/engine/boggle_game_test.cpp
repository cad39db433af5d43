#include "engine/boggle/game.hpp"
#include "support/fixtures.hpp"

namespace wordhall::test {
namespace {

class BoggleScene {
 public:
  explicit BoggleScene(int players) {
    follow(event::Started{.players = players});
    follow(event::Rolled{.grid = must(boggle::parse_grid("JKX/CAZ/MRV", classic().alphabet()))});
  }

  // "ok", or the refusal's code.
  std::string act(int seat, const boggle::Action& action) {
    const auto events = boggle::decide(rules_, lexicon_, state, static_cast<Seat>(seat), action);
    for (const boggle::Event& event : events.value_or(std::vector<boggle::Event>())) follow(event);
    return code_of(events);
  }
  std::string submit(int seat, const std::string& word) {
    return act(seat, boggle::SubmitWord{.typed = word});
  }

  boggle::State state;
  boggle::View first_players_view{.seat = Seat{0}};

 private:
  void follow(const boggle::Event& event) {
    boggle::evolve(rules_, state, event);
    boggle::evolve(rules_, first_players_view, event);
  }

  boggle::Rules rules_{.faces = boggle::Faces(classic().tiles)};
  Lexicon lexicon_ = lexicon_of("CAR CAM ARC DOG");
};

}  // namespace

TEST_CASE("Boggle ends when all have finished, and a word that two found scores for neither",
          "[engine]") {
  BoggleScene game(2);
  CHECK(game.submit(0, "dog") == "not-on-grid");
  CHECK(game.submit(0, "jam") == "unknown-words");
  CHECK(game.submit(0, "car") == "ok");
  CHECK(game.submit(0, "car") == "already-found");
  for (const char* word : {"car", "cam"}) CHECK(game.submit(1, word) == "ok");
  CHECK(game.first_players_view.words.size() == 1);
  CHECK(game.first_players_view.round.searchers[1].words_found == 2);

  CHECK(game.act(0, boggle::Finish{}) == "ok");
  CHECK(game.submit(0, "arc") == "out-of-turn");
  CHECK(game.act(1, boggle::Finish{}) == "ok");
  const Scoreboard& players = game.state.round.players;
  CHECK(players.seats[0].score == 0);
  CHECK(players.seats[1].score == 1);
  CHECK(must(players.ending) == event::Ended{.reason = EndReason::kFinished, .winners = {Seat{1}}});
  CHECK(game.submit(1, "arc") == "game-over");
}

TEST_CASE("in Boggle the words of a player who resigns neither score nor cancel", "[engine]") {
  BoggleScene game(3);
  for (const int seat : {0, 1}) CHECK(game.submit(seat, "car") == "ok");
  CHECK(game.act(0, Resign{}) == "ok");
  CHECK(game.submit(0, "cam") == "resigned");
  CHECK(game.act(2, Stop{}) == "ok");
  CHECK(game.state.round.players.seats[0].score == 0);
  CHECK(game.state.round.players.seats[1].score == 1);
}

}  // namespace wordhall::test
