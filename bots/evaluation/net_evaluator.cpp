#include "bots/evaluation/net_evaluator.hpp"

#include "engine/net/value_net.hpp"

namespace wordhall {
namespace {

std::optional<net::OtherMove> as_other_move(const LastMove& last) {
  if (!last.play && last.exchanged == 0) return {};
  return net::OtherMove{.kept = last.kept, .score = last.score};
}

std::string_view why_no_net(const Values& values, const Rules& rules, int players) {
  if (players != 2) return "the value net knows only games of two";
  if (!values.net) return "a value net is built in only for English with the built-in leaves";
  if (values.net_for(rules) == nullptr)
    return "the value net was trained for another board, tile set, rack size or scoring";
  return {};
}

}  // namespace

std::optional<std::string> no_net_notice(const Values& values, const Rules& rules, int players) {
  const std::string_view reason = why_no_net(values, rules, players);
  if (reason.empty()) return {};
  return fmt::format("{}, so positions are judged by the simpler model", reason);
}

NetEvaluator::NetEvaluator(const Rules& rules, const Lexicon& lexicon, const Values& values)
    : net_(values.net_for(rules)),
      rules_(rules),
      positional_(rules, lexicon, values),
      encoder_(rules, lexicon, *values.leaves) {}

bool NetEvaluator::uses_net(const View& view) const {
  return net_ != nullptr && view.table.bag_size > 0 && view.table.active_seats().size() == 2 &&
         !view.lacks_own_tiles();
}

std::vector<NetEvaluator::Ranked> NetEvaluator::top(const View& view, const LastMove& last,
                                                    int count) {
  if (!uses_net(view)) return positional_.top(view, count);
  // Near the end, leave values are a poorer guide to which moves deserve a look.
  const int fewest = view.table.bag_size > 2 * rules_.rack_size ? 30 : 60;
  std::vector<Ranked> ranked = rank(view, last, plain().top(view, std::max(count, fewest)));
  ranked.resize(std::min<std::size_t>(ranked.size(), count));
  return ranked;
}

std::vector<NetEvaluator::Ranked> NetEvaluator::rank(const View& view, const LastMove& last,
                                                     std::span<const Candidate> moves) {
  if (!uses_net(view)) return positional_.rank(view, moves);
  encoder_.look_at(view, as_other_move(last));
  std::vector<Ranked> ranked;
  ranked.reserve(moves.size());
  double best_chance = 0;
  double scale = 1;
  for (const Candidate& move : moves) {
    const net::Inputs& inputs = encoder_.after(move);
    const ValueNet::Forecast forecast = net_->forecast(inputs);
    const Prospect prospect{.chance = forecast.chance(), .gain = move.score + forecast.gain};
    ranked.push_back({.candidate = move, .worth = prospect.merit(), .forecast = prospect});
    if (prospect.chance <= best_chance) continue;
    best_chance = prospect.chance;
    scale = inputs.scale;
  }
  const double merit_a_point = (best_chance * (1 - best_chance) / scale) + Prospect::kChanceAPoint;
  for (Ranked& move : ranked) move.worth /= merit_a_point;
  std::ranges::stable_sort(ranked, std::greater(), &Ranked::worth);
  return ranked;
}

Prospect NetEvaluator::prospect_of(const View& view, const std::optional<net::OtherMove>& last,
                                   const Candidate& move) {
  encoder_.look_at(view, last);
  const ValueNet::Forecast forecast = net_->forecast(encoder_.after(move));
  return {.chance = forecast.chance(), .gain = move.score + forecast.gain};
}

}  // namespace wordhall
