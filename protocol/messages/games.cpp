#include "protocol/messages/games.hpp"

namespace wordhall::protocol {
namespace {

// Calls `use` with the type of that kind's game.
template <std::size_t Index = 0, class Use>
auto with_game_of(GameKind kind, Use use) {
  using Game = std::variant_alternative_t<Index, AnyGame>;
  if constexpr (Index + 1 < std::variant_size_v<AnyGame>) {
    if (kind != Game::View::kKind) return with_game_of<Index + 1>(kind, use);
  }
  return use(std::type_identity<Game>());
}

}  // namespace

AnyGame make_game(const std::shared_ptr<const GameSetup>& setup) {
  return with_game_of(setup->rules->game,
                      [&]<class Game>(std::type_identity<Game>) { return AnyGame(Game(setup)); });
}

AnyView make_view(const std::shared_ptr<const Rules>& rules, std::optional<Seat> seat) {
  return with_game_of(rules->game, [&]<class Game>(std::type_identity<Game>) {
    return AnyView(typename Game::View(rules, seat));
  });
}

bool takes_turns(GameKind kind) {
  return with_game_of(kind,
                      []<class Game>(std::type_identity<Game>) { return Game::View::kTakesTurns; });
}

}  // namespace wordhall::protocol
