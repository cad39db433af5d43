#pragma once

#include <variant>

#include "protocol/games/boggle/game.hpp"
#include "protocol/games/crossword/game.hpp"
#include "protocol/games/letters/game.hpp"

namespace wordhall::protocol {

// Every game that a table can hold.
using AnyGame = std::variant<CrosswordGame, LettersGame, BoggleGame>;

namespace game_list {

template <class Games>
struct Views;

template <IsGame... Games>
struct Views<std::variant<Games...>> {
  using Type = std::variant<typename Games::View...>;
};

// The alternatives of all these variants, each once.
template <class Gathered, class... Variants>
struct Union {
  using Type = Gathered;
};

template <class Gathered, class... Rest>
struct Union<Gathered, std::variant<>, Rest...> : Union<Gathered, Rest...> {};

template <class... Gathered, class First, class... Others, class... Rest>
struct Union<std::variant<Gathered...>, std::variant<First, Others...>, Rest...>
    : Union<std::conditional_t<(std::is_same_v<First, Gathered> || ...), std::variant<Gathered...>,
                               std::variant<Gathered..., First>>,
            std::variant<Others...>, Rest...> {};

template <class Own, class Views>
struct Events;

template <class Own, class... Views>
struct Events<Own, std::variant<Views...>> : Union<Own, typename Views::Event...> {};

}  // namespace game_list

using AnyView = game_list::Views<AnyGame>::Type;

// These events, and those of every game.
template <class... Own>
using WithEventsOfGames = typename game_list::Events<std::variant<Own...>, AnyView>::Type;

// The same value in another variant, if that has a place for it.
template <class Target, class... Alternatives>
std::optional<Target> convert_variant(const std::variant<Alternatives...>& source) {
  return std::visit(
      []<class Value>(const Value& value) -> std::optional<Target> {
        if constexpr (std::is_constructible_v<Target, std::in_place_type_t<Value>, const Value&>) {
          return Target(std::in_place_type<Value>, value);
        } else {
          return std::nullopt;
        }
      },
      source);
}

AnyGame make_game(const std::shared_ptr<const GameSetup>& setup);
// Before its first event.
AnyView make_view(const std::shared_ptr<const Rules>& rules, std::optional<Seat> seat);
bool takes_turns(GameKind kind);

}  // namespace wordhall::protocol
