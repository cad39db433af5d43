#include "engine/club/formats/exchange.hpp"
#include "engine/club/standings.hpp"
#include "support/club_nights.hpp"

namespace wordhall::test {
namespace {

std::string players_in(std::string_view file) {
  club::Remarks remarks;
  const auto players = club::read_players(file, remarks);
  if (!players) return players.error().message;
  std::string listed;
  for (const club::Player& player : *players)
    listed += fmt::format("{}/{}/{} ", player.name, player.rating, player.division);
  return listed;
}

}  // namespace

TEST_CASE("a players file is read as spreadsheets and people write it", "[engine]") {
  for (const char* file :
       {"Name,Rating,Division\nAnn Lee,1500,A\nZoë,,B\n",
        "Tuesday club,,\r\n\r\nDIV;Player;Elo\r\nA;\"Ann Lee\";1.500\r\nB;Zoë;unrated\r\n;;\r\n",
        "sep=,\nFirst,Surname,E-mail,Rating 2026,Div\nAnn,Lee,a@b,\"1,500\",A\nZoë,,,-,B",
        "1\tAnn Lee\t1500.0\tA\n2\tZoë\t0\tB\n", "Ann Lee, 1500, A\nZoë, , B\n"}) {
    CAPTURE(file);
    CHECK(players_in(file) == "Ann Lee/1500/A Zoë/0/B ");
  }
  CHECK(players_in("Club night\n\nLee, Ann\n  Ray,  Bob \n") == "Lee, Ann/0/ Ray, Bob/0/ ");
  CHECK(players_in("Player 1\nPlayer 2\nPlayer 300\n") == "Player 1/0/ Player 2/0/ Player 300/0/ ");
  CHECK(players_in("Players\nAnn Lee 1500\nBob 900\nCy\n") == "Ann Lee/1500/ Bob/900/ Cy/0/ ");
  CHECK(players_in("Lee, Ann 1500\nRay, Bob 900\n") == "Lee, Ann/1500/ Ray, Bob/900/ ");
  CHECK(players_in("Name,Paid\nAnn,5\nTotal,5\n") == "Ann/0/ ");
  CHECK(players_in("Ann\nBob\nann\n") == Containing{"lines 1 and 3"});
  CHECK(players_in("Name,Rating\nAnn,15oo\n") == Containing{"line 2: \"15oo\" is not a rating"});
}

TEST_CASE("a .t file keeps its unknown keys, and only what changes is written afresh", "[engine]") {
  const std::string file =
      "# Kept\n"
      "Lee, Ann                1500 2 0 2; 412 50; ; p12 1 0 3; class B; rtime 00 17\n"
      "Agent 47.                  0 1 0 1; 388 0; penalty -10; off -50\n";
  club::Event event;
  club::Remarks remarks;
  must(club::read_tsh(event, "A", file));
  CHECK(club::write_tsh(event, "A", remarks) == file);
  CHECK(event.name_of(2) == "Agent 47");
  const club::Tally second = club::tally_of(event, 2);
  CHECK((second.losses == 1 && second.byes == 1 && second.spread == -34));
  must(club::rejoin(event, 2));
  CHECK(club::write_tsh(event, "A", remarks).ends_with("388 0; penalty -10\n"));
  club::Event other;
  CHECK(message_of(club::read_tsh(other, "A", "Ann 0 2; 400\nBob 0 0; 50")) ==
        Containing{"round 1"});
  CHECK(message_of(club::read_tsh(other, "B", "\nAnn 0 2; 4oo")) == Containing{"line 2"});
}

TEST_CASE("a .tou file keeps its byes, true ties, negative scores and short rows", "[engine]") {
  const std::string file =
      "*M31.12.2025 Open\r\n*A\r\n        QUIZ 99\r\n"
      "Ann Lee              1350  +2 1350   1 1990   2\r\n"
      "Bob Ray              1350   1 2350   2 2400  +1\r\n"
      "*M31.12.2025 Open\r\n*B\r\n                                      0\r\n"
      "Cy                   2400   2 2000   1\r\n"
      "Bye                     0   1\r\n"
      "*** END OF FILE ***\r\n";
  const club::Event event = must(club::read_tou(file));
  club::Remarks remarks;
  CHECK(must(club::write_tou(event, remarks)) == file);
  const club::Tally ann = club::tally_of(event, 1);
  CHECK((ann.ties == 2 && ann.losses == 1 && ann.byes == 1 && ann.spread == -410));
  CHECK(event.settings.date == "2025-12-31");
}

TEST_CASE("only plain values are taken from a config.tsh", "[engine]") {
  club::Settings settings;
  club::Remarks remarks;
  const auto divisions = must(club::read_tsh_config(
      settings,
      "division a a.t # top\nconfig max_rounds = 7\nconfig event_name = \"@{[ `id` ]}\"\n"
      "config spread_cap = 100 + 50\nperl unlink 'a.t'\nconfig bye_spread=75 # UK\n",
      remarks));
  CHECK((divisions.size() == 1 && divisions[0].name == "A" && divisions[0].file == "a.t"));
  CHECK((settings.rounds == 7 && settings.title.empty() && settings.cap_in(1) == 0 &&
         settings.bye_spread == 75));
  CHECK(remarks.at(0) == Containing{": 3, 4, 5"});
  CHECK(code_of(club::read_tsh_config(settings, "division A ../a.t", remarks)) == "bad-event");
}

TEST_CASE("no name becomes a formula in CSV, and the file gives the same players back",
          "[engine]") {
  club::Event night = night_of({"=SUM(A1)", "@b;+c", "Di \"D\", Jr"});
  play_round(night);
  const std::string file = club::write_csv(night);
  CHECK(file == Containing{R"x(,"'=SUM(A1)",)x"});
  CHECK(file == Containing{R"(,"'@b;'+c",)"});
  CHECK(file.find("\"=") == std::string::npos);
  CHECK(players_in(must(text::decode(file))) ==
        Containing{R"(=SUM(A1)/1800/A Di "D", Jr/1600/A )"});
}

}  // namespace wordhall::test
