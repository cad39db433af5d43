#include "bots/tournament/merge.hpp"

namespace wordhall::tournament {
namespace {

Result<Plan> common_plan(std::span<const std::string> paths) {
  Plan first = WH_TRY(ResultsReader::open(paths.front())).plan();
  std::map<int, std::string> parts;
  for (const std::string& path : paths) {
    const Plan plan = WH_TRY(ResultsReader::open(path)).plan();
    Result<> same = plan.check_same_as(first);
    if (plan.shard.of != first.shard.of)
      same = fail("other-tournament", "it is one of {} shards, not of {}", plan.shard.of,
                  first.shard.of);
    if (!same)
      return fail(same.error().code, "{} does not match {}: {}", path, paths.front(),
                  same.error().message);
    if (const auto [earlier, is_new] = parts.emplace(plan.shard.number, path); !is_new) {
      return fail("repeated-shard", "{} and {} are both shard {}/{}; give each once",
                  earlier->second, path, plan.shard.number, plan.shard.of);
    }
  }
  for (int number = 1; number <= first.shard.of; ++number) {
    if (!parts.contains(number))
      return fail("missing-shard", "shard {}/{} is missing; give the results of every shard",
                  number, first.shard.of);
  }
  return first;
}

}  // namespace

Result<Schedule> merge_results(std::span<const std::string> paths,
                               const std::function<void(const Plan&, const GameResult&)>& on_game) {
  Plan plan = WH_TRY(common_plan(paths));
  plan.shard = {};
  Schedule whole(plan);
  for (const std::string& path : paths) {
    ResultsReader reader = WH_TRY(ResultsReader::open(path));
    Schedule part(reader.plan());
    WH_TRY(reader.for_each_game([&](GameResult result) -> Result<> {
      WH_TRY(part.add(result));
      const std::vector<GameResult> counted = WH_TRY(whole.add(std::move(result)));
      for (const GameResult& game : counted) on_game(plan, game);
      return {};
    }));
    if (!part.is_complete() && paths.size() > 1) {
      return fail("unfinished-shard",
                  "{} has {} of its {} games; run that shard again to finish it", path,
                  part.standings().games, part.total_games());
    }
  }
  return whole;
}

}  // namespace wordhall::tournament
