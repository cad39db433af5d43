#include "cli/reports/fuzz_report.hpp"
#include "engine/base/json.hpp"
#include "engine/formats/preset.hpp"

namespace wordhall::cli {
namespace {

// Adding zero turns a negative zero into a plain one.
double to_thousandths(double value) { return (std::round(value * 1000) / 1000) + 0.0; }

Json counts_json(std::span<const std::int64_t> counts) {
  Json kinds = Json::object();
  for (std::size_t kind = 0; kind < counts.size(); ++kind) {
    if (counts[kind] > 0) kinds[std::string(fuzzing::kKinds.names[kind])] = counts[kind];
  }
  return kinds;
}

Json entries_json(std::span<const fuzzing::Entry> entries) {
  Json game = Json::array();
  for (const fuzzing::Entry& entry : entries) {
    Json action = {{"seat", index(entry.seat)}, {"kind", fuzzing::kKinds.name(entry.kind)}};
    if (!entry.tiles.empty()) action["tiles"] = entry.tiles;
    if (!entry.detail.empty()) action["detail"] = entry.detail;
    if (!entry.refusal.empty()) action["refused"] = entry.refusal;
    game.push_back(std::move(action));
  }
  return game;
}

Json estimate_json(const fuzzing::Estimate& estimate) {
  return {{"value", to_thousandths(estimate.value)},
          {"low", to_thousandths(estimate.low)},
          {"high", to_thousandths(estimate.high)}};
}

Json spread_json(const fuzzing::Histogram& values) {
  if (values.size() == 0) return nullptr;
  return {{"min", values.percentile(0)},     {"p10", values.percentile(10)},
          {"median", values.percentile(50)}, {"p90", values.percentile(90)},
          {"max", values.percentile(100)},   {"mean", to_thousandths(values.mean().value)}};
}

Json design_json(const Rules& rules, const SetupFlags& flags, const fuzzing::Design& design) {
  Json endings = Json::object();
  for (const auto& [reason, games] : design.endings)
    endings[std::string(protocol::kEndReasons.name(reason))] = games;
  Json first_player;
  if (const auto advantage = design.first_player())
    first_player = {{"wins", estimate_json(advantage->wins)},
                    {"lead", estimate_json(advantage->lead)}};
  Json example;
  if (design.endless_example) example = replay_command(flags, *design.endless_example);
  return {{"rules", rules.name},
          {"game", kGameKinds.name(rules.game)},
          {"players", design.players},
          {"games", design.games},
          {"endings", endings},
          {"cannot_end", design.cannot_end},
          {"cannot_end_example", example},
          {"wordless", design.wordless},
          {"unused_tiles", design.unused_tiles},
          {"first_player", first_player},
          {"lengths", spread_json(design.lengths)},
          {"scores", spread_json(design.scores)}};
}

}  // namespace

Json fuzz_json(const FuzzRun& run) {
  const fuzzing::Report& report = run.report;
  Json json = {{"games", report.games},
               {"actions", counts_json(report.actions.tried)},
               {"failures", Json::array()},
               {"refused", counts_json(report.actions.refused)}};
  for (const fuzzing::Failure& failure : report.failures) {
    json["failures"].push_back(
        {{"rules", run.subjects[failure.subject].rules.name},
         {"property", fuzzing::kProperties.name(failure.breach.property)},
         {"message", failure.breach.message},
         {"games", failure.games},
         {"players", failure.script.players},
         {"game", entries_json(failure.entries)},
         {"command", replay_command(run.flags[failure.subject], failure.script)}});
  }
  if (run.seed) json["seed"] = *run.seed;
  if (run.interrupted) json["interrupted"] = true;
  if (run.replayed) json["game"] = entries_json(*run.replayed);
  for (std::size_t i = 0; i < report.designs.size(); ++i)
    json["variants"].push_back(design_json(run.subjects[i].rules, run.flags[i], report.designs[i]));
  return json;
}

}  // namespace wordhall::cli
