#include <csignal>
#include <thread>

#include "engine/base/text.hpp"
#include "support/sandbox.hpp"

namespace wordhall::test {
namespace {

Strings with(Strings arguments, const Strings& more) {
  arguments.insert(arguments.end(), more.begin(), more.end());
  return arguments;
}

const Strings kMatch = {"tournament", "--json", "--player", "a=strong", "--player", "b=greedy"};

// All but the line of times.
std::vector<Json> repeatable(const Finished& run) {
  std::vector<Json> lines = run.objects();
  std::erase_if(lines, [](const Json& line) { return line.value("event", "") == "time-used"; });
  return lines;
}

// Waits for every process whose command line holds `mark` to go.
bool all_gone(std::string_view mark) {
  const auto is_marked = [&](const std::filesystem::directory_entry& process) {
    const auto line = text::to_int(process.path().filename().string())
                          ? read_file(process.path() / "cmdline", kMegabyte)
                          : Blob();
    return line && line->bytes().find(mark) != std::string_view::npos;
  };
  for (int tries = 0; tries < 1000; ++tries) {
    if (std::ranges::none_of(std::filesystem::directory_iterator("/proc"), is_marked)) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return false;
}

}  // namespace

TEST_CASE("a pair has the same tiles, and a seed the same games at any concurrency",
          "[tournament]") {
  const Sandbox home;
  const Finished one =
      home.run(with(kMatch, {"--pairs", "6", "--threads", "1", "--gcg", home.path("one")}));
  const Finished three =
      home.run(with(kMatch, {"--pairs", "6", "--threads", "3", "--gcg", home.path("three")}));
  CHECK(one.status == 0);
  CHECK(repeatable(one) == repeatable(three));
  CHECK(repeatable(one) != repeatable(home.run(with(kMatch, {"--pairs", "6", "--seed", "2"}))));
  CHECK(home.read("one/game-000012.gcg") == home.read("three/game-000012.gcg"));
  const auto first_turn = [&](const char* name) {
    const std::string record = home.read(name);
    return record.substr(record.find("\n>") + 2, 10);
  };
  CHECK("b" + first_turn("one/game-000001.gcg").substr(1) == first_turn("one/game-000002.gcg"));
  CHECK(home.run({"score", home.path("one/game-000001.gcg"), "--json"})
            .object()
            .at("totals")
            .at("a") == one.objects().front().at("scores").at(0));
}

TEST_CASE("every preset can be played, by levels and by network programs", "[tournament]") {
  const Sandbox home;
  const std::string preset =
      GENERATE("house", "club", "tournament", "super", "letters", "boggle", "super-big-boggle");
  const Json last =
      home.run({"tournament", "--json", "--rules", preset, "--pairs", "1", "--player", "a=beginner",
                "--player",
                fmt::format("b=network:{} bot {{address}} --name {{name}} --level greedy",
                            WORDHALL_BINARY)})
          .objects()
          .back();
  CHECK(last.at("games") == 2);
  for (const Json& player : last.at("standings"))
    CHECK((player.at("forfeits") == 0 && player.at("mean_score") > 0));
}

TEST_CASE("a player that misbehaves forfeits, is restarted, and leaves nothing behind",
          "[tournament]") {
  const Sandbox home;
  const std::string hello =
      R"(exec 3<>/dev/tcp/{host}/{port}; echo "{\"type\":\"hello\",\"version\":1,\"name\":\"x\"}" >&3;)";
  const auto [player, code, words, clock] =
      GENERATE_REF(table<std::string, std::string, std::string, std::string>({
          {"engine:read -r a; echo -; read -r a; echo Oops >&2; exit 3", "crash",
           "status 3, saying: Oops", "none"},
          {"engine:read -r a; echo -; sh -c 'sleep 500; :' MARK & sh -c 'sleep 500; :' MARK",
           "hang", "did not move", "none"},
          {"engine:read -r a; echo -; sh -c 'sleep 500; :' MARK", "hang", "out of time", "turn"},
          {"engine:yes -", "flood", "more than one line", "none"},
          {"engine:cat /dev/zero", "flood", "1000 bytes", "none"},
          {"engine:while read -r a; do echo 1A ZZZ; done", "refused", "1A ZZZ", "none"},
          {"network:bash -c '" + hello + " grep -q rack <&3'", "disconnect", "", "none"},
          {"network:bash -c '" + hello + R"( grep -q started <&3; yes "{\"type\":\"ping\"}" >&3')",
           "flood", "requests", "none"},
      }));
  CAPTURE(player);
  std::string command = "x=" + player;
  for (std::size_t at = 0; (at = command.find("MARK")) != std::string::npos;)
    command.replace(at, 4, home.path("mark"));
  Strings arguments = {"tournament", "--json",         "--player", command,          "--player",
                       "ok=strong",  "--pairs",        "1",        "--threads",      "1",
                       "--set",      "clock=" + clock, "--set",    "clock_seconds=2"};
  if (code == "hang" && clock == "none") arguments.emplace_back("--move-timeout=2");
  const Finished run = home.run(arguments);
  CHECK(run.status == 0);
  const Json forfeit = run.objects().at(1).at("forfeit");
  CHECK(forfeit.at("code") == code);
  CHECK(forfeit.at("message").get<std::string>() == Containing{words});
  CHECK(run.objects().back().at("standings").at(1).at("forfeits") == 2);
  CHECK(all_gone(home.path("mark")));
}

TEST_CASE("a player that cannot start stops the run, with no forfeit and no verdict",
          "[tournament]") {
  const Sandbox home;
  const auto [kind, command, cause] = GENERATE(table<std::string, std::string, std::string>({
      {"engine", "./absent", "not found"},
      {"engine", "./unexecutable", "Permission denied"},
      {"engine", "./orphan", "interpreter"},
      {"engine", "read -r a; echo No lexicon >&2; exit 3", "status 3, saying: No lexicon"},
      {"engine", "true", "status 0"},
      {"engine", "sleep 500", "did not move in 2 s"},
      {"network", "./absent", "not found"},
      {"network", "exit 4", "status 4"},
      {"network", "sleep 500", "did not join in 2 s"},
  }));
  CAPTURE(kind, command);
  const Finished run = home.shell(fmt::format(R"(
    echo 'echo -' >unexecutable
    echo '#!/no/such/shell' >orphan
    chmod +x orphan
    "$0" tournament --player ok=greedy --player 'x={}:{}' --sprt 0,200 --threads 2 \
      --move-timeout 2 --results results)",
                                              kind, command));
  CHECK(run.status == 2);
  CHECK(run.output.empty());
  CHECK(run.errors == Containing{"the player x cannot start (its command is `" + command + "`)"});
  CHECK(run.errors == Containing{cause});
  CHECK(home.read("results").empty());
}

TEST_CASE("an engine that goes missing stops the run, which resumes once it is back",
          "[tournament]") {
  const Sandbox home;
  const std::string play = R"(
    chmod +x engine
    "$0" tournament --player x=engine:./engine --player ok=greedy --pairs 2 --threads 1 --json \
      --results results)";
  std::ignore = home.file("engine", "#!/bin/sh\nread -r a; echo -; read -r a; rm engine\n");
  const Finished stopped = home.shell(play);
  CHECK(stopped.status == 2);
  CHECK(stopped.objects().back().at("error").at("code") == "cannot-start");
  CHECK(home.read("results") == Containing{R"("code":"crash")"});

