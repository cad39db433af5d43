#include "bots/fuzzing/check.hpp"
#include "engine/base/overloaded.hpp"
#include "protocol/games/crossword/translation.hpp"
#include "protocol/messages/codec.hpp"

namespace wordhall::fuzzing {
namespace {

// Returns whether the event has any hidden tiles to change.
bool change_hidden_tiles(crossword::Event& event) {
  const auto change = [](Concealed& tiles) {
    const Letter other = tiles.faces.value_or(Rack()).count(kBlank) > 0 ? Letter{1} : kBlank;
    Rack& faces = tiles.faces.emplace();
    for (int i = 0; i < tiles.count; ++i) faces.add(other);
    return true;
  };
  return match(
      event, [&](event::Dealt& e) { return change(e.drawn); },
      [&](event::Played& e) { return change(e.drawn); },
      [&](event::Exchanged& e) { return change(e.returned) && change(e.drawn); },
      [](const auto&) { return false; });
}

// No view leaks. What a viewer is sent would be the same if all that is hidden from them were
// different, and their view holds exactly what follows from those messages.
class ViewsCheck final : public Check {
 public:
  explicit ViewsCheck(const Table& table)
      : Check(table), shuffle_(hex(table.setup->shuffle.bytes)) {
    for (std::size_t seat = 0; seat < table.setup->players.size(); ++seat)
      clients_.push_back(protocol::make_view(table.setup->rules, static_cast<Seat>(seat)));
    clients_.push_back(protocol::make_view(table.setup->rules, std::nullopt));
  }

  Result<> hear(const Events& events, const Snapshot& after) override {
    for (const protocol::EventBody& event : events)
      WH_TRY(send({.table = 1, .seq = ++sent_, .body = event}, after));
    for (std::size_t place = 0; place < clients_.size(); ++place) {
      if (same_view(clients_[place], after.views[place])) continue;
      return fail("", "the view of {} is not what follows from their messages",
                  name_of(after.viewer(place)));
    }
    return {};
  }

 private:
  Result<> send(const protocol::TableEvent& event, const Snapshot& after) {
    const std::optional<protocol::TableEvent> twin = WH_TRY(with_other_secrets(event));
    const protocol::SeatedPlayer* by = protocol::player_of(event.body);
    std::string last_line;
    protocol::EventBody heard;
    for (std::size_t place = 0; place < clients_.size(); ++place) {
      const std::optional<Seat> viewer = after.viewer(place);
      std::string line = table().game.tell(event, viewer);
      if (twin && (by == nullptr || viewer != by->seat) && line != table().game.tell(*twin, viewer))
        return fail("", "{} is sent another player's secret: {}", name_of(viewer), line);
      if (line != last_line) {
        if (!after.has_ended() && line.find(shuffle_) != std::string::npos)
          return fail("", "{} is sent the shuffle's secret: {}", name_of(viewer), line);
        heard = WH_TRY(located(line, read_line(line)));
        last_line = std::move(line);
      }
      WH_TRY(located(last_line, follow(clients_[place], heard)));
    }
    return {};
  }

  static Result<protocol::EventBody> read_line(const std::string& line) {
    protocol::HostMessage message = WH_TRY(protocol::decode_from_host(line));
    auto* event = std::get_if<protocol::TableEvent>(std::get_if<protocol::Notice>(&message));
    if (event == nullptr) return fail("", "a client does not take it for an event");
    return std::move(event->body);
  }

  static Result<> follow(protocol::AnyView& client, const protocol::EventBody& event) {
    return std::visit(
        [&]<class GameView>(GameView& view) -> Result<> {
          const auto own = protocol::convert_variant<typename GameView::Event>(event);
          if (!own) return fail("", "it belongs to another game");
          return view.apply(*own);
        },
        client);
  }

  // The event as it would be with other hidden tiles or another word, if it hides any.
  [[nodiscard]] Result<std::optional<protocol::TableEvent>> with_other_secrets(
      protocol::TableEvent event) const {
    if (auto* found = std::get_if<protocol::notice::Found>(&event.body)) {
      found->secret = {.word = "?"};
      return event;
    }
    const auto* spectator = std::get_if<protocol::CrosswordView>(&clients_.back());
    const auto own = protocol::convert_variant<protocol::CrosswordEvent>(event.body);
    if (spectator == nullptr || !own) return std::nullopt;
    const crossword::Event real = WH_TRY(protocol::read_event(*own, rules(), spectator->view()));
    crossword::Event other = real;
    if (!change_hidden_tiles(other)) return std::nullopt;
    if (crossword::seen_by({}, real) != crossword::seen_by({}, other))
      return fail("", "the engine shows hidden tiles to a spectator");
    std::visit([&](const auto& told) { event.body = told; },
               protocol::write_event(other, *table().setup, GameState()));
    return event;
  }

  std::string shuffle_;
  std::vector<protocol::AnyView> clients_;  // As in a snapshot.
  int sent_ = 0;
};

}  // namespace

std::unique_ptr<Check> views_check(const Table& table) {
  return std::make_unique<ViewsCheck>(table);
}

}  // namespace wordhall::fuzzing
