#include <fcntl.h>

#include "engine/base/text.hpp"
#include "platform/descriptor.hpp"
#include "support/sandbox.hpp"

namespace wordhall::test {
namespace {

constexpr std::string_view kRecord = R"(#player1 <i>ann Ann
#player2 bob Bob
><i>ann: AEINRST 8G AT +4 4
#note Played in haste.
>bob: QVWXZIO 7H ZQV +40 40
>bob: QVWXZIO -- -40 0
><i>ann: E 8G ..E +3 7
>bob: QVWXZIO -3 +0 0
)";

Strings quick_analysis(const std::string& record, const Strings& more) {
  Strings arguments = {"analyze", record, "--trials", "24", "--seconds", "1000"};
  arguments.insert(arguments.end(), more.begin(), more.end());
  return arguments;
}

// The page once its scripts have run.
std::string in_browser(const Sandbox& home, const std::string& url) {
  const Descriptor output(::open(home.file("dom", "").c_str(), O_WRONLY | O_CLOEXEC));
  Strings arguments = {"chromium",
                       "--headless",
                       "--disable-gpu",
                       "--disable-quic",
                       "--no-first-run",
                       "--disable-background-networking",
                       "--disable-component-update",
                       "--disable-sync",
                       "--user-data-dir=" + home.path("browser"),
                       "--dump-dom",
                       url};
  if (::geteuid() == 0) arguments.emplace_back("--no-sandbox");
  REQUIRE(must(ChildProcess::start({.program = "/usr/bin/env",
                                    .arguments = arguments,
                                    .environment = home.environment(),
                                    .output = output.get(),
                                    .errors = -1}))
              .wait_for(kPatience) == 0);
  return home.read("dom");
}

}  // namespace

TEST_CASE("an analysis marks what went wrong, and guesses no rack", "[e2e]") {
  const Sandbox home;
  const std::string record = home.file("game.gcg", kRecord);
  const Json analysis =
      home.run(quick_analysis(record, {"--json", "--gcg", home.path("noted.gcg")})).object();
  std::vector<Strings> marks;
  for (const Json& turn : analysis.at("turns")) marks.push_back(turn.at("marks"));
  CHECK(marks ==
        std::vector<Strings>{
            {"missed-bingo"}, {"phony", "withdrawn"}, {"rack-unknown"}, {"tiles-unknown"}});
  const Json& first = analysis.at("turns").at(0);
  CHECK(first.at("best").at(0).at("score") > 60);
  CHECK(first.at("equity_lost") > 25);
  CHECK(first.at("win_lost") > 0.1);
  CHECK(analysis.at("turns").at(2).at("best").empty());
  CHECK(analysis.at("players").at(0).at("missed_bingos") == 1);
  CHECK(analysis.at("players").at(1).at("phonies") == 1);
  CHECK(home.run(quick_analysis(record, {"--json", "--threads", "3"})).object() == analysis);

  const std::string noted = home.read("noted.gcg");
  CHECK(noted == Containing{"#note Played in haste.\n#note Wordhall analysis: Lost"});
  CHECK(
      home.run(quick_analysis(home.path("noted.gcg"), {"--gcg", home.path("again.gcg")})).output ==
      Containing{"Phony: ZQV"});
  CHECK(home.read("again.gcg") == noted);
  CHECK(home.run(quick_analysis(record, {"--gcg", record})).status == 2);
  CHECK(home.read("game.gcg") == kRecord);
}

TEST_CASE("an analysis replaces its own earlier output, and no other game", "[e2e]") {
  const Sandbox home;
  const std::string record = home.file("game.gcg", kRecord);
  const std::string other = "#player1 a A\n#player2 b B\n>a: AT 8G AT +4 4\n";
  for (const char* flag : {"--gcg", "--html"}) {
    CHECK(home.run(quick_analysis(record, {flag, home.file("other.gcg", other)})).errors ==
          Containing{"would be lost"});
    CHECK(home.read("other.gcg") == other);
    for (int run = 0; run < 2; ++run)
      CHECK(home.run(quick_analysis(record, {flag, home.path(flag)})).status == 0);
  }
}

