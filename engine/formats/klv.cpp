#include "engine/formats/klv.hpp"

#include <unordered_map>

#include "engine/formats/kwg.hpp"

namespace wordhall {

class KlvLeaves::Compiler {
 public:
  struct State {
    std::uint32_t row = 0;
    std::uint32_t keys = 0;
  };

  Compiler(std::span<const KwgNode> nodes, std::size_t columns, std::vector<Transition>& table)
      : nodes_(nodes), columns_(columns), table_(table) {
    table_.resize(columns);
  }

  // The state whose transitions are the siblings from `first` on.
  Result<State> compile(std::uint32_t first, int depth) {
    constexpr int kLongestLeave = 16;
    constexpr std::uint32_t kMostKeys = 1U << 30;
    constexpr std::size_t kMostStates = 100'000;
    if (first == 0) return State{};
    if (const auto found = states_.find(first); found != states_.end()) return found->second;
    if (depth > kLongestLeave || states_.size() > kMostStates) {
      return fail("", "its graph loops, or is not one of leaves");
    }
    State state{.row = static_cast<std::uint32_t>(table_.size())};
    table_.resize(table_.size() + columns_);
    for (std::uint32_t position = first;; ++position) {
      const KwgNode node = nodes_[position];
      const State child = WH_TRY(compile(node.first_child(), depth + 1));
      table_[state.row + index(node.tile())] = {.next_row = child.row,
                                                .keys_before = state.keys & ((1U << 31) - 1),
                                                .accepts = node.accepts() ? 1U : 0U};
      state.keys += (node.accepts() ? 1 : 0) + child.keys;
      if (state.keys > kMostKeys || position - first > columns_) {
        return fail("", "its graph is not one of leaves");
      }
      if (node.is_last_sibling()) break;
    }
    states_[first] = state;
    return state;
  }

 private:
  std::span<const KwgNode> nodes_;
  std::size_t columns_;
  std::vector<Transition>& table_;
  std::unordered_map<std::uint32_t, State> states_;
};

Result<KlvLeaves> KlvLeaves::open(Blob file, const TileSet& tiles) {
  const std::string_view bytes = file.bytes();
  const auto words = view_as<std::uint32_t>(bytes);
  const auto not_klv2 = [](std::string_view why) {
    return fail("bad-leaves", "this is not a usable KLV2 file: {}", why);
  };
  if (words.size() < 2 || words[0] > words.size() - 2) return not_klv2("its size is wrong");
  const std::size_t node_count = words[0];
  const std::size_t value_count = words[1 + node_count];
  const std::string_view values = bytes.substr(4 * (2 + node_count));
  if (values.size() != 4 * value_count) {
    return not_klv2(values.size() == 2 * value_count ? "it is the older KLV, of 16-bit values"
                                                     : "its size is wrong");
  }
  const auto nodes = view_as<KwgNode>(bytes.substr(4, 4 * node_count));

  KlvLeaves leaves;
  const auto root = check_kwg(nodes, tiles).and_then([&] {
    return Compiler(nodes, tiles.alphabet().size() + 1, leaves.table_)
        .compile(nodes[0].first_child(), 0);
  });
  if (!root) return not_klv2(root.error().message);
  if (root->keys != value_count || value_count == 0) {
    return not_klv2(fmt::format("it has {} leaves and {} values", root->keys, value_count));
  }
  leaves.root_row_ = root->row;
  leaves.values_ = view_as<float>(values);
  leaves.file_ = std::move(file);
  return leaves;
}

void KlvLeaves::evaluate(std::span<const SubsetStep> steps, std::span<Equity> values) const {
  struct Cursor {
    std::uint32_t row;
    std::uint32_t next_key;  // The rank of the first longer leave that starts with this one.
  };
  // NOLINTBEGIN(*-member-init): each is set before its use.
  std::array<Cursor, kMaxSubsets> cursors;
  std::array<std::uint32_t, kMaxSubsets> ranks;
  std::array<float, kMaxSubsets> weights;
  // NOLINTEND(*-member-init)

  cursors[0] = {.row = root_row_, .next_key = 0};
  values[0] = {};
  for (std::size_t i = 1; i < steps.size(); ++i) {
    const Cursor parent = cursors[steps[i].parent];
    const Transition step = table_[parent.row + index(steps[i].added)];
    const std::uint32_t rank = parent.next_key + step.keys_before;
    cursors[i] = {.row = step.next_row, .next_key = rank + step.accepts};
    ranks[i] = step.accepts != 0 ? rank : 0;
    weights[i] = static_cast<float>(step.accepts);
  }
  // Apart from the walk and free of branches, so that the cache misses overlap.
  for (std::size_t i = 1; i < steps.size(); ++i) weights[i] *= values_[ranks[i]];
  for (std::size_t i = 1; i < steps.size(); ++i) values[i] = Equity::rounded(weights[i]);
}

// Reading the values of the shorter leaves on the way would cost a cache miss each.
Equity KlvLeaves::value(const Rack& leave) const {
  Transition step{.next_row = root_row_};
  std::uint32_t rank = 0;
  for (const Letter tile : leave) {
    rank += step.accepts;
    step = table_[step.next_row + index(tile)];
    rank += step.keys_before;
  }
  return step.accepts != 0 ? Equity::rounded(values_[rank]) : Equity();
}

// All the walks advance together and without branches, so that their cache misses overlap.
void KlvLeaves::value_draws(const Rack& leave, std::span<const Letter> tiles,
                            std::span<Equity> values) const {
  struct Walk {
    Transition step;
    std::uint32_t rank = 0;
    Letter waiting = kBlank;  // The greater tile, which sorts later.
  };
  std::array<Walk, kLetterSlots> storage;
  const std::span<Walk> walks = std::span(storage).first(tiles.size());
  for (std::size_t i = 0; i < tiles.size(); ++i)
    walks[i] = {.step = {.next_row = root_row_}, .waiting = tiles[i]};
  const auto advance = [&](Walk& walk, int tile) {
    const Transition next = table_[walk.step.next_row + tile];
    walk.rank += walk.step.accepts + next.keys_before;
    walk.step = next;
  };
  for (const Letter kept : leave) {
    for (Walk& walk : walks) {
      advance(walk, std::min<int>(index(kept), index(walk.waiting)));
      walk.waiting = std::max(kept, walk.waiting);
    }
  }
  for (Walk& walk : walks) {
    advance(walk, index(walk.waiting));
    __builtin_prefetch(&values_[walk.step.accepts != 0 ? walk.rank : 0]);
  }
  for (std::size_t i = 0; i < walks.size(); ++i)
    values[i] = walks[i].step.accepts != 0 ? Equity::rounded(values_[walks[i].rank]) : Equity();
}

}  // namespace wordhall
