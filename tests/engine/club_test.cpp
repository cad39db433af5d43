#include "engine/club/log.hpp"
#include "engine/club/season.hpp"
#include "engine/club/standings.hpp"
#include "support/club_nights.hpp"

namespace wordhall::test {

TEST_CASE("any unambiguous part of a name finds a player", "[engine]") {
  const club::Event night = night_of({"Ann Lee", "Anna Bell", "Núñez, José", "Ann-Marie Lee"});
  CHECK(club::find_player(night, "ann lee") == 1);
  CHECK(club::find_player(night, "ANNA") == 2);
  CHECK(club::find_player(night, "jose nun") == 3);
  CHECK(club::find_player(night, "arie") == 4);
  CHECK(message_of(club::find_player(night, "Lee")) == Containing{"Ann Lee or Ann-Marie Lee"});
  CHECK(code_of(club::find_player(night, "Bob")) == "no-such-player");
  CHECK(code_of(club::find_player(night, " ")) == "no-such-player");
}

TEST_CASE("a Swiss opens with the top half against the bottom, and king of the hill may repeat",
          "[engine]") {
  club::Event night = night_of({"A", "B", "C", "D"}, {"pairing=swiss,swiss,koth"});
  play_round(night);
  CHECK((night.line(1, 1).opponent == 3 && night.line(2, 1).opponent == 4));
  play_round(night, {}, 10);
  play_round(night);
  CHECK((night.line(1, 2).opponent == 2 && night.line(1, 3).opponent == 2));
}

TEST_CASE("the Gibson rule sets aside a leader only once they cannot be caught", "[engine]") {
  const auto last_opponent = [](int margin) {
    club::Event night = night_of({"A", "B", "C", "D"}, {"rounds=2", "gibson=1", "pairing=koth"});
    must(club::pair_round(night, {}, Secret()));
    must(club::enter_result(night, {.players = {1, 2}, .scores = {100 + margin, 100}}));
    must(club::enter_result(night, {.players = {3, 4}, .scores = {300, 300}}));
    night.settings.rounds = 3;
    must(club::pair_round(night, {.games = {{1, 2}}}, Secret()));
    must(club::enter_result(night, {.players = {1, 2}, .scores = {301, 300}}));
    must(club::enter_result(night, {.players = {3, 4}, .scores = {300, 300}}));
    must(club::pair_round(night, {}, Secret()));
    return night.line(1, 3).opponent;
  };
  // One win ahead with one round left, the lead must be over twice 250.
  CHECK(last_opponent(499) == 3);
  CHECK(last_opponent(500) == 4);
}

TEST_CASE("latecomers, leavers, forfeits and caps count as the settings say", "[engine]") {
  club::Event night =
      night_of({"A", "B", "C"}, {"spread_cap=100,200", "missed_spread=-50", "bye_spread=75"});
  play_round(night, {}, 300);
  CHECK(night.byes_in(1) == std::vector{3});
  must(club::add_players(night, {{.name = "D"}}));
  must(club::withdraw(night, 2));
  must(club::pair_round(night, {.byes = {1}}, Secret()));
  CHECK(code_of(club::pair_round(night, {}, Secret())) == "results-missing");
  must(club::forfeit(night, 3, {}));
  std::vector<std::array<int, 4>> rows;
  for (const club::Tally& row : club::standings(night, "A"))
    rows.push_back({row.id, row.wins, row.losses, row.spread});
  CHECK(rows == std::vector<std::array<int, 4>>{
                    {1, 2, 0, 175}, {3, 1, 1, 25}, {4, 1, 1, 0}, {2, 0, 2, -150}});
}

TEST_CASE("a round can be paired again for a latecomer or by hand, but not over a result",
          "[engine]") {
  club::Event night = night_of({"A", "B", "C", "D", "E"});
  must(club::pair_round(night, {}, Secret()));
  must(club::add_players(night, {{.name = "F"}}));
  must(club::pair_round(night, {.round = 1}, Secret()));
  CHECK(night.line(5, 1).opponent == 6);
  must(club::pair_round(night, {.round = 1, .games = {{2, 1}}}, Secret()));
  CHECK((night.line(2, 1).starts == club::Starts::kFirst && night.line(3, 1).opponent == 4));
  must(club::enter_result(night, {.players = {3, 4}, .scores = {400, 300}}));
  CHECK(code_of(club::pair_round(night, {.round = 1, .games = {{3, 1}}}, Secret())) ==
        "has-result");
}

TEST_CASE("a result is for the round at hand unless another is named", "[engine]") {
  club::Event night = night_of({"A", "B", "C", "D"});
  play_round(night);
  must(club::pair_round(night, {}, Secret()));
  CHECK(message_of(club::enter_result(night, {.players = {1, 3}, .scores = {300, 400}})) ==
        Containing{"name round 1"});
  CHECK(code_of(club::enter_result(night, {.players = {1, 2}, .scores = {41, 400}})) ==
        "unlikely-score");
  CHECK(must(club::enter_result(night, {.players = {1, 3}, .scores = {300, 400}, .round = 1})) ==
        "Round 1: A 300, C 400. It was 350 to 300.");
}

TEST_CASE("any change can be undone, unless a later one builds on it", "[engine]") {
  club::Log log(Secret(), "key");
  const auto change = [&](const club::Change& deed) {
    must(log.read(must(log.line_for({}, deed))));
  };
  const auto undo = [&](std::optional<int> number) {
    return message_of(log.line_to_undo({}, number).and_then([&](const std::string& line) {
      return log.read(line);
    }));
  };
  const auto pair = [](club::Event& night) {
    return club::pair_round(night, {.ahead = true}, Secret());
  };
  change(
      [](club::Event& night) { return club::add_players(night, {{.name = "A"}, {.name = "B"}}); });
  const club::Cells opening = club::cells_of(log.event());
  change(pair);
  change([](club::Event& night) {
    return club::enter_result(night, {.players = {1, 2}, .scores = {400, 300}});
  });
  change(pair);
  CHECK(undo(2) == Containing{"change 3 builds on change 2"});
  CHECK(undo(3) == "ok");
  CHECK(undo(2) == Containing{"later round"});
  CHECK(undo(5) == "ok");
  CHECK(log.event().line(1, 1).score == 400);
  for (int times = 0; times < 3; ++times) CHECK(undo({}) == "ok");
  CHECK(club::cells_of(log.event()) == opening);
  CHECK(undo({}) == Containing{"nothing to undo"});
}

TEST_CASE("version 1 of an event's file reads as it always did", "[engine]") {
  club::Log log = must(
      club::Log::from_heading(R"({"format":"wordhall-club","version":1,"director":"k","lots":")" +
                              std::string(64, '0') + "\"}"));
  must(log.read(
      R"({"time":1,"by":"d","what":"Begun.","set":[["setting/spread_cap","20"],["player/1",{"name":"A","division":"A"}],["player/2",{"name":"B","division":"A","rating":900}]]})"
      "\r\n"
      R"({"time":2,"by":"d","what":"Played.","set":[["line/1/1",{"opponent":2,"starts":"first","board":1,"score":0}],["line/2/1",{"opponent":1,"starts":"second","board":1,"score":30}]]})"));
  const club::Tally best = club::standings(log.event(), "A").front();
  CHECK((best.id == 2 && best.spread == 20 && best.uncapped_spread == 30));
  CHECK(message_of(club::Log::from_heading(R"({"format":"wordhall-club","version":2})")) ==
        Containing{"upgrade"});
}

