#include "bots/fuzzing/checked_game.hpp"

#include <climits>

#include "bots/fuzzing/chooser.hpp"

namespace wordhall::fuzzing {
namespace {

// In the order of `Property`.
constexpr std::array kChecks = {tiles_check,  refusal_check, legality_check,
                                scores_check, ending_check,  views_check,
                                replay_check, export_check,  search_check};
static_assert(kChecks.size() == static_cast<std::size_t>(Property::kCrash));

// It owns nothing, so that threads do not contend for one count of references.
template <class T>
std::shared_ptr<const T> borrowed(const T& value) {
  return {std::shared_ptr<void>(), &value};
}

SharedSetup setup_for(const Subject& subject, const Script& script) {
  constexpr std::array<const char*, kMaxPlayers> kNicks = {"ann", "Żaneta", "c.3", "d_4",
                                                           "e",   "f",      "g",   "h"};
  protocol::GameSetup setup{.rules = borrowed(subject.rules),
                            .lexicon = borrowed(subject.lexicon),
                            .dictionary_name = subject.lexicon.name(),
                            .shuffle = Secret::from_seed(script.seed)};
  for (const char* nick : std::span(kNicks).first(script.players))
    setup.players.push_back({.nick = nick});
  return std::make_shared<const protocol::GameSetup>(std::move(setup));
}

class CheckedGame {
 public:
  CheckedGame(const Subject& subject, const Script& script, const PlayOptions& options,
              PlayedGame& played)
      : subject_(subject),
        script_(script),
        options_(options),
        played_(played),
        setup_(setup_for(subject, script)),
        game_(subject.open(setup_)),
        chooser_(Chooser::make(subject, script.seed)) {
    const Table table{.subject = subject, .setup = setup_, .game = *game_, .seed = script.seed};
    for (std::size_t number = 0; number < kChecks.size(); ++number) {
      const auto property = static_cast<Property>(number);
      if (options.only.value_or(property) == property)
        checks_.emplace_back(property, kChecks[number](table));
    }
  }

  Result<void, Breach> run() {
    // A few are enough to show that a game which is over refuses everything.
    constexpr int kStepsAfterTheEnd = 3;
    const Events opening = game_->begin();
    now() = Snapshot::of(*game_);
    WH_TRY(ask_checks([&](Check& check) { return check.hear(opening, now()); }));
    for (int late = 0; const Step step : script_.steps) {
      if (now().has_ended() && ++late > kStepsAfterTheEnd) break;
      WH_TRY(take(step));
    }
    if (options_.to_the_end) WH_TRY(play_on());
    return inspect();
  }

 private:
  Snapshot& now() { return played_.last; }

  Result<void, Breach> play_on() {
    constexpr int kUsualLength = 24;
    // Far more than 400 tiles or squares allow. It guards against faults that no check foresees.
    constexpr int kMostActions = 1'000'000;
    QuickRandom random(script_.seed, 0);
    const int inspected = random.below(kUsualLength);
    // After a script, overtime is at stake too.
    const auto choice = static_cast<std::uint16_t>(script_.steps.empty() ? 0 : 1 + random.below(9));
    for (int number = 0; !now().has_ended() && !is_stuck(); ++number) {
      if (number == kMostActions)
        return tl::unexpected(
            Breach{.property = Property::kEnding, .message = "it goes on for ever"});
      if (number == inspected) WH_TRY(take({.intent = Intent::kInspect}));
      WH_TRY(take({.intent = Intent::kBest, .choice = choice}));
    }
    return {};
  }

  // Sensible players take any play there is, and swap their tiles if they can. So when this many
  // rounds pass without one, there is none to find.
  bool is_stuck() {
    constexpr int kFruitlessRounds = 30;
    const std::optional<GameState>& state = now().secrets;
    if (!state || subject_.rules.scoreless_rounds > 0 || now().status.question) return false;
    const int fruitless = state->table.scoreless_turns;
    // Turns that the script wasted prove nothing.
    wasted_turns_ = std::min(wasted_turns_, fruitless);
    return fruitless - wasted_turns_ >= kFruitlessRounds * state->table.active_seats().size();
  }

  Result<void, Breach> take(Step step) {
    played_.script.steps.push_back(step);
    if (std::exchange(last_was_refused_, false)) played_.needed.pop_back();
    if (step.intent == Intent::kInspect) return inspect();
    played_.needed.push_back(step);

    const Action action = chooser_->choose(step, now());
    played_.unanswered = action;
    const Result<Events> events = game_->act(action.seat, action.command, action.penalties);
    played_.unanswered.reset();
    last_was_refused_ = !events;
    played_.actions.count(action.kind, events.has_value());
    const Snapshot before = std::exchange(now(), Snapshot::of(*game_));
    const Attempt attempt{.action = action, .events = events, .before = before, .after = now()};
    if (options_.observe) options_.observe(attempt);
    return ask_checks([&](Check& check) {
      if (!events) return check.judge(attempt);
      return check.hear(*events, now()).and_then([&] { return check.judge(attempt); });
    });
  }

  Result<void, Breach> inspect() {
    return ask_checks([&](Check& check) { return check.inspect(now()); });
  }

  template <class Question>
  Result<void, Breach> ask_checks(Question question) {
    for (const auto& [property, check] : checks_) {
      if (const Result<> held = question(*check); !held)
        return tl::unexpected(Breach{.property = property, .message = held.error().message});
    }
    return {};
  }

  const Subject& subject_;
  const Script& script_;
  const PlayOptions& options_;
  PlayedGame& played_;
  SharedSetup setup_;
  std::unique_ptr<RuleBook> game_;
  std::unique_ptr<Chooser> chooser_;
  std::vector<std::pair<Property, std::unique_ptr<Check>>> checks_;
  int wasted_turns_ = INT_MAX;
  bool last_was_refused_ = false;
};

}  // namespace

PlayedGame play_checked(const Subject& subject, const Script& script, const PlayOptions& options) {
  PlayedGame played{.script = {.players = script.players, .seed = script.seed}};
  try {
    if (const auto held = CheckedGame(subject, script, options, played).run(); !held)
      played.breach = held.error();
  } catch (const std::exception& fault) {
    played.breach = {.property = Property::kCrash, .message = fault.what()};
  }
  return played;
}

}  // namespace wordhall::fuzzing
