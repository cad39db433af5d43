#include "bots/fuzzing/shrinking.hpp"

#include <rapidcheck/seq/Create.h>
#include <rapidcheck/seq/Transform.h>
#include <rapidcheck/shrink/Shrink.h>
#include <rapidcheck/shrinkable/Create.h>
#include <rapidcheck/shrinkable/Operations.h>

namespace wordhall::fuzzing {

rc::Seq<Script> simpler_scripts(const Script& script, int fewest_players) {
  const auto with_steps = [players = script.players, seed = script.seed](std::vector<Step> steps) {
    return Script{.players = players, .seed = seed, .steps = std::move(steps)};
  };
  const auto with_players = [script](int players) {
    return Script{.players = players, .seed = script.seed, .steps = script.steps};
  };
  // `removeChunks` tries every run of steps, which for a long game are too many to get through.
  const auto with_last = [steps = script.steps, with_steps](int count) {
    return with_steps({steps.end() - count, steps.end()});
  };
  // A step whose choice did harm in a later position may need another in an earlier one.
  constexpr int kChoices = 32;
  const auto chosen_anew = [with_last](int number) {
    Script cut = with_last(1 + (number / kChoices));
    for (Step& step : cut.steps) step.choice = static_cast<std::uint16_t>(number % kChoices);
    return cut;
  };
  const int length = static_cast<int>(script.steps.size());
  return rc::seq::concat(
      rc::seq::map(rc::shrink::towards(length, 0), with_last),
      rc::seq::map(rc::shrink::towards(script.players, fewest_players), with_players),
      rc::seq::map(rc::shrink::removeChunks(script.steps), with_steps),
      rc::seq::map(rc::seq::range(0, kChoices * std::max(length - 1, 0)), chosen_anew));
}

Script shrink(const Subject& subject, const PlayedGame& failed, Property property,
              const std::function<bool()>& should_stop) {
  // In steps. Setting a game up costs as much as a few, and brute force as much as hundreds.
  std::int64_t effort_left = 200'000;
  const int overhead = property == Property::kSearch ? 300 : 10;
  const auto breaks = [&](const Script& script, std::optional<Property> only) {
    const std::optional<Breach> breach = play_checked(subject, script, {.only = only}).breach;
    return breach && breach->property == property;
  };
  // One check is quick, but with all of them another might fail first.
  const auto still_fails = [&](const Script& script) {
    effort_left -= overhead + std::ssize(script.steps);
    return (property == Property::kCrash || breaks(script, property)) && breaks(script, {});
  };
  const auto candidates = [&](const Script& script) {
    return rc::seq::takeWhile(simpler_scripts(script, subject.rules.min_players),
                              [&](const Script&) { return effort_left > 0 && !should_stop(); });
  };

  Script start = failed.script;
  start.steps = failed.needed;
  if (!still_fails(start)) start = failed.script;
  const rc::Shrinkable<Script> tree = rc::shrinkable::shrinkRecur(std::move(start), candidates);
  return play_checked(subject, rc::shrinkable::findLocalMin(tree, still_fails).first).script;
}

}  // namespace wordhall::fuzzing