TEST_CASE("ratings carry over a night that a member misses", "[engine]") {
  club::Event first = night_of({"A", "B"}, {"ratings=naspa"});
  play_round(first);
  // 1800 expects 0.579 of a win against 1700. That gains 6.7, and 1.7 more as a bonus.
  club::Event second = club::next_night(first, false);
  must(club::add_players(second, {{.name = "a", .rating = 1000}, {.name = "C"}}));
  CHECK(second.players.at(1).rating == 1808);
  play_round(second);
  const club::Season season = club::next_night(second, true).carried;
  CHECK(season.at("b").rating.value == 1692);
  CHECK((season.at("a").nights == 2 && season.at("a").wins == 2));
  CHECK((season.at("c").rating.value > 500 && season.at("c").rating.value < 1000));
}

TEST_CASE("a member keeps their rating under another spelling of their name", "[engine]") {
  club::Event next =
      club::next_night(night_of({"Núñez, José", "O'Brien, Pat", "Zoë", "Zoe"}), false);
  must(club::add_players(next, {{.name = "Jose Nunez"},
                                {.name = "Pat O’Brien"},
                                {.name = "Zoe"},
                                {.name = "Zoé"},
                                {.name = "Pat"}}));
  std::vector<int> ratings;
  ratings.reserve(next.players.size());
  for (const auto& [id, player] : next.players) ratings.push_back(player.rating);
  CHECK(ratings == std::vector{1800, 1700, 1500, 1600, 0});
  CHECK(club::find_player(next, "obrien") == 2);
}

}  // namespace wordhall::test