TEST_CASE("a turn is not judged if it was taken away, or if there was no time", "[e2e]") {
  const Sandbox home;
  const std::string record = home.file("game.gcg", R"(#player1 a A
#player2 b B
>a: AEINRST - +0 0
#note The turn was lost to a failed challenge.
>b: DEGLOSU - +0 0
)");
  const Json analysis = home.run(quick_analysis(record, {"--json"})).object();
  CHECK(analysis.at("turns").at(0).at("marks") == Json::array({"turn-lost"}));
  CHECK(analysis.at("players").at(0).at("judged") == 0);
  CHECK(analysis.at("players").at(1).at("judged") == 1);
  const Json hasty = home.run({"analyze", record, "--seconds", "0.000001", "--json"}).object();
  CHECK(hasty.at("players").at(1).at("judged") == 0);
}

TEST_CASE("the analysis page steps through the game in a browser", "[e2e]") {
  const Sandbox home;
  REQUIRE(
      home.run(quick_analysis(home.file("game.gcg", kRecord), {"--html", home.path("page.html")}))
          .status == 0);
  const std::string page = home.read("page.html");
  CHECK(page.find("<i>ann") == std::string::npos);
  for (const char* fetcher : {" src=", " href=", "@import", "url("})
    CHECK(page.find(fetcher) == std::string::npos);
  if (!WORDHALL_HAS_WEB) return;
  const std::string driver = R"(<script>
const letters = style => [...document.querySelectorAll(`#board ${style} .letter`)].map(b => b.textContent).join('');
const seen = [];
const look = () => seen.push(document.querySelector('.turn:not([hidden]) h3').textContent[0] +
                             letters('.tile:not(.last)') + '+' + letters('.last'));
look();
document.querySelector('[data-step=ArrowRight]').click(); look();
dispatchEvent(new KeyboardEvent('keydown', { key: 'End' })); look();
document.querySelector('circle').dispatchEvent(new MouseEvent('click', { bubbles: true })); look();
document.querySelector('.turn tr[data-tiles] td').click();
document.title = `${seen.join(' ')} ${letters('.last').length}`;
</script>)";
  CHECK(in_browser(home, "file://" + home.file("driven.html", page + driver) + "#2") ==
        Containing{"<title>2AT+ZQV 3AT+E 4ATE+ 1+AT 7</title>"});
}

TEST_CASE("an endgame is solved from one rack, and a slip in it is an error", "[e2e]") {
  const Sandbox home;
  Json tiles = {{"name", "few"}, {"blanks", 0}, {"tiles", Json::array()}};
  for (const auto& [letter, count] : {std::pair{"A", 2}, {"T", 1}, {"Q", 1}})
    tiles["tiles"].push_back(
        {{"letter", letter}, {"count", count}, {"points", *letter == 'Q' ? 10 : 1}});
  const Strings setup = {"--tiles", home.file("few.json", tiles.dump()),
                         "--dict",  home.file("words.txt", "AT\n"),
                         "--set",   "rack_size=2",
                         "--set",   "bingo_bonus=0",
                         "--set",   "max_players=2",
                         "--json"};
  const auto run = [&](Strings arguments) {
    arguments.insert(arguments.end(), setup.begin(), setup.end());
    return home.run(arguments).object();
  };
  const std::string empty = "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 ";
  const Json solved = run({"endgame", empty + "AT/ 0/0 0"});
  CHECK(solved.at("value") == 4 + (2 * 11));
  CHECK(solved.at("proven") == true);
  CHECK(solved.at("line").size() == 1);
  CHECK(home.run({"endgame", empty + "AT/ 0/0 0"}).errors == Containing{"the bag is not empty"});

  const Json turn =
      run({"analyze", home.file("game.gcg", "#player1 a A\n#player2 b B\n>a: AT - +0 0\n")})
          .at("turns")
          .at(0);
  // The opponent cannot play, so one pass loses nothing.
  CHECK(turn.at("equity_lost") == 0);
  const Json last =
      run({"analyze", home.file("late.gcg",
                                "#player1 a A\n#player2 b B\n>a: AT - +0 0\n>b: AQ - +0 0\n"
                                ">a: AT - +0 0\n>b: AQ - +0 0\n>b: AQ - +0 0\n>a: AT - +0 0\n")})
          .at("turns")
          .back();
  CHECK(last.at("marks") == Json::array({"endgame-error"}));
  CHECK(last.at("equity_lost") == 26 - 9);
}

}  // namespace wordhall::test
