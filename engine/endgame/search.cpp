#include "engine/endgame/search.hpp"

namespace wordhall::endgame {
namespace {

// Below this effort, two threads doing the same work lose less than they would by taking turns.
constexpr int kLeastEffortShared = 4;

int effort_spent_on(int rank) {
  return 1 + static_cast<int>(std::bit_width(static_cast<unsigned>(rank)));
}

bool is_likelier(const Option& a, const Option& b) {
  return a.guess != b.guess ? a.guess > b.guess : a.number < b.number;
}

}  // namespace

struct Search::Node {
  Turn turn;
  std::uint64_t key = 0;
  Window window;
  int effort = 0;
  ValueTable::Facts facts;
  Value value{.points = -kInfinite, .proven = true};
  std::optional<Option> best;

  [[nodiscard]] bool is_cut_off() const { return value.points >= window.beta; }

  void take(const Option& option, Value its) {
    // One move proves a cut-off, and anything else needs them all.
    value.proven = its.points >= window.beta ? its.proven : value.proven && its.proven;
    value.points = std::max(value.points, its.points);
    if (its.points <= window.alpha) return;
    window.alpha = its.points;
    best = option;
  }
};

Search::Search(const Rules& rules, const Lexicon& lexicon, ValueTable& table,
               std::size_t memo_bytes)
    : lister_(rules, lexicon, memo_bytes), table_(table) {}

void Search::set_up(const Position& position) {
  root_ = lister_.set_up(position);
  refutations_ = {};
}

bool Search::advance(const LinePlay& play) {
  const bool ends = play.leave == 0 || (play.fresh == 0 && root_.pass_ends_game);
  lister_.make(play);
  root_ = root_.after(play);
  return !ends;
}

std::optional<Search::Finding> Search::run(int effort, const StopCheck& should_stop, int alpha,
                                           int beta) {
  should_stop_ = &should_stop;
  stopped_ = false;
  Node node{.turn = root_,
            .key = lister_.key(root_),
            .window = {.alpha = alpha, .beta = beta},
            .effort = effort};
  node.facts = table_.find(node.key).value_or(ValueTable::Facts());
  const Value value = expand(node);
  if (!node.best) return {};
  return Finding{.value = {.points = value.points, .proven = value.proven && !stopped_},
                 .play = node.best->play};
}

// The node's value, if the table has enough to settle it.
std::optional<Value> Search::recall(Node& node) const {
  const auto facts = table_.find(node.key);
  if (!facts) return {};
  const auto [alpha, beta] = node.window;
  const auto low = static_cast<int>(facts->at_least);
  const auto high = static_cast<int>(facts->at_most);
  const auto guess = static_cast<int>(facts->guess);
  if (low > -ValueTable::kUnknown && (low >= beta || low == high))
    return Value{.points = low, .proven = true};
  if (high < ValueTable::kUnknown && high <= alpha) return Value{.points = high, .proven = true};
  const bool floor_serves = facts->guess_is_floor != 0 || guess <= alpha;
  const bool ceiling_serves = facts->guess_is_ceiling != 0 || guess >= beta;
  if (static_cast<int>(facts->effort) >= node.effort && floor_serves && ceiling_serves)
    return Value{.points = guess};
  node.facts = *facts;
  return {};
}

// The value of the play for its player. It is made only if the table does not know.
Value Search::visit(const Turn& turn, const LinePlay& play, Window window, int effort) {
  Node node{.turn = turn.after(play),
            .key = lister_.key_after(turn, play),
            .window = {.alpha = play.score - window.beta, .beta = play.score - window.alpha},
            .effort = effort};
  std::optional<Value> reply = recall(node);
  if (!reply) {
    if (nodes_ % 16 == 0 && *should_stop_ && (*should_stop_)()) stopped_ = true;
    if (stopped_) return {};
    const std::size_t mark = lister_.make(play);
    reply = expand(node);
    lister_.undo(mark);
  }
  return {.points = play.score - reply->points, .proven = reply->proven};
}

Value Search::expand(Node& node) {
  ++nodes_;
  const Window window = node.window;
  const std::size_t first = options_.size();
  node.value.points = lister_.list(node.turn, window.alpha, window.beta, options_);
  if (options_.size() > first) try_options(node, first);
  options_.resize(first);
  if (node.is_cut_off() && node.best && !node.best->ends_game)
    refutations_[node.turn.side][node.turn.own] = node.best->play;
  if (!stopped_) remember(node, window);
  return node.value;
}

// Of being tried first. Where any good move will do, one that shortens the game is cheaper to
// prove, and so is the one that served last time, since it leads to positions that are known.
int Search::appeal_of(const Node& node, const Option& option) const {
  constexpr int kPointsATile = 8;
  constexpr int kPointsForHabit = 3;
  const auto [alpha, beta] = node.window;
  if (node.effort == 0 || beta > alpha + 1) return option.guess;
  const LinePlay& play = option.play;
  const LinePlay& last = refutations_[node.turn.side][node.turn.own];
  const bool is_habit =
      last.fresh == play.fresh && last.line == play.line && last.tiles == play.tiles;
  const int tiles = option.ends_game ? 10 * kLargestRack : std::popcount(std::uint32_t{play.fresh});
  return option.guess + (is_habit ? kPointsForHabit : 0) +
         (option.guess >= beta ? kPointsATile * tiles : 0);
}

void Search::try_options(Node& node, std::size_t first) {
  const std::size_t end = options_.size();
  const auto listed = std::span(options_).subspan(first);
  const auto known_best = static_cast<std::uint32_t>(node.facts.best);
  auto favourite = std::ranges::find(listed, known_best, &Option::number);
  if (favourite == listed.end()) {
    favourite = std::ranges::max_element(
        listed, {}, [&](const Option& option) { return appeal_of(node, option); });
  }
  std::swap(*favourite, listed.front());
  // Options are copied, since deeper positions move the stack.
  try_option(node, Option(options_[first]), 0, false);
  if (node.is_cut_off() || stopped_) return;

  // With no effort to share out, the order does not matter.
  if (node.effort > 0) std::ranges::sort(std::span(options_).subspan(first + 1), is_likelier);
  std::vector<std::size_t> put_off;
  const auto attempt = [&](std::size_t i, bool may_put_off) {
    return node.is_cut_off() || stopped_ ||
           try_option(node, Option(options_[i]), static_cast<int>(i - first), may_put_off);
  };
  for (std::size_t i = first + 1; i < end && !node.is_cut_off(); ++i) {
    if (constexpr std::size_t kAhead = 2; node.effort > 0 && i + kAhead < end)
      table_.prefetch(lister_.key_after(node.turn, options_[i + kAhead].play));
    if (!attempt(i, node.effort >= kLeastEffortShared)) put_off.push_back(i);
  }
  for (const std::size_t i : put_off) attempt(i, false);
}

// False if it is put off.
bool Search::try_option(Node& node, const Option& option, int rank, bool may_put_off) {
  const auto [alpha, beta] = node.window;
  if (option.ends_game || option.ceiling <= alpha) {
    node.take(option, {.points = option.ceiling, .proven = true});
    return true;
  }
  const int reduced = node.effort - effort_spent_on(rank);
  if (node.effort == 0 || (reduced < 0 && option.guess <= alpha)) {
    node.take(option, {.points = option.guess});
    return true;
  }
  const std::uint64_t claim = scrambled(node.key + option.number);
  if (may_put_off && table_.claim_on(claim).exchange(claim, std::memory_order_relaxed) == claim)
    return false;

  const auto search = [&](int ceiling, int effort) {
    return visit(node.turn, option.play, {.alpha = alpha, .beta = ceiling}, effort);
  };
  // After the first move, it is cheaper to ask only whether one is better.
  Value value = rank == 0 ? search(beta, node.effort - 1) : search(alpha + 1, std::max(reduced, 0));
  const bool cuts_off = value.proven && value.points >= beta;
  if (rank > 0 && value.points > alpha && !cuts_off) value = search(beta, node.effort - 1);
  if (may_put_off) table_.claim_on(claim).store(0, std::memory_order_relaxed);
  if (!stopped_) node.take(option, value);
  return true;
}

void Search::remember(const Node& node, Window window) {
  const int points = node.value.points;
  if (std::abs(points) >= ValueTable::kUnknown) return;
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wconversion"  // The values fit their bit fields.
  ValueTable::Facts facts = node.facts;
  facts.guess = points;
  facts.effort = node.effort;
  facts.guess_is_floor = points > window.alpha ? 1 : 0;
  facts.guess_is_ceiling = points < window.beta ? 1 : 0;
  if (node.value.proven && points > window.alpha) facts.at_least = points;
  if (node.value.proven && points < window.beta) facts.at_most = points;
  if (node.best) facts.best = node.best->number;
#pragma GCC diagnostic pop
  table_.store(node.key, facts);
}

}  // namespace wordhall::endgame
