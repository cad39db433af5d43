#include <map>

#include "engine/formats/klv.hpp"

namespace wordhall {
namespace {

// What can follow a leave depends only on its last tile, the copies of that, and the room left, so
// the graph is small.
class KlvWriter {
 public:
  KlvWriter(const TileSet& tiles, int longest) : tiles_(tiles), longest_(longest) {}

  std::string write(const std::function<float(const Rack&)>& value_of) {
    constexpr std::uint32_t kLastSibling = 1U << 22;
    nodes_ = {0};
    const std::uint32_t root = list_after({});
    nodes_[0] = root | kLastSibling;
    add_values({}, value_of);
    const auto count = [](const auto& items) {
      return std::string(bytes_of(std::array{static_cast<std::uint32_t>(items.size())}));
    };
    return count(nodes_).append(bytes_of(nodes_)).append(count(values_)).append(bytes_of(values_));
  }

 private:
  [[nodiscard]] std::vector<Rack> extensions(const Rack& leave) const {
    std::vector<Rack> longer;
    if (leave.size() == longest_) return longer;
    const Letter last = leave.empty() ? kBlank : *std::prev(leave.end());
    for (const Letter tile : tiles_.faces() & LetterSet::from(last)) {
      if (leave.count(tile) < tiles_.counts()[tile]) longer.emplace_back(leave).add(tile);
    }
    return longer;
  }

  std::uint32_t list_after(const Rack& leave) {
    const Letter last = leave.empty() ? kBlank : *std::prev(leave.end());
    const std::array state = {index(last), leave.count(last), leave.size()};
    if (const auto found = lists_.find(state); found != lists_.end()) return found->second;
    std::vector<std::uint32_t> list;
    for (const Rack& longer : extensions(leave))
      list.push_back((index(*std::prev(longer.end())) << 24) | (1U << 23) | list_after(longer));
    if (list.empty()) return 0;
    list.back() |= 1U << 22;
    const auto first = static_cast<std::uint32_t>(nodes_.size());
    nodes_.insert(nodes_.end(), list.begin(), list.end());
    return lists_[state] = first;
  }

  void add_values(const Rack& leave, const std::function<float(const Rack&)>& value_of) {
    for (const Rack& longer : extensions(leave)) {
      values_.push_back(value_of(longer));
      add_values(longer, value_of);
    }
  }

  const TileSet& tiles_;
  int longest_;
  std::vector<std::uint32_t> nodes_;
  std::vector<float> values_;
  std::map<std::array<int, 3>, std::uint32_t> lists_;
};

}  // namespace

std::string write_klv(const TileSet& tiles, int longest,
                      const std::function<float(const Rack&)>& value_of) {
  return KlvWriter(tiles, longest).write(value_of);
}

}  // namespace wordhall
