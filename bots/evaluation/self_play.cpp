#include "bots/evaluation/self_play.hpp"

#include <deque>
#include <stdexcept>

#include "bots/evaluation/static_evaluator.hpp"
#include "engine/base/overloaded.hpp"
#include "engine/crossword/game.hpp"
#include "platform/parallel.hpp"

namespace wordhall {
namespace {

std::uint64_t digest_with(std::uint64_t digest, const Candidate& chosen) {
  const auto add = [&](const auto& items) { digest = checksum(bytes_of(items), digest); };
  match(
      chosen.move,
      [&](const Placement& p) {
        add(std::array<int, 4>{static_cast<int>(p.at.direction), p.at.square.row,
                               p.at.square.column, chosen.score});
        add(std::span(p.tiles.begin(), p.tiles.end()));
      },
      [&](const Exchange& e) { add(std::span(e.tiles.begin(), e.tiles.end())); },
      [&](Pass) { add(std::string_view("pass")); });
  return digest;
}

// On a cache line of its own, since each thread writes to one.
class alignas(128) SelfPlayer {
 public:
  SelfPlayer(const Rules& rules, const Lexicon& lexicon, const Leaves& leaves,
             Instructions instructions)
      : rules_(rules), lexicon_(lexicon), evaluator_(rules, lexicon, leaves, instructions) {}

  // `kept` may be null.
  void play(const Secret& shuffle, SelfPlayGame* kept) {
    const std::vector<crossword::Event> opening = crossword::start_game(rules_, 2, shuffle);
    GameState state = crossword::replay(rules_, opening);
    if (kept != nullptr) kept->events = opening;
    std::uint64_t digest = 0;
    while (!state.table.ending) {
      const Seat seat = state.table.to_move;
      const Candidate chosen = evaluator_.best(state.view(seat));
      const auto events = crossword::decide(rules_, lexicon_, state, seat, chosen.move);
      if (!events) throw std::logic_error("the generator chose a move that the rules refuse");
      if (kept != nullptr) {
        kept->turns.emplace_back(state.view(seat), chosen);
        kept->events.insert(kept->events.end(), events->begin(), events->end());
      }
      for (const crossword::Event& event : *events) crossword::evolve(rules_, state, event);
      digest = digest_with(digest, chosen);
    }
    totals_.signature += digest;
    totals_.turns += state.table.turns_taken;
    for (const Standing& standing : state.table.seats) totals_.points += standing.score;
  }

  [[nodiscard]] const SelfPlayTotals& totals() const { return totals_; }

 private:
  const Rules& rules_;
  const Lexicon& lexicon_;
  StaticEvaluator evaluator_;
  SelfPlayTotals totals_;
};

}  // namespace

SelfPlayTotals self_play(const Rules& rules, const Lexicon& lexicon, const Leaves& leaves,
                         const SelfPlayPlan& plan) {
  std::deque<SelfPlayer> players;
  while (players.size() < plan.threads)
    players.emplace_back(rules, lexicon, leaves, plan.instructions);
  const Secret secret = Secret::from_seed(plan.seed);
  parallel_for(plan.games, plan.threads, [&](std::size_t worker, std::size_t game) {
    SelfPlayGame kept{.number = game};
    players[worker].play(secret.derive("game", game), plan.on_game ? &kept : nullptr);
    if (plan.on_game) plan.on_game(kept);
    if (worker == 0 && plan.progress) plan.progress(game + 1);
  });

  SelfPlayTotals totals;
  for (const SelfPlayer& player : players) {
    totals.turns += player.totals().turns;
    totals.points += player.totals().points;
    totals.signature += player.totals().signature;
  }
  return totals;
}

}  // namespace wordhall