  std::ignore = home.file("engine", "#!/bin/sh\nwhile read -r a; do echo -; done\n");
  const Json last = home.shell(play).objects().back();
  CHECK(last.at("games") == 4);
  CHECK(last.at("standings").at(1).at("forfeits") == 1);
}

TEST_CASE("a killed run takes its players with it, and resumes with each game once",
          "[tournament]") {
  const Sandbox home;
  const Strings match = with(kMatch, {"--pairs", "150", "--results", home.path("results")});
  for (const int signal : {SIGKILL, SIGINT}) {
    Running run(home, match);
    run.await(signal == SIGKILL ? R"("game":10,)" : R"("game":100,)");
    run.process().signal(signal);
    run.finish();
  }
  std::ignore = home.file("results", home.read("results") + R"({"game":299,"pla)");
  CHECK(repeatable(home.run(match)) == repeatable(home.run(with(kMatch, {"--pairs", "150"}))));
  CHECK(std::ranges::count(home.read("results"), '\n') == 301);
  CHECK(home.run(with(match, {"--csv", home.path("results")})).errors == Containing{"named twice"});
  CHECK(home.run(with(kMatch, {"--pairs", "151", "--results", home.path("results")}))
            .objects()
            .back()
            .at("games") == 302);
  CHECK(home.run(with(match, {"--seed", "2"})).errors == Containing{"another tournament"});

  const std::string stuck =
      "x=engine:echo - >" + home.path("started") + "; sh -c 'sleep 500; :' " + home.path("mark");
  const Running run(home, {"tournament", "--player", stuck, "--player", "strong"});
  while (!std::filesystem::exists(home.path("started"))) std::this_thread::yield();
  run.process().signal(SIGKILL);
  CHECK(all_gone(home.path("mark")));
}

TEST_CASE("an engine does not outlive a parent that dies as it starts", "[tournament]") {
  const Sandbox home;
  const std::string engine = "kill -9 $PPID; sh -c 'sleep 500; :' " + home.path("mark");
  for (int attempt = 0; attempt < 20; ++attempt)
    CHECK(home.run({"check-engine", engine}).status == 128 + SIGKILL);
  CHECK(all_gone(home.path("mark")));
}

TEST_CASE("shards run by GNU Parallel merge into the single run's result", "[tournament]") {
  const Sandbox home;
  const Strings league = with(kMatch, {"--player", "c=easy", "--pairs", "3"});
  const Strings parallel = with(with({"parallel", "--will-cite", WORDHALL_BINARY}, league),
                                {"--threads", "1", "--shard", "{}/3", "--results",
                                 home.path("part{}"), ":::", "1", "2", "3"});
  REQUIRE(must(ChildProcess::start({.program = "/usr/bin/env",
                                    .arguments = parallel,
                                    .environment = home.environment(),
                                    .errors = -1}))
              .wait_for(kPatience) == 0);
  const auto merge = [&](const Strings& parts) {
    Strings arguments = {"tournament",      "merge", "--json",          "--html",
                         home.path("page"), "--csv", home.path("table")};
    for (const std::string& part : parts) arguments.push_back(home.path(part));
    return home.run(arguments);
  };
  CHECK(repeatable(merge({"part3", "part1", "part2"})) == repeatable(home.run(league)));
  CHECK(home.read("page") == Containing{"<svg"});
  CHECK(home.read("table") == Containing{"seconds\na,"});

  const auto refusal = [&](const Strings& parts) {
    return merge(parts).object().at("error").at("code");
  };
  CHECK(refusal({"part1", "part2"}) == "missing-shard");
  CHECK(refusal({"part1", "part2", "part2", "part3"}) == "repeated-shard");
  CHECK(home.run(with(league, {"--seed", "9", "--shard", "3/3", "--results", home.path("other")}))
            .status == 0);
  CHECK(refusal({"part1", "part2", "other"}) == "other-tournament");
  const std::string whole = home.read("part3");
  std::ignore = home.file("cut", whole.substr(0, whole.rfind("{\"game\"")));
  CHECK(refusal({"part1", "part2", "cut"}) == "unfinished-shard");
  std::ignore =
      home.file("spoilt", std::string(whole).insert(whole.find(R"("winner":")") + 10, "zz"));
  CHECK(refusal({"part1", "part2", "spoilt"}) == "bad-field");
}

TEST_CASE("the example engine passes the check, and a wrong one is told what is wrong",
          "[tournament]") {
  const Sandbox home;
  const std::string words = home.file("words", home.run({"build-dict", "--dump"}).output);
  CHECK(home.run({"check-engine", "python3 " WORDHALL_SOURCE_DIR "/examples/engine.py " + words,
                  "--games", "1"})
            .output == Containing{"No faults"});
  const Finished wrong =
      home.run({"check-engine", "while read -r a; do echo 1A QI; done", "--json"});
  CHECK(wrong.status == 1);
  CHECK(wrong.output == Containing{R"("code":"misses-start")"});
  CHECK(home.run({"check-engine", "sed s/.*/-/", "--move-timeout", "0.2"}).output ==
        Containing{"flush"});
}

TEST_CASE("an engine is told the lexicon, the clocks and the last move, and not the other rack",
          "[tournament]") {
  const Sandbox home;
  const std::string engine = "x=engine:while read -r line; do echo \"$line\" >>" +
                             home.path("asked") + "; echo -; done # <b>";
  CHECK(home.run({"tournament", "--player", "strong", "--player", engine, "--pairs", "1",
                  "--threads", "1", "--rules", "tournament", "--html", home.path("page")})
            .status == 0);
  const std::string asked = home.read("asked");
  const auto fields = text::tokens(std::string_view(asked).substr(0, asked.find('\n')));
  CHECK(fields.at(1).ends_with('/'));
  CHECK(Strings{std::string(fields.at(4)), std::string(fields.at(6)), std::string(fields.at(12))} ==
        Strings{"lex", "tmr", "lm"});
  CHECK(home.read("page").find("<b>") == std::string::npos);
}

TEST_CASE("SIGTERM to every process stores no forfeit, though the players get it first",
          "[tournament]") {
  const Sandbox home;
  Running run(home, with(kMatch, {"--pairs", "100000", "--results", home.path("results")}));
  run.await(R"("game":10,)");
  const std::string children =
      fmt::format("kill -TERM $(cat /proc/{}/task/*/children)", run.process().id());
  CHECK(home.shell(children + "; sleep 0.2").status == 0);
  run.process().signal(SIGTERM);
  CHECK(run.finish().status == 1);
  CHECK(home.read("results").find("forfeit") == std::string::npos);
}

TEST_CASE("a killed player forfeits, and starts again though the binary has been replaced",
          "[tournament]") {
  const Sandbox home;
  const Finished run = home.shell(R"(
    cp "$0" wordhall
    ln -s "$(dirname "$0")/share" share
    ./wordhall tournament --player a=greedy --player b=greedy --threads 1 --pairs 100000 \
      --results results >/dev/null &
    until grep -qs '"game":3,' results; do kill -0 $!; sleep 0.02; done
    echo broken >new
    mv new wordhall
    for child in $(cat /proc/$!/task/*/children); do
      # Once the first has gone, the tournament may stop the second itself.
      if grep -qa -e --level /proc/$child/cmdline; then kill -KILL $child || true; fi
    done
    until grep -q forfeit results; do kill -0 $!; sleep 0.02; done
    played=$(wc -l <results)
    until [ $(wc -l <results) -gt $((played + 10)) ]; do kill -0 $!; sleep 0.02; done
    kill $!
    wait
    grep -c forfeit results)");
  CAPTURE(run.errors);
  CHECK(run.status == 0);
  CHECK(text::to_int(text::trim(run.output)) <= 2);
}

}  // namespace wordhall::test
