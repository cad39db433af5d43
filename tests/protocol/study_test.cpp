#include "bots/study/tutor.hpp"
#include "support/party.hpp"
#include "support/sandbox.hpp"

namespace wordhall::test {
namespace {

constexpr std::string_view kStudied =
    "#player1 ann Ann\n#player2 bob Bob\n>ann: AEINRST 8G AT +4 4\n>bob: DEEOQUZ 8G ..E +3 3\n";

protocol::HallSettings with_tutor(protocol::HallSettings settings = lobby_of()) {
  settings.tutor = make_tutor([](const Rules& rules, const Lexicon& lexicon) {
    return builtin_values(rules.tiles, lexicon).under(rules);
  });
  return settings;
}

Json answer_to(Member& member, std::string_view type, std::string_view fields = "{}") {
  member.ask(type, fields);
  return must(member.reply);
}

void upload_record(Member& member, std::string_view record) {
  must(member.client.request("upload", {{"data", protocol::to_base64(record)}}));
}

Json last_thought(Member& member) {
  for (;;) {
    Json thought = await_notice(member.client, "thought");
    if (thought.at("done") == true) return thought;
  }
}

}  // namespace

TEST_CASE("a record is studied turn by turn, and edited", "[protocol]") {
  const LoopbackHost host(with_tutor());
  Member ann(host, "ann");
  CHECK(ann.ask("study") == "no-record");
  upload_record(ann, kStudied);
  Json sheet = answer_to(ann, "study", R"({"turn":1,"count":3,"tries":["8H AN"]})");
  CHECK(sheet.at("rack") == "AEINRST");
  CHECK(sheet.at("moves").size() == 5);
  CHECK(sheet.at("moves").at(0).at("score") > 60);

  sheet = answer_to(ann, "study", R"({"edit":"move","move":"8g ates"})");
  CHECK(sheet.at("scores") == Json{8, 3});
  CHECK(ann.ask("study", R"({"edit":"move","move":"1A DOG"})") == "disconnected");
  CHECK(answer_to(ann, "study").at("gcg") == sheet.at("gcg"));
  CHECK(ann.ask("upload", R"({"offset":100000,"data":""})") == "no-record");
}

TEST_CASE("a search reports its moves, stops when told, and has a budget", "[protocol]") {
  protocol::HallSettings settings = with_tutor();
  settings.limits.searches = 1;
  settings.limits.seconds_a_search = 3600;
  LoopbackHost host(settings);
  Member ann(host, "ann");
  Member bob(host, "bob");
  upload_record(ann, kStudied);
  upload_record(bob, kStudied);
  answer_to(ann, "think", R"({"search":7,"turn":1,"trials":16})");
  const Json thought = last_thought(ann);
  CHECK(thought.at("search") == 7);
  CHECK(thought.at("moves").at(0).at("score") > 60);
  CHECK(thought.at("moves").back().at("move") == "8G AT");
  CHECK(thought.at("moves").back().at("trials") == 16);

  answer_to(ann, "think", R"({"turn":1})");
  CHECK(await_notice(ann.client, "thought").at("done") == false);
  CHECK(bob.ask("think", R"({"turn":1})") == "busy");
  host.pass_seconds(200);
  answer_to(ann, "stop-thinking");
  CHECK_FALSE(last_thought(ann).at("moves").empty());
  CHECK(ann.ask("think", R"({"turn":1})") == "too-fast");
  answer_to(bob, "think", R"({"trials":8})");
  CHECK(last_thought(bob).at("analysis").at("turns").at(0).at("grade") == "large");
}

TEST_CASE("nobody studies their way to help in a running game", "[protocol]") {
  const LoopbackHost host(with_tutor(match_of(2, {}, rules_with(R"({"word_check":"challenge"})"))));
  const Pair pair(host);
  Member& player = *pair.first;
  upload_record(player, std::string(kStudied) + ">ann: X 8G ...X +11 15\n");
  const Json sheet = answer_to(player, "study", R"({"turn":1,"move":"8G TA"})");
  CHECK_FALSE(sheet.contains("moves"));
  CHECK_FALSE(sheet.contains("unknown_words"));
  CHECK_FALSE(sheet.at("lines").at(2).contains("phonies"));
  CHECK(player.ask("study", R"({"source":"game","game":1})") == "not-finished");
  CHECK(player.ask("think", R"({"turn":1})") == "not-allowed");
  CHECK(player.ask("define", R"({"words":["QI"]})") == "not-allowed");
  CHECK(player.ask("find-words", R"({"anagram":"RETAIN?"})") == "not-allowed");
  CHECK(player.ask("add-cards", R"({"anagram":"RETAIN?"})") == "not-allowed");

  player.ask("resign");
  CHECK(answer_to(player, "study").at("lines").at(2).at("phonies") == Json{"ATEX"});
  CHECK(answer_to(player, "find-words", R"({"anagram":"AEINRST"})").at("total") > 4);
}

TEST_CASE("a room sees what its leader lays out, and chats", "[protocol]") {
  const LoopbackHost host(with_tutor(match_of(2)));
  const Pair pair(host);
  Member& leader = *pair.first;
  Member& other = *pair.second;
  Member watcher(host, "cy");
  Member stranger(host, "di");
  leader.ask("move", sound_play(leader));
  CHECK(watcher.ask("gather", R"({"game":1})") == "not-finished");
  other.ask("resign");

  answer_to(leader, "gather", R"({"game":1})");
  CHECK(other.latest("room").at("leader") == leader.client.nick());
  answer_to(other, "gather", R"({"game":1})");
  const std::string lays = R"({"source":"game","game":1,"share":true,"turn":1,"tiles":{"H8":"Q"}})";
  answer_to(other, "study", lays);
  CHECK(leader.latest("led").is_null());
  answer_to(leader, "study", lays);
  CHECK(other.latest("led").at("sheet").at("laid") == Json{{"H8", "Q"}});

  CHECK(answer_to(watcher, "gather", R"({"game":1})").at("members").size() == 3);
  CHECK(watcher.latest("led") == other.latest("led"));
  CHECK(watcher.ask("gather", R"({"game":1,"leader":"cy"})") == "not-allowed");
  answer_to(watcher, "chat", R"({"room":1,"text":"Why there?"})");
  CHECK(leader.latest("chat").at("text") == "Why there?");
  CHECK(stranger.latest("chat").is_null());
  CHECK(stranger.ask("chat", R"({"room":1,"text":"Hi"})") != "ok");
  CHECK(answer_to(leader, "gather", R"({"game":1,"leader":"cy"})").at("leader") == "cy");
}

TEST_CASE("each person's cards are scheduled, and outlast a restart", "[protocol]") {
  const Sandbox home;
  {
    const LoopbackHost host(with_tutor(), home.path("store"));
    Member ann(host, "ann");
    CHECK(answer_to(ann, "add-cards", R"({"anagram":"AEINRST"})").at("added") == 1);
    upload_record(ann, kStudied);
    const Json missed = answer_to(ann, "add-cards", R"({"missed_bingos":true,"seat":0})");
    CHECK(missed.at("found") == 1);
    CHECK(missed.at("added") == 0);
    CHECK(ann.ask("add-cards", R"({"length":"7"})") == "too-large");
    CHECK(answer_to(ann, "next-card").at("next").at("question") == "AEINRST");
    answer_to(ann, "grade-card", R"({"kind":"anagrams","question":"AEINRST","grade":"good"})");
  }
  LoopbackHost host(with_tutor(), home.path("store"));
  Member ann(host, "ann");
  Member bob(host, "bob");
  CHECK(answer_to(bob, "next-card").at("cards") == 0);
  CHECK_FALSE(answer_to(ann, "next-card").contains("next"));
  host.pass_seconds(answer_to(ann, "next-card").at("next_due").get<int>());
  CHECK(answer_to(ann, "next-card").at("due") == 1);
}

TEST_CASE("the daily puzzle is the same for all, is tried once, and changes at midnight",
          "[protocol]") {
  const Sandbox home;
  Json puzzle;
  {
    const LoopbackHost host(with_tutor(), home.path("store"));
    Member ann(host, "ann");
    CHECK_FALSE(answer_to(ann, "daily").contains("puzzle"));
    CHECK_FALSE(answer_to(ann, "daily", R"({"start":true})").at("puzzle").contains("answer"));
    CHECK(ann.ask("daily", R"({"move":"nonsense!"})") != "ok");
    CHECK(answer_to(ann, "daily").at("tries_left") == 3);
    puzzle = answer_to(ann, "daily", R"({"finish":true})").at("puzzle");
  }
  LoopbackHost host(with_tutor(), home.path("store"));
  Member ann(host, "ann");
  Member bob(host, "bob");
  const std::string best = Json{{"move", puzzle.at("answer").at("move")}}.dump();
  CHECK(ann.ask("daily", best) == "game-over");
  CHECK(answer_to(bob, "daily", R"({"start":true})").at("puzzle").at("cgp") == puzzle.at("cgp"));
  host.pass_seconds(42);
  const Json results = answer_to(bob, "daily", best).at("results");
  CHECK(results.at(0).at("name") == "bob");
  CHECK(results.at(0).at("seconds") == 42);
  CHECK(results.at(1).at("solved") == false);

  host.pass_seconds(86'400);
  const Json next = answer_to(ann, "daily", R"({"start":true})");
  CHECK(next.at("results").empty());
  CHECK(next.at("puzzle").at("cgp") != puzzle.at("cgp"));
}

TEST_CASE("the daily Boggle grid lasts three minutes", "[protocol]") {
  LoopbackHost host(with_tutor());
  Member ann(host, "ann");
  Member bob(host, "bob");
  const Json missed =
      answer_to(ann, "daily", R"({"game":"boggle","start":true,"finish":true})").at("missed");
  const auto finds = [&](int word) {
    return bob.ask("daily", Json{{"game", "boggle"}, {"move", missed.at(word)}}.dump());
  };
  CHECK_FALSE(answer_to(bob, "daily", R"({"game":"boggle","start":true})").contains("missed"));
  CHECK(finds(0) == "ok");
  CHECK(finds(0) == "already-found");
  host.pass_seconds(180);
  CHECK(finds(1) == "game-over");
  const Json results = answer_to(ann, "daily", R"({"game":"boggle"})").at("results");
  CHECK(results.at(0).at("name") == "bob");
  CHECK(results.at(0).at("score") > 0);
}

}  // namespace wordhall::test
