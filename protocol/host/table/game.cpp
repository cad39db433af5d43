#include "protocol/host/table/game.hpp"

namespace wordhall::protocol {
namespace {

template <class Event>
std::vector<EventBody> as_table_events(std::vector<Event> events) {
  std::vector<EventBody> bodies;
  bodies.reserve(events.size());
  for (Event& event : events)
    std::visit([&](auto& kind) { bodies.emplace_back(std::move(kind)); }, event);
  return bodies;
}

}  // namespace

Game::Game(const std::shared_ptr<const GameSetup>& setup) : game_(make_game(setup)) {}

std::vector<EventBody> Game::begin() {
  return std::visit(
      [&](auto& game) {
        std::vector<EventBody> events = as_table_events(game.begin());
        status_ = game.status();
        return events;
      },
      game_);
}

Result<std::vector<EventBody>> Game::act(Seat seat, const GameCommand& command,
                                         const TimePenalties& penalties) {
  return std::visit(
      [&](auto& game) -> Result<std::vector<EventBody>> {
        auto events = WH_TRY(game.act(seat, command, penalties));
        status_ = game.status();
        return as_table_events(std::move(events));
      },
      game_);
}

Result<> Game::restore(const EventBody& event) {
  return std::visit(
      [&]<class Kind>(Kind& game) -> Result<> {
        if (const auto own = convert_variant<typename Kind::View::Event>(event))
          WH_TRY(game.restore(*own));
        status_ = game.status();
        return {};
      },
      game_);
}

AnyView Game::view(std::optional<Seat> viewer) const {
  return std::visit([&](const auto& game) { return AnyView(game.view(viewer)); }, game_);
}

BriefPosition Game::brief_position(std::optional<Seat> viewer) const {
  return std::visit([&](const auto& game) { return game.view(viewer).brief_position(); }, game_);
}

bool Game::is_word(std::string_view text) const {
  return std::visit([&](const auto& game) { return game.is_word(text); }, game_);
}

std::optional<std::string> Game::gcg() const {
  return std::visit([](const auto& game) { return game.gcg(); }, game_);
}

}  // namespace wordhall::protocol
