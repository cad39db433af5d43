#include "protocol/client/table_mirror.hpp"

#include <climits>

#include "engine/base/text.hpp"
#include "engine/formats/notation.hpp"
#include "engine/formats/preset.hpp"
#include "protocol/messages/crossword_events.hpp"

namespace wordhall::protocol {
namespace {

Result<std::string> printable_field(const Json& message, const char* key) {
  return json::string(message, key).map(text::printable);
}

}  // namespace

Result<Notice> TableMirror::apply(const Json& message) {
  return coded("bad-host", located("the host's message cannot be followed", read(message)));
}

Result<Notice> TableMirror::read(const Json& message) {
  const std::string kind = WH_TRY(json::string(message, "event", ""));
  if (kind == "closing") return notice::Closing{WH_TRY(printable_field(message, "reason"))};
  if (kind == "chat") {
    const std::string from = WH_TRY(printable_field(message, "from"));
    return notice::Chat{.from = from, .text = WH_TRY(printable_field(message, "text"))};
  }
  if (kind == "table") return open_table(message);
  if (!rules_ || message.value("table", Json()) != info_.id) return notice::Unknown{};
  if (message.contains("seq")) return follow_event(message);
  if (kind == "turn" && started()) return notice::Turn{};
  if (kind == "presence") {
    const std::string nick = WH_TRY(printable_field(message, "player"));
    const std::string status = WH_TRY(printable_field(message, "status"));
    const int free_seats = WH_TRY(json::integer(message, "free_seats", 0, kMaxPlayers));
    return notice::Presence{.nick = nick, .status = status, .free_seats = free_seats};
  }
  return notice::Unknown{};
}

Result<Notice> TableMirror::open_table(const Json& message) {
  if (const std::string game = WH_TRY(json::string(message, "game")); game != "crossword") {
    return fail("", "this Wordhall cannot play {}", text::quote(game));
  }
  view_ = {};
  last_play_.reset();
  events_seen_ = 0;
  info_.id = WH_TRY(json::integer(message, "table", 1, INT_MAX));
  info_.seats = WH_TRY(json::integer(message, "seats", 1, kMaxPlayers));
  info_.number = WH_TRY(json::integer(message, "number", 1, INT_MAX, 1));
  const int games = WH_TRY(json::integer(message, "games", 1, INT_MAX, 0));
  info_.games = games > 0 ? std::optional(games) : std::nullopt;
  info_.dictionary = WH_TRY(DictionaryInfo::from_json(*WH_TRY(json::child(message, "dictionary"))));
  WH_TRY(read_players(message, "seated"));

  const Json* rules = WH_TRY(json::child(message, "rules"));
  if (*rules != rules_source_) {
    rules_ = std::make_shared<const Rules>(
        WH_TRY(rules_from_json(*rules, TileSet(), UnknownKeys::kIgnore)));
    rules_source_ = *rules;
  }
  return notice::NewTable{};
}

Result<> TableMirror::read_players(const Json& message, const char* key) {
  info_.players = WH_TRY(json::strings(message, key));
  for (std::string& nick : info_.players) nick = text::printable(nick);
  return {};
}

Result<Notice> TableMirror::follow_event(const Json& message) {
  events_seen_ = WH_TRY(json::integer(message, "seq", events_seen_ + 1, events_seen_ + 1));
  const std::optional<Event> event = WH_TRY(event_from_json(message, *rules_, view_));
  if (!event) return notice::Unknown{};
  if (std::holds_alternative<event::Started>(*event)) {
    WH_TRY(read_players(message, "players"));
    const auto own = std::ranges::find(info_.players, nick_);
    view_.seat.reset();
    if (own != info_.players.end()) view_.seat = static_cast<Seat>(own - info_.players.begin());
  }
  if (const auto* played = std::get_if<event::Played>(&*event)) last_play_ = played->play;
  evolve(*rules_, view_, *event);
  return *event;
}

Json TableMirror::move_request(const Move& move) const {
  return {{"table", info_.id},
          {"turn", view_.table.turns_taken + 1},
          {"move", to_string(move, rules_->alphabet())}};
}

}  // namespace wordhall::protocol
