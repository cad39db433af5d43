#include "bots/fuzzing/script.hpp"

#include "engine/base/quick_random.hpp"
#include "engine/base/text.hpp"
#include "engine/crossword/game.hpp"

namespace wordhall::fuzzing {
namespace {

constexpr int kSeeds = 1'000'000'000;
constexpr int kMostSteps = 120;

// In the order of `Intent`. What takes a player out of the game is rare, or few would get far.
constexpr std::string_view kIntentLetters = "bgwinoxpvtrflsq";
constexpr std::array kIntentWeights = {60, 120, 50, 25, 6, 20, 25, 25, 15, 20, 2, 2, 3, 2, 4};
static_assert(kIntentLetters.size() == kIntentWeights.size() &&
              kIntentLetters.size() == static_cast<std::size_t>(Intent::kInspect) + 1);

// Each game leaves out some intents and dwells on others, which reaches what an even mix does not,
// such as a round of nothing but timeouts.
std::vector<Intent> random_mix(QuickRandom& random) {
  constexpr std::array kEmphases = {0, 0, 1, 1, 1, 1, 1, 5};
  std::vector<Intent> mix = {Intent::kLegal};
  for (int intent = 0; const int weight : kIntentWeights) {
    mix.insert(mix.end(), weight * kEmphases[random.below(kEmphases.size())],
               static_cast<Intent>(intent++));
  }
  return mix;
}

std::optional<std::vector<Step>> read_steps(std::string_view text) {
  std::vector<Step> steps;
  while (!text.empty()) {
    const std::size_t intent = kIntentLetters.find(text.front());
    const std::size_t end = std::min(text.find_first_not_of("0123456789", 1), text.size());
    const std::optional<int> choice = end == 1 ? 0 : text::to_int(text.substr(1, end - 1));
    if (intent == std::string_view::npos || !choice || *choice > UINT16_MAX) return {};
    steps.push_back(
        {.intent = static_cast<Intent>(intent), .choice = static_cast<std::uint16_t>(*choice)});
    text.remove_prefix(end);
  }
  return steps;
}

}  // namespace

Script random_script(const Rules& rules, std::uint64_t seed, std::uint64_t number) {
  QuickRandom random(seed, number);
  Script script{
      .players = rules.min_players + random.below(rules.max_players - rules.min_players + 1),
      .seed = random.below(kSeeds)};
  const std::vector<Intent> mix = random_mix(random);
  script.steps.resize(1 + random.below(kMostSteps));
  for (Step& step : script.steps) {
    step = {.intent = mix[random.below(static_cast<int>(mix.size()))],
            .choice = static_cast<std::uint16_t>(random.below(UINT16_MAX + 1))};
  }
  return script;
}

int sensible_players(const Rules& rules) {
  return std::clamp(2, rules.min_players, rules.max_players);
}

Script sensible_script(const Rules& rules, std::uint64_t seed, std::uint64_t number) {
  return {.players = sensible_players(rules), .seed = QuickRandom(seed, number).below(kSeeds)};
}

std::string to_string(const Script& script) {
  std::string text = fmt::format("{}:{}:", script.players, script.seed);
  for (const Step& step : script.steps) {
    text += kIntentLetters[static_cast<std::size_t>(step.intent)];
    if (step.choice != 0) text += std::to_string(step.choice);
  }
  return text;
}

Result<Script> parse_script(std::string_view text, const Rules& rules) {
  std::vector<std::string_view> parts = text::split(text::trim(text), ':');
  const bool whole = parts.size() == 3;
  parts.resize(3);
  const std::optional<int> players = text::to_int(parts[0]);
  const std::optional<int> seed = text::to_int(parts[1]);
  std::optional<std::vector<Step>> steps = read_steps(parts[2]);
  if (!whole || !players || !seed || !steps) {
    return fail("usage", "{} is not a game that `wordhall fuzz` printed, such as 2:7041:bx513t9",
                text::quote(text));
  }
  WH_TRY(check_player_count(rules, *players));
  return Script{.players = *players, .seed = *seed, .steps = std::move(*steps)};
}

}  // namespace wordhall::fuzzing
