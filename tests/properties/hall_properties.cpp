#include <SQLiteCpp/SQLiteCpp.h>

#include "engine/boggle/solver.hpp"
#include "engine/formats/notation.hpp"
#include "properties/random_game.hpp"
#include "properties/snapshot_check.hpp"
#include "protocol/host/hall.hpp"
#include "support/mirrors.hpp"
#include "support/sandbox.hpp"

// The hall as a state machine: random people do random things, and after each step the invariants
// must hold. It is driven without sockets, so that a failure repeats and shrinks.
namespace wordhall::test {
namespace {

using protocol::TableMirror;

// A client that knows only what it has been sent.
class Follower final : public protocol::Connection {
 public:
  explicit Follower(std::string name) : nick(std::move(name)) {}

  void send(std::string_view line) override { inbox.push_back(Json::parse(line)); }
  void close() override {}

  void read_inbox() {
    for (const Json& message : std::exchange(inbox, {})) {
      if (!message.contains("event")) continue;
      const int id = message.value("table", 0);
      if (message.at("event") == "table") tables.try_emplace(id, nick);
      if (message.at("event") == "table-closed") tables.erase(id);
      if (const auto table = tables.find(id); table != tables.end())
        must(tell(table->second, message));
    }
  }

  std::string nick;
  std::vector<Json> inbox;
  std::map<int, TableMirror> tables;
};

std::set<std::string>& events_met() {
  static std::set<std::string> kinds;
  return kinds;
}

// Tiles may be named only to their holder, and the secrets only at the end.
void check_nothing_leaks(const Follower& follower) {
  for (const Json& message : follower.inbox) {
    RC_LOG() << "    to " << follower.nick << ": " << message.dump().substr(0, 170) << '\n';
    if (message.value("event", "") == "ended") continue;
    const bool is_holder = message.value("player", "") == follower.nick;
    const std::string text = message.dump();
    for (const char* key : {"\"drawn\":", "\"returned\":", "\"rack\":"})
      RC_ASSERT(is_holder || text.find(key) == std::string::npos);
    if (!is_holder && message.value("event", "") == "found") {
      events_met().insert("found by another");
      RC_ASSERT(!message.contains("word"));
    }
    for (const char* key : {"\"private\":{", "\"racks\":", "\"shuffle\":", "secret"})
      RC_ASSERT(text.find(key) == std::string::npos);
  }
}

class World {
 public:
  World() { restart(); }

  void step(int number) {
    const std::size_t who = number % people_.size();
    const int kind = (number / 4) % 40;
    const int choice = number / 160;
    if (kind == 39 && choice % 3 == 0) {
      restart();
    } else if (kind >= 37) {
      pass_seconds(std::array{1, 25, 70, 130, 2000}[choice % 5]);
    } else if (!people_[who]) {
      log_in(who);
    } else if (kind == 36 && choice % 4 == 0) {
      greet_wrongly(choice / 4);
    } else if (kind == 36) {
      RC_LOG() << people_[who]->nick << " drops\n";
      hall_->disconnect(*std::exchange(people_[who], nullptr));
    } else {
      send(*people_[who],
           kind < 16 ? lobby_request(kind, choice) : game_request(*people_[who], kind, choice));
    }
    check();
    if (people_[who]) check_snapshots(*people_[who]);
  }

  // If its players come back and do the least that they can, every game ends.
  void check_no_table_is_stuck() {
    for (int round = 0; round < 60 && running_games() > 0; ++round) {
      for (std::size_t who = 0; who < people_.size(); ++who) {
        if (!people_[who]) log_in(who);
        push_games_on(*people_[who]);
      }
    }
    RC_ASSERT(running_games() == 0);
  }

 private:
  static const Setting& setting() { return settings().front(); }
  static std::string nick_of(std::size_t who) {
    return std::array{"ann", "bob", "cy", "di"}[who % 4];
  }

