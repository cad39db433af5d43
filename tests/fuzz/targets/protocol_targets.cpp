#include "engine/base/text.hpp"
#include "fuzz/targets/targets.hpp"
#include "protocol/client/table_mirror.hpp"
#include "protocol/host/hall.hpp"
#include "protocol/messages/analysis.hpp"

namespace wordhall::fuzz {
namespace {

class Transcript final : public protocol::Link {
 public:
  void send(std::string_view line) override {
    replies += line.starts_with(R"({"id":)") ? 1 : 0;
    if (line.starts_with(R"({"event":)")) notices += std::string(line) + '\n';
  }
  void close() override {}

  int replies = 0;
  std::string notices;
};

// Each line starts with who sends it: a, b or c, who have said hello, or d, who has not. After any
// other character, as many seconds pass as its code. Returns what the first was told.
std::string run_hall(std::string_view script) {
  std::array<Transcript, 4> people;
  protocol::Millis now = 0;
  const auto hall = protocol::Hall::open(
                        {.rules = usual_rules(),
                         .lexicon = small_lexicon(),
                         .clock = [&] { return protocol::Moment{.now = now, .date = now / 1000}; }},
                        protocol::Records::open({}).value())
                        .value();
  for (char name = 'a'; Transcript & person : people) {
    assure(hall->connect(person));
    if (name != 'd')
      hall->receive(
          person,
          fmt::format(R"({{"type":"hello","version":1,"name":"{}","secret":"s"}})", name++));
  }
  while (!script.empty()) {
    const std::string_view line = text::take_line(script);
    const auto first = static_cast<unsigned char>(line.empty() ? 0 : line.front());
    if (first < 'a' || first > 'd') {
      now += protocol::from_seconds(first);
      hall->advance();
      continue;
    }
    hall->flush();
    Transcript& person = people[first - 'a'];
    const int before = person.replies;
    hall->receive(person, line.substr(1));
    hall->flush();
    require(person.replies > before || text::trim(line.substr(1)).empty(), "a request is answered");
    require(!hall->closed(), "the hall stays open");
  }
  hall->flush();
  return people[0].notices;
}

Result<> try_requests(std::string_view input) {
  run_hall(input);
  return {};
}

Samples request_samples() {
  const auto game = [](std::string_view settings, std::string_view move) {
    return fmt::format(R"(a{{"id":1,"type":"create",{0},"seats":2,"private":true}}
a{{"type":"invite","players":["b","c"]}}
b{{"type":"accept","table":1}}
b{{"type":"agree","revision":0}}
a{{"type":"start"}}
c{{"type":"watch","table":1,"after":0}}
a{{"type":"move","move":"{1}","turn":1}}
b{{"type":"move","move":"{1}"}}
a{{"type":"vote","poll":4,"yes":false}}
b{{"type":"vote","poll":5,"yes":true}}
a{{"type":"lay","move":"8H AT"}}
~
a{{"type":"poll","subject":"pause"}}
b{{"id":"x","type":"resign"}}
a{{"type":"replay","game":1}}
a{{"type":"export","game":1}}
)",
                       settings, move);
  };
  return {game(R"("rules":"classic","set":{"clock":"turn","timeout_submits":true})", "-"),
          game(R"("rules":"house","set":{"word_check":"approve"})", "8H AE"),
          game(R"("rules":"tournament")", "8H EA"),
          game(R"("rules":"letters")", "H8 A"),
          game(R"("rules":"boggle")", "tea"),
          R"(d{"type":"hello","version":1,"name":"a","secret":"s","resume":true,"bot":true}
b{"type":"chat","text":"Hi","to":"c"}
b{"type":"invite","everyone":true}
c{"type":"decline","table":1}
b{"type":"propose","rules":{"board":"super","slow":true}}
c{"type":"sit","table":1}
c{"type":"leave"}
c{"type":"open","open":false}
b{"type":"users","from":"b"}
b{"type":"tables","after":0}
b{"type":"history","player":"a","count":5}
b{"type":"show","game":1,"to":"c"}
b{"type":"analyze","game":1}
b{"type":"leaderboard","game":"letters"}
b{"type":"add-bot","level":"easy"}
b{"type":"dictionary","fingerprint":"0","offset":0}
)"};
}

Result<> try_notices(std::string_view input) {
  protocol::TableMirror mirror("a");
  while (!input.empty()) {
    const Json notice = WH_TRY(json::parse_object(text::take_line(input)));
    if (notice.contains("analysis"))
      std::ignore = WH_TRY(protocol::Analysis::from_json(notice.at("analysis"))).to_json();
    WH_TRY(mirror.apply(notice));
    if (!mirror.started()) continue;
    std::ignore = mirror.clocks();
    std::ignore = mirror.poll_for_me();
    std::ignore = mirror.has_turn();
    std::ignore = mirror.outcome();
  }
  return {};
}

Samples notice_samples() {
  const protocol::Analysis analysis{.players = {{.name = "a"}},
                                    .turns = {{.line = 1,
                                               .scores = {0},
                                               .played = {.move = "-"},
                                               .best = {{.move = "8H AT"}},
                                               .judged = true}}};
  Samples samples = {json::line({{"event", "analysis"}, {"analysis", analysis.to_json()}})};
  for (const std::string& script : request_samples()) samples.push_back(run_hall(script));
  return samples;
}

}  // namespace

std::vector<Target> protocol_targets() {
  // NOLINTBEGIN(modernize-use-designated-initializers): a table.
  return {{"requests", try_requests, request_samples}, {"notices", try_notices, notice_samples}};
  // NOLINTEND(modernize-use-designated-initializers)
}

}  // namespace wordhall::fuzz
