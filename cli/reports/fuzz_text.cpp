#include <numeric>

#include "cli/display/columns.hpp"
#include "cli/reports/fuzz_report.hpp"

namespace wordhall::cli {
namespace {

std::string fact(std::string_view label, std::string_view value) {
  return fmt::format("  {:<14}{}\n", label, value);
}

std::string spread_text(const fuzzing::Histogram& values) {
  return fmt::format("median {}; 80% from {} to {}; all from {} to {}", values.percentile(50),
                     values.percentile(10), values.percentile(90), values.percentile(0),
                     values.percentile(100));
}

std::string advantage_text(const fuzzing::Advantage& first) {
  return fmt::format("wins {:.1f}% ({:.1f} to {:.1f}), leads by {:.1f} points ({:.1f} to {:.1f})",
                     100 * first.wins.value, 100 * first.wins.low, 100 * first.wins.high,
                     first.lead.value, first.lead.low, first.lead.high);
}

std::string design_text(const Rules& rules, const SetupFlags& flags,
                        const fuzzing::Design& design) {
  std::string page =
      fmt::format("{}: {} of sensible play by {}\n", rules.name,
                  text::counted(design.games, "game"), text::counted(design.players, "player"));
  if (design.lengths.size() > 0) {
    std::vector<std::string> endings;
    endings.reserve(design.endings.size());
    for (const auto& [reason, games] : design.endings)
      endings.push_back(fmt::format("{} {}", games, protocol::kEndReasons.name(reason)));
    page += fact("Endings", fmt::to_string(fmt::join(endings, ", ")));
    page += fact(rules.game == GameKind::kBoggle ? "Words a grid" : "Turns",
                 spread_text(design.lengths));
    page += fact("Scores", spread_text(design.scores));
  }
  if (const auto first = design.first_player())
    page += fact("First player", advantage_text(*first));
  page += fact("Unused tiles", design.unused_tiles.empty()
                                   ? "none"
                                   : fmt::to_string(fmt::join(design.unused_tiles, " ")));
  if (design.wordless > 0)
    page += fact("No word", "was played in " + text::counted(design.wordless, "game"));
  if (!design.endless_example) return page + (design.games > 0 ? fact("Cannot end", "none") : "");
  return page +
         fact("Cannot end",
              fmt::format("{}{}: nobody can play, and scoreless_rounds is 0. To see one:",
                          text::counted(design.cannot_end, "game"),
                          rules.table.owner_ends ? ", unless the owner says" : "")) +
         fact("", replay_command(flags, *design.endless_example));
}

std::string game_text(std::span<const fuzzing::Entry> entries) {
  int widest = 0;
  for (const fuzzing::Entry& entry : entries)
    widest = std::max(widest, text::width(entry.tiles) + 2);
  std::string lines;
  for (int number = 0; const fuzzing::Entry& entry : entries) {
    const bool says_more = !entry.detail.empty() && entry.detail != "-";
    lines += fmt::format("  {:>3}. {}  {}{}{}{}\n", ++number, fuzzing::name_of(entry.seat),
                         pad(entry.tiles, widest > 2 ? widest : 0),
                         fuzzing::kKinds.name(entry.kind), says_more ? ' ' + entry.detail : "",
                         entry.refusal.empty() ? "" : " (refused: " + entry.refusal + ')');
  }
  return lines;
}

std::string failure_text(const FuzzRun& run, const fuzzing::Failure& failure) {
  return fmt::format(
      "FAILED: {}, in {} of {}\n  {}\n  The shortest game found has {} and {}.\n{}  To repeat "
      "it:\n    {}\n",
      fuzzing::kProperties.name(failure.breach.property), text::counted(failure.games, "game"),
      run.subjects[failure.subject].rules.name, text::printable(failure.breach.message),
      text::counted(failure.script.players, "player"),
      text::counted(std::ssize(failure.entries), "action"), game_text(failure.entries),
      replay_command(run.flags[failure.subject], failure.script));
}

std::string actions_text(const fuzzing::ActionCounts& actions) {
  Cells cells = {{"Action", "Tried", "Refused"}};
  for (std::size_t kind = 0; kind < actions.tried.size(); ++kind) {
    if (actions.tried[kind] == 0) continue;
    cells.push_back({std::string(fuzzing::kKinds.names[kind]), std::to_string(actions.tried[kind]),
                     std::to_string(actions.refused[kind])});
  }
  return aligned(cells);
}

}  // namespace

// The verdict comes last, where it stays on the screen.
std::string fuzz_text(const FuzzRun& run) {
  const fuzzing::Report& report = run.report;
  std::string page;
  if (!run.replayed) page += actions_text(report.actions) + '\n';
  if (run.replayed && report.failures.empty()) page += game_text(*run.replayed) + '\n';
  for (std::size_t i = 0; i < report.designs.size(); ++i)
    page += design_text(run.subjects[i].rules, run.flags[i], report.designs[i]) + '\n';
  for (const fuzzing::Failure& failure : report.failures) page += failure_text(run, failure) + '\n';
  const auto& tried = report.actions.tried;
  return page + fmt::format("{}{} and {}{}: {}.\n", run.interrupted ? "Stopped after " : "",
                            text::counted(report.games, "game"),
                            text::counted(std::reduce(tried.begin(), tried.end()), "action"),
                            run.seed ? fmt::format(" from seed {}", *run.seed) : "",
                            report.failures.empty()
                                ? "every property held"
                                : text::counted(std::ssize(report.failures), "failure"));
}

}  // namespace wordhall::cli