  [[nodiscard]] long running_games() const {
    return std::ranges::count_if(hall_->state().tables.all(),
                                 [](const auto* table) { return table->game() != nullptr; });
  }

  // With no goodbye, as after a crash.
  void restart() {
    RC_LOG() << "the host restarts\n";
    store_.reset();
    hall_.reset();
    people_ = {};
    hall_ = must(protocol::Hall::open(
        {.rules = setting().rules,
         .lexicon = setting().lexicon,
         .durable = true,
         .limits = {.bots = 0},  // So that each request for one is refused, and late.
         .clock = [this] { return protocol::Moment{.now = now_, .date = now_ / 1000}; },
         .bot_levels = {"strong"},
         .start_bot = [](const protocol::Player&, const std::string&) {}},
        must(protocol::Database::open(home_.path("store")))));
    store_ = std::make_unique<SQLite::Database>(home_.path("store"));
    hall_->advance();
    for (std::size_t who = 0; who < people_.size(); ++who) log_in(who);
  }

  void pass_seconds(int seconds) {
    RC_LOG() << seconds << " seconds pass\n";
    now_ += protocol::from_seconds(seconds);
    hall_->advance();
  }

  void log_in(std::size_t who) {
    Follower& person = *(people_[who] = std::make_shared<Follower>(nick_of(who)));
    must(hall_->connect(people_[who], ""));
    const Json welcome =
        send(person, {{"type", "hello"}, {"version", 1}, {"name", person.nick}, {"secret", "s"}});
    for (const Json& table : welcome.at("tables")) {
      if (table.at("phase") != "adjourned")
        send(person, {{"type", "sit"}, {"table", table.at("table")}});
    }
  }

  Json send(Follower& person, const Json& request) {
    RC_LOG() << person.nick << ": " << request.dump() << '\n';
    check();
    const std::string before = state_of_hall();
    hall_->receive(person, request.dump());
    hall_->flush();
    const auto is_reply = [](const Json& message) { return message.contains("ok"); };
    RC_ASSERT(std::ranges::count_if(person.inbox, is_reply) == 1);
    Json reply = *std::ranges::find_if(person.inbox, is_reply);
    if (reply.at("ok") == true) return reply;

    RC_ASSERT(reply.at("error").dump().find(" --") == std::string::npos);

    // A refused request changes nothing.
    if (request.contains("accept")) events_met().insert("refused acceptance");
    RC_ASSERT(person.inbox.size() == 1U);
    for (const auto& other : people_) {
      if (other && other.get() != &person) RC_ASSERT(other->inbox.empty());
    }
    RC_ASSERT(state_of_hall() == before);
    return reply;
  }

  void greet_wrongly(int choice) {
    constexpr std::array kFaults = {R"({"name":"ann"})", R"({"name":"ann","resume":true})",
                                    R"({"name":"eve","country":7})"};
    const auto stranger = std::make_shared<Follower>("eve");
    must(hall_->connect(stranger, ""));
    Json hello = {{"type", "hello"}, {"version", 1}, {"secret", "guess"}};
    hello.update(must(json::parse_object(kFaults[choice % kFaults.size()])));
    RC_ASSERT(send(*stranger, hello).at("ok") == false);
    hall_->disconnect(*stranger);
  }

  // Its users, its tables and its store, as text.
  std::string state_of_hall() {
    Json state = {protocol::encode_fields(must(hall_->operate(protocol::order::ListUsers{}))),
                  hall_->state().tables.deadline().value_or(0)};
    for (const protocol::Table* table : hall_->state().tables.all()) {
      state.push_back(
          protocol::encode_notice(protocol::notice::Table{.info = table->description()}));
      state.push_back(table->guests());
      for (const auto& follower : table->audience().followers()) state.push_back(follower.nick);
      if (const protocol::RunningGame* game = table->game())
        state.push_back({game->log().size(), protocol::encode_notice(game->turn_notice({}, now_))});
    }
    // It changes whenever another connection commits a change.
    state.push_back(store_->execAndGet("PRAGMA data_version").getInt());
    return state.dump();
  }

