#include "bots/fuzzing/board_change.hpp"
#include "bots/fuzzing/check.hpp"

namespace wordhall::fuzzing {
namespace {

// Every tile is in one place, and what is on the board or the grid stays as it is.
class TilesCheck final : public Check {
 public:
  using Check::Check;

  Result<> hear(const Events& /*events*/, const Snapshot& after) override {
    return after.secrets ? count_tiles(*after.secrets) : Result<>();
  }

  Result<> judge(const Attempt& attempt) override {
    if (rules().game == GameKind::kBoggle) return check_grid(attempt);
    const Squares changed = changed_squares(attempt.before.board(), attempt.after.board());
    for (const Square square : changed) {
      if (!attempt.before.board()[square].empty())
        return fail("", "the tile on {} was moved or changed", to_string(square));
    }
    const std::size_t placed = attempt.events && attempt.action.kind == Kind::kLetter ? 1 : 0;
    if (rules().game == GameKind::kLetters && changed.size() != placed)
      return fail("", "the board gained {}, not {}", text::counted(std::ssize(changed), "letter"),
                  placed);
    return {};
  }

 private:
  [[nodiscard]] Result<> count_tiles(const GameState& state) const {
    TileCounts missing = state.table.board.rest_of(rules().tiles.counts());
    for (const Letter tile : state.bag.tiles()) --missing[tile];
    for (int seat = 0; seat < state.table.seats.size(); ++seat) {
      const int held = state.racks[seat].size();
      const int shown = state.table.seats[seat].rack_size;
      missing.remove(state.racks[seat]);
      if (held != shown || held > rules().rack_size ||
          (held < rules().rack_size && state.bag.size() > 0)) {
        return fail("", "{} holds {} and is shown with {}, with {} in the bag",
                    name_of(static_cast<Seat>(seat)), text::counted(held, "tile"), shown,
                    state.bag.size());
      }
    }
    for (const Letter tile : rules().tiles.faces()) {
      if (missing[tile] == 0) continue;
      const int in_set = rules().tiles.counts()[tile];
      return fail("", "the board, racks and bag have {} of {}, but the set has {}",
                  in_set - missing[tile], rules().alphabet().label(tile), in_set);
    }
    if (state.table.bag_size == state.bag.size()) return {};
    return fail("", "the bag holds {} and is shown with {}", state.bag.size(),
                state.table.bag_size);
  }

  [[nodiscard]] Result<> check_grid(const Attempt& attempt) const {
    const auto cells = [](const Snapshot& now) {
      return now.view<protocol::BoggleView>(Seat{0}).round().puzzle.grid.cells;
    };
    if (cells(attempt.after) != cells(attempt.before)) return fail("", "the grid has changed");
    if (cells(attempt.after).size() == rules().grid_size * rules().grid_size) return {};
    return fail("", "the grid has {} cells", cells(attempt.after).size());
  }
};

}  // namespace

std::unique_ptr<Check> tiles_check(const Table& table) {
  return std::make_unique<TilesCheck>(table);
}

}  // namespace wordhall::fuzzing
