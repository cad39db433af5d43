#include "bots/fuzzing/campaign.hpp"
#include "cli/reports/fuzz_report.hpp"
#include "engine/base/json.hpp"
#include "engine/formats/preset.hpp"
#include "properties/random_game.hpp"
#include "protocol/messages/codec.hpp"

// Each property is shown to fail, by a rule book with one fault in it.
namespace wordhall::test {
namespace {

using fuzzing::Events;
using fuzzing::Property;
using fuzzing::RuleBook;

// A rule book that plays by other rules than those it is given.
fuzzing::OpenRuleBook misreading(const std::function<void(Json& preset)>& change) {
  return [change](const fuzzing::SharedSetup& given) {
    Json preset = to_json(*given->rules);
    change(preset);
    protocol::GameSetup setup = *given;
    setup.rules = std::make_shared<const Rules>(must(rules_from_json(preset, given->rules->tiles)));
    return fuzzing::open_book(std::make_shared<const protocol::GameSetup>(std::move(setup)));
  };
}

fuzzing::OpenRuleBook misreading(const std::string& key, const Json& value) {
  return misreading([=](Json& preset) { preset[Json::json_pointer(key)] = value; });
}

struct RefusalCostsTheTurn : RuleBook {
  using RuleBook::RuleBook;
  Result<Events> act(Seat seat, const protocol::GameCommand& command,
                     const TimePenalties& penalties) override {
    Result<Events> events = RuleBook::act(seat, command, penalties);
    if (!events) std::ignore = RuleBook::act(seat, protocol::MakeMove{"-"}, penalties);
    return events;
  }
};

// Nothing shows until the next action is accepted.
struct RefusalLingers : RuleBook {
  using RuleBook::RuleBook;
  Result<Events> act(Seat seat, const protocol::GameCommand& command,
                     const TimePenalties& penalties) override {
    const bool passes = sulking && std::holds_alternative<protocol::RunOutOfTime>(command);
    Result<Events> events =
        RuleBook::act(seat, passes ? protocol::MakeMove{"-"} : command, penalties);
    sulking = sulking || !events;
    return events;
  }
  bool sulking = false;
};

struct IgnoresTheTurn : RuleBook {
  using RuleBook::RuleBook;
  Result<Events> act(Seat seat, const protocol::GameCommand& command,
                     const TimePenalties& penalties) override {
    const bool moves = std::holds_alternative<protocol::MakeMove>(command);
    return RuleBook::act(moves ? status().players.to_move : seat, command, penalties);
  }
};

template <class Event>
struct AnnouncesAPointMore : RuleBook {
  using RuleBook::RuleBook;
  Result<Events> act(Seat seat, const protocol::GameCommand& command,
                     const TimePenalties& penalties) override {
    Events events = WH_TRY(RuleBook::act(seat, command, penalties));
    for (protocol::EventBody& event : events) {
      if (auto* told = std::get_if<Event>(&event)) ++told->points;
    }
    return events;
  }
};

template <class Event>
struct TellsEveryone : RuleBook {
  using RuleBook::RuleBook;
  [[nodiscard]] std::string tell(protocol::TableEvent event,
                                 std::optional<Seat> viewer) const override {
    if (event.as<Event>() != nullptr) return protocol::encode_notice(std::move(event));
    return RuleBook::tell(std::move(event), viewer);
  }
};

struct SpectatorSeesARack : RuleBook {
  using RuleBook::RuleBook;
  [[nodiscard]] protocol::AnyView view(std::optional<Seat> viewer) const override {
    return RuleBook::view(viewer.value_or(Seat{0}));
  }
};

template <class Event>
struct RestoresWithout : RuleBook {
  using RuleBook::RuleBook;
  Result<> restore(const protocol::EventBody& event) override {
    return std::holds_alternative<Event>(event) ? Result<>() : RuleBook::restore(event);
  }
};

struct ExportsNoRacksAtTheEnd : RuleBook {
  using RuleBook::RuleBook;
  [[nodiscard]] std::optional<std::string> gcg() const override {
    gcg::Record record = must(gcg::read(must(RuleBook::gcg()))).record;
    std::erase_if(record.turns,
                  [](const gcg::Turn& turn) { return turn.kind == gcg::Kind::kRackPenalty; });
    return gcg::write(record);
  }
};

struct SearchesHalfHeartedly : RuleBook {
  using RuleBook::RuleBook;
  [[nodiscard]] std::vector<Candidate> find_moves(MoveGenerator& generator, const View& view,
                                                  const Leaves& leaves) const override {
    std::vector<Candidate> moves = RuleBook::find_moves(generator, view, leaves);
    std::erase_if(moves, [](const Candidate& found) {
      const auto* word = std::get_if<Placement>(&found.move);
      return word != nullptr && word->at.direction == Direction::kDown;
    });
    return moves;
  }
  [[nodiscard]] std::optional<LetterMove> find_letter(const Rules& rules,
                                                      const Knowledge& knowledge,
                                                      const Board& board) const override {
    std::optional<LetterMove> move = RuleBook::find_letter(rules, knowledge, board);
    if (move) move->claim = Claim::kNone;
    return move;
  }
  [[nodiscard]] std::vector<boggle::FoundWord> find_words(
      boggle::Solver& solver, const boggle::Puzzle& puzzle) const override {
    std::vector<boggle::FoundWord> words = RuleBook::find_words(solver, puzzle);
    if (!words.empty()) words.pop_back();
    return words;
  }
};

struct ThrowsAtATimeout : RuleBook {
  using RuleBook::RuleBook;
  Result<Events> act(Seat seat, const protocol::GameCommand& command,
                     const TimePenalties& penalties) override {
    if (std::holds_alternative<protocol::RunOutOfTime>(command)) throw std::logic_error("no clock");
    return RuleBook::act(seat, command, penalties);
  }
};

const Setting& sound(GameKind game) {
  static const std::array all = {
      make_setting(rules_with(R"({"scoreless_rounds":1})"), 900),
      make_setting(preset_with("letters", R"({"board":{"rows":["....","....","...."]}})"), 900),
      make_setting(preset_with("boggle"), 900)};
  return all[static_cast<std::size_t>(game)];
}

cli::FuzzRun fuzz_with(GameKind game, const fuzzing::OpenRuleBook& fault, std::size_t threads = 1) {
  cli::FuzzRun run{.subjects = {sound(game)}, .flags = {{.rules = "Ann's rules.json"}}, .seed = 1};
  run.subjects.front().open = fault;
  run.report = fuzzing::run_campaign(run.subjects, {.games = 24, .seed = 1, .threads = threads});
  return run;
}

// Returns the number of actions in the shortest game.
std::size_t actions_to_expose(GameKind game, Property property, const fuzzing::OpenRuleBook& fault,
                              const std::string& message) {
  CAPTURE(kGameKinds.name(game), fuzzing::kProperties.name(property));
  const cli::FuzzRun run = fuzz_with(game, fault);
  const auto failure = std::ranges::find(
      run.report.failures, property, [](const fuzzing::Failure& f) { return f.breach.property; });
  REQUIRE(failure != run.report.failures.end());
  CHECK(failure->breach.message == Containing{message});

  // Its text alone repeats it, and only with the fault.
  const Setting& faulty = run.subjects.front();
  const fuzzing::Script script =
      must(fuzzing::parse_script(to_string(failure->script), faulty.rules));
  CHECK(must(fuzzing::play_checked(faulty, script).breach).message == failure->breach.message);
  CHECK_FALSE(fuzzing::play_checked(sound(game), script).breach.has_value());
  return failure->entries.size();
}

template <class Book>
std::size_t actions_to_expose(GameKind game, Property property, const std::string& message) {
  return actions_to_expose(game, property, fuzzing::open_book<Book>, message);
}

}  // namespace

TEST_CASE("a tile too many, or a grid too large, is found", "[property][planted]") {
  CHECK(actions_to_expose(GameKind::kCrossword, Property::kTiles, misreading("/tiles/blanks", 3),
                          "have 3 of ?, but the set has 2") == 0);
  CHECK(actions_to_expose(GameKind::kBoggle, Property::kTiles, misreading("/grid_size", 5),
                          "25 cells") == 1);
}

TEST_CASE("a refusal that changes something is found, then or later", "[property][planted]") {
  for (const GameKind game : {GameKind::kCrossword, GameKind::kLetters, GameKind::kBoggle})
    CHECK(actions_to_expose<RefusalCostsTheTurn>(game, Property::kRefusal, "has changed") == 1);
  CHECK(actions_to_expose<RefusalLingers>(GameKind::kCrossword, Property::kRefusal,
                                          "without the refused") == 2);
}

TEST_CASE("a rule that is too lax or too strict is found", "[property][planted]") {
  CHECK(actions_to_expose(GameKind::kCrossword, Property::kLegality,
                          misreading("/exchanges", false), "a legal action was refused") == 1);
  CHECK(actions_to_expose(GameKind::kCrossword, Property::kLegality,
                          misreading("/word_check", "approve"), "the speller let") == 2);
  for (const GameKind game : {GameKind::kCrossword, GameKind::kLetters})
    CHECK(actions_to_expose<IgnoresTheTurn>(game, Property::kLegality, "an illegal action") == 1);
}

TEST_CASE("a wrong score is found", "[property][planted]") {
  const auto no_premiums = [](Json& preset) {
    for (Json& row : preset["board"]["rows"]) row = std::string(15, '.');
  };
  CHECK(actions_to_expose(GameKind::kCrossword, Property::kScores, misreading(no_premiums),
                          "the rules give") == 1);
  CHECK(actions_to_expose(GameKind::kCrossword, Property::kScores,
                          misreading("/end_racks", "ignore"), "the rules give -") == 1);
  CHECK(actions_to_expose<AnnouncesAPointMore<protocol::notice::Judged>>(
            GameKind::kLetters, Property::kScores, "the events add up to") == 3);
  CHECK(actions_to_expose<AnnouncesAPointMore<protocol::notice::Tallied>>(
            GameKind::kBoggle, Property::kScores, "the events add up to 1") == 1);
}

TEST_CASE("a game that ends too late or too soon is found", "[property][planted]") {
  CHECK(actions_to_expose(GameKind::kCrossword, Property::kEnding,
                          misreading("/scoreless_rounds", 0),
                          "though the scoreless rounds are over") == 1);
  CHECK(actions_to_expose(GameKind::kLetters, Property::kEnding,
                          misreading("/leaver", "keeps_seat"), "though a player has left") == 1);
  CHECK(actions_to_expose(GameKind::kBoggle, Property::kEnding, misreading("/leaver", "ends_game"),
                          "ended for no reason") == 1);
}

TEST_CASE("a leak is found, in a message or in a view", "[property][planted]") {
  CHECK(actions_to_expose<TellsEveryone<protocol::notice::Exchanged>>(
            GameKind::kCrossword, Property::kViews, "another player's secret") == 1);
  CHECK(actions_to_expose<TellsEveryone<protocol::notice::Found>>(
            GameKind::kBoggle, Property::kViews, "another player's secret") == 1);
  CHECK(actions_to_expose<SpectatorSeesARack>(GameKind::kCrossword, Property::kViews,
                                              "the view of a spectator") == 0);
}

TEST_CASE("a replay or an export that differs from play is found", "[property][planted]") {
  for (const GameKind game : {GameKind::kCrossword, GameKind::kLetters}) {
    CHECK(actions_to_expose<RestoresWithout<protocol::notice::Passed>>(game, Property::kReplay,
                                                                       "another game") == 1);
  }
  CHECK(actions_to_expose<RestoresWithout<protocol::notice::Found>>(
            GameKind::kBoggle, Property::kReplay, "another game") == 1);
  CHECK(actions_to_expose<ExportsNoRacksAtTheEnd>(GameKind::kCrossword, Property::kExport,
                                                  "the record gives player 1") == 1);
}

TEST_CASE("a search that misses something is found", "[property][planted]") {
  CHECK(actions_to_expose<SearchesHalfHeartedly>(GameKind::kCrossword, Property::kSearch,
                                                 "where brute force has") == 0);
  CHECK(actions_to_expose<SearchesHalfHeartedly>(GameKind::kLetters, Property::kSearch,
                                                 "best letter scores 0") == 1);
  CHECK(actions_to_expose<SearchesHalfHeartedly>(GameKind::kBoggle, Property::kSearch,
                                                 "only brute force finds") == 0);
}

TEST_CASE("a failure has status 1, its shortest game and a command, on any number of threads",
          "[property][planted]") {
  const cli::FuzzRun run = fuzz_with(GameKind::kCrossword, fuzzing::open_book<ThrowsAtATimeout>);
  const cli::Answer answer = cli::fuzz_answer(run, true);
  CHECK(answer.status == cli::Status::kNo);
  const Json failure = Json::parse(answer.text).at("failures").at(0);
  CHECK(failure.at("property") == "crash");
  CHECK(failure.at("message") == "no clock");
  CHECK(failure.at("players") == 1);
  REQUIRE(failure.at("game").size() == 1);
  CHECK(failure.at("game").at(0).at("kind") == "timeout");
  const std::string command = failure.at("command");
  CHECK(command == R"(wordhall fuzz --rules 'Ann'\''s rules.json' --replay )" +
                       to_string(run.report.failures.front().script));
  CHECK(cli::fuzz_text(run) == Containing{"timeout\n  To repeat it:\n    " + command});
  CHECK(cli::fuzz_json(fuzz_with(GameKind::kCrossword, fuzzing::open_book<ThrowsAtATimeout>, 3)) ==
        cli::fuzz_json(run));
}

}  // namespace wordhall::test