  [[nodiscard]] int some_table(int choice) const {
    const auto tables = hall_->state().tables.all();
    return tables.empty()
               ? 1
               : tables[tables.size() - 1 - (choice % 3 == 0 ? choice % tables.size() : 0)]
                     ->settings()
                     .id;
  }

  [[nodiscard]] Json lobby_request(int kind, int choice) const {
    constexpr std::array kPresets = {"classic", "house", "club", "tournament", "letters", "boggle"};
    constexpr std::array kChanges = {R"({})",
                                     R"({"slow":true})",
                                     R"({"clock":"turn","clock_seconds":20})",
                                     R"({"word_check":"approve"})",
                                     R"({"word_check":"challenge"})",
                                     R"({"word_check":"poll","leaver":"removed"})",
                                     R"({"start":"full"})",
                                     R"({"slow":true,"word_check":"challenge"})",
                                     R"({"grid_size":6})",
                                     R"({"grid_size":6,"clock":"none"})",
                                     R"({"start":"full","word_check":"challenge"})"};
    if (kind < 2) {
      return {{"type", kind == 0 ? "create" : "propose"},
              {"rules", kPresets[choice % kPresets.size()]},
              {"set", must(json::parse_object(kChanges[choice % kChanges.size()]))},
              {"private", choice % 4 == 0}};
    }
    if (kind < 4)
      return {{"type", "invite"}, {"everyone", kind == 2}, {"players", Strings{nick_of(choice)}}};
    constexpr std::array kTypes = {"accept", "accept", "accept", "sit",   "sit",     "agree",
                                   "agree",  "start",  "start",  "watch", "decline", "leave"};
    return {{"type", kTypes[kind - 4]}, {"table", some_table(choice)}};
  }

  static Json game_request(const Follower& person, int kind, int choice) {
    if (person.tables.empty()) return {{"type", "tables"}};
    const auto& [id, table] = *std::next(person.tables.begin(), choice % std::ssize(person.tables));
    if (kind == 35)
      return {{"type", std::array{"resign", "end", "users", "add-bot", "lay"}[choice % 5]},
              {"table", id}};
    if (kind >= 33)
      return {{"type", "poll"},
              {"table", id},
              {"subject", std::array{"pause", "resume", "resume", "adjourn", "abort"}[choice % 5]}};
    if (const auto poll = table.poll_for_me(); poll && kind > 22)
      return {{"type", "vote"}, {"table", id}, {"poll", poll->number}, {"yes", choice % 3 != 0}};
    std::string move =
        fmt::format("{}{} E", static_cast<char>('A' + (choice % 3)), 1 + (choice % 4));
    if (const auto* game = table.game_as<protocol::CrosswordView>()) {
      const auto moves =
          MoveGenerator(*table.rules(), setting().lexicon).all(game->view(), NoLeaves());
      move = to_string(moves[choice % moves.size()].move, table.rules()->alphabet());
    }
    if (const auto* game = table.game_as<protocol::BoggleView>()) {
      const boggle::Puzzle& puzzle = game->round().puzzle;
      const auto found = boggle::Solver(setting().lexicon).find_words(puzzle.grid, puzzle.options);
      if (!found.empty()) move = game->alphabet().spell(found[choice % found.size()].word);
    }
    constexpr std::array kIllegal = {"nonsense", "1A ZZ", "8H QQQ", "-ZZZZ", "Z99 E"};
    if (kind == 16 || kind == 17 || kind == 31) move = kIllegal[choice % kIllegal.size()];
    Json request = {
        {"type", "move"}, {"table", id}, {"move", kind == 32 || kind == 22 ? "-" : move}};
    if (table.status().question && choice % 4 != 0) request["accept"] = true;
    if (choice % 7 == 0) request["turn"] = table.players().turns_taken + 1 + (choice % 3);
    return request;
  }

