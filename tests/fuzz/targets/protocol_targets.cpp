#include "engine/base/json.hpp"
#include "engine/base/text.hpp"
#include "engine/movegen/generator.hpp"
#include "fuzz/targets/targets.hpp"
#include "protocol/client/table_mirror.hpp"
#include "protocol/host/hall.hpp"
#include "protocol/host/store/stored_game.hpp"
#include "protocol/messages/codec.hpp"

namespace wordhall::fuzz {
namespace {

class Transcript final : public protocol::Connection {
 public:
  void send(std::string_view line) override {
    replies += line.starts_with(R"({"id":)") ? 1 : 0;
    if (line.starts_with(R"({"event":)")) notices += std::string(line) + '\n';
  }
  void close() override {}

  int replies = 0;
  std::string notices;
};

std::vector<Candidate> best_scoring(const Rules& rules, const Lexicon& lexicon, const View& view,
                                    int count) {
  return MoveGenerator(rules, lexicon).top(view, NoLeaves(), count);
}

// Each line starts with who sends it: a, b or c, who have said hello, or d, who has not. After any
// other character, as many seconds pass as its code. Returns what the first was told.
std::string run_hall(std::string_view script, const std::shared_ptr<protocol::Database>& store =
                                                  protocol::Database::open({}).value()) {
  std::array<std::shared_ptr<Transcript>, 4> people;
  protocol::Millis now = 0;
  const auto hall = protocol::Hall::open(
                        {.rules = usual_rules(),
                         .lexicon = small_lexicon(),
                         .clock = [&] { return protocol::Moment{.now = now, .date = now / 1000}; },
                         .find_moves = best_scoring},
                        store)
                        .value();
  for (char name = 'a'; auto& person : people) {
    person = std::make_shared<Transcript>();
    assure(hall->connect(person, ""));
    if (name != 'd')
      hall->receive(
          *person,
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
    Transcript& person = *people[first - 'a'];
    const int before = person.replies;
    hall->receive(person, line.substr(1));
    hall->flush();
    require(person.replies > before || text::trim(line.substr(1)).empty(), "a request is answered");
    require(!hall->closed(), "the hall stays open");
  }
  hall->flush();
  return people[0]->notices;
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
a{{"type":"preview","move":"{1}","typed":true}}
a{{"type":"preview","tiles":{{"H8":"A","I8":"?T"}}}}
a{{"type":"rules",{0}}}
a{{"type":"hint","count":3}}
b{{"type":"check-word","table":1,"word":"tea"}}
a{{"type":"move","move":"{1}","turn":1}}
a{{"type":"snapshot"}}
c{{"type":"snapshot","table":1}}
b{{"type":"move","move":"{1}"}}
a{{"type":"vote","poll":4,"yes":false}}
b{{"type":"vote","poll":5,"yes":true}}
a{{"type":"lay","move":"8H AT"}}
~
a{{"type":"poll","subject":"pause"}}
b{{"id":"x","type":"resign"}}
a{{"type":"replay","game":1}}
a{{"type":"export","game":1}}
a{{"type":"review","game":1,"seq":3}}
a{{"type":"solve","game":1}}
)",
                       settings, move);
  };
  return {
      game(R"("rules":"classic","set":{"clock":"turn","timeout_submits":true})", "-"),
      game(R"("rules":"house","set":{"word_check":"approve","hints":true})", "8H AE"),
      game(R"("rules":"tournament")", "8H EA"),
      game(R"("rules":"letters")", "H8 A"),
      game(R"("rules":"boggle")", "tea"),
      R"(d{"type":"hello","version":1,"name":"a","secret":"s","resume":true,"bot":true,"device":"x","snapshots":true}
b{"type":"check-word","word":"qi"}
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
    const protocol::HostMessage message =
        WH_TRY(protocol::decode_from_host(text::take_line(input)));
    const auto* notice = std::get_if<protocol::Notice>(&message);
    if (notice == nullptr) continue;
    std::ignore = protocol::encode_notice(*notice);
    WH_TRY(mirror.apply(*notice));
    if (!mirror.started()) continue;
    std::ignore = mirror.clocks();
    std::ignore = mirror.poll_for_me();
    std::ignore = mirror.has_turn();
    std::ignore = mirror.outcome();
    std::visit([](const auto& view) { std::ignore = view.full_position(); }, mirror.game());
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
  Samples samples = {
      json::line({{"event", "analysis"}, {"game", 1}, {"analysis", analysis.to_json()}})};
  for (const std::string& script : request_samples()) samples.push_back(run_hall(script));
  return samples;
}

// A line for a game's setup, one for its summary, which is empty until it ends, and one an event.
Result<> try_stored_rows(std::string_view input) {
  protocol::GameRows rows{.id = 1, .setup = std::string(text::take_line(input))};
  rows.summary = text::take_line(input);
  rows.finished = !rows.summary.empty();
  while (!input.empty()) rows.events.emplace_back(text::take_line(input));
  std::ignore = protocol::decode_stored<protocol::GameSummary>(rows.summary);
  const protocol::StoredGame stored = WH_TRY(protocol::replay_stored(rows));
  for (const protocol::TableEvent& event : stored.game->log()) {
    require(
        protocol::decode_stored<protocol::TableEvent>(protocol::encode_stored(event)).has_value(),
        "a written event can be read");
  }
  std::ignore = stored.game->outcome();
  std::ignore = stored.game->game().gcg();
  return {};
}

Samples stored_row_samples() {
  Samples samples;
  for (const std::string& whole : request_samples()) {
    for (const std::string& script : {whole, whole.substr(0, whole.find('~'))}) {
      const auto store = protocol::Database::open({}).value();
      run_hall(script, store);
      const std::optional<protocol::GameRows> rows = protocol::load_game(*store, 1);
      if (!rows) continue;
      std::string& sample = samples.emplace_back(rows->setup + '\n' + rows->summary + '\n');
      for (const std::string& event : rows->events) sample += event + '\n';
    }
  }
  require(!samples.empty(), "some games are stored");
  return samples;
}

}  // namespace

std::vector<Target> protocol_targets() {
  // NOLINTBEGIN(modernize-use-designated-initializers): a table.
  return {{"requests", try_requests, request_samples},
          {"notices", try_notices, notice_samples},
          {"stored", try_stored_rows, stored_row_samples}};
  // NOLINTEND(modernize-use-designated-initializers)
}

}  // namespace wordhall::fuzz