  void push_games_on(Follower& person) {
    std::vector<int> ids;
    for (const protocol::Table* table : hall_->state().tables.all()) {
      if (table->game() != nullptr && table->seats_player(person.nick))
        ids.push_back(table->settings().id);
    }
    for (const int id : ids) {
      if (!person.tables.contains(id)) send(person, {{"type", "sit"}, {"table", id}});
      check();
      if (!person.tables.contains(id)) continue;
      const TableMirror table = person.tables.at(id);
      if (const auto poll = table.poll_for_me()) {
        send(person, {{"type", "vote"},
                      {"table", id},
                      {"poll", poll->number},
                      {"yes", poll->subject != protocol::PollSubject::kPause}});
      } else if (table.state().phase == protocol::Phase::kPaused) {
        send(person, {{"type", "poll"}, {"table", id}, {"subject", "resume"}});
      } else if (table.has_turn()) {
        RC_ASSERT(send(person, {{"type", "move"}, {"table", id}, {"move", "-"}}).at("ok") == true);
        if (table.rules()->table.owner_ends) send(person, {{"type", "end"}, {"table", id}});
      }
    }
  }

  void check() {
    hall_->flush();
    for (const auto& person : people_) {
      if (!person) continue;
      check_nothing_leaks(*person);
      person->read_inbox();
      for (const protocol::Table* table : hall_->state().tables.all()) {
        RC_ASSERT(table->is_followed_by(person->nick) ==
                  person->tables.contains(table->settings().id));
      }
      for (const auto& [id, mirror] : person->tables)
        check_agrees(*person, mirror, hall_->state().tables.find(id));
    }
  }

  // What a client with no rule book is told agrees with what the events have shown.
  void check_snapshots(Follower& person) {
    for (const auto& [id, mirror] : person.tables) {
      hall_->receive(person, Json{{"type", "snapshot"}, {"table", id}}.dump());
      hall_->flush();
      RC_ASSERT(person.inbox.size() == 1U);
      check_snapshot(std::exchange(person.inbox, {}).front(), mirror);
    }
  }

  static void check_agrees(const Follower& person, const TableMirror& mirror,
                           const protocol::Table* table) {
    RC_ASSERT(table != nullptr);
    RC_ASSERT(table->admits(person.nick));
    RC_ASSERT(mirror.info().players == table->listing().seated);
    const protocol::RunningGame* game = table->game();
    RC_ASSERT(mirror.started() == (game != nullptr));
    if (game == nullptr) return;
    RC_ASSERT(mirror.state() == game->state());
    events_met().emplace(
        std::visit([]<class Kind>(const Kind&) { return Kind::kEvent; }, game->log().back().body));
    RC_ASSERT(mirror.players() == game->players());
    RC_ASSERT(mirror.outcome().scores == game->outcome().scores);
    const protocol::AnyView view = game->game().view(mirror.seat());
    if (const auto* crossword = std::get_if<protocol::CrosswordView>(&view))
      RC_ASSERT(crossword_view(mirror) == crossword->view());
  }

  Sandbox home_;
  protocol::Millis now_ = 0;
  std::array<std::shared_ptr<Follower>, 4> people_;
  std::unique_ptr<protocol::Hall> hall_;
  std::unique_ptr<SQLite::Database> store_;
};

}  // namespace

TEST_CASE("whatever people do in the hall, views agree, nothing leaks and no table sticks",
          "[property]") {
  CHECK(rc::check([] {
    const auto step = rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint16_t>());
    const auto steps = *rc::gen::scale(4, rc::gen::container<std::vector<std::uint16_t>>(step));
    World world;
    for (const int number : steps) world.step(number);
    world.check_no_table_is_stuck();
  }));
  // Otherwise the people never got far enough for the above to mean much.
  for (const char* kind :
       {"played", "poll", "phase", "passed", "found by another", "refused acceptance"}) {
    CAPTURE(kind);
    CHECK(events_met().contains(kind));
  }
}

}  // namespace wordhall::test
