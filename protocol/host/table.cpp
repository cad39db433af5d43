#include "protocol/host/table.hpp"

#include <algorithm>

#include <fmt/ranges.h>

namespace wordhall::protocol {

std::optional<Seat> Table::seat_of(const std::string& nick) const {
  const auto found = std::ranges::find(players_, nick);
  if (found == players_.end()) return {};
  return static_cast<Seat>(found - players_.begin());
}

bool Table::keeps_seat_for(const std::string& nick) const { return game_ && seat_of(nick); }

int Table::free_seats_for(const std::string& nick) const {
  const auto awaited = std::ranges::count_if(settings_.reserved_for, [&](const std::string& other) {
    return other != nick && !seat_of(other);
  });
  return settings_.seats - static_cast<int>(std::ssize(players_) + awaited);
}

std::vector<std::pair<Link*, std::string>> Table::spectators() const {
  std::vector<std::pair<Link*, std::string>> result;
  for (const Member& member : members_) {
    if (!seat_of(member.nick)) result.emplace_back(member.link, member.nick);
  }
  return result;
}

Result<> Table::sit(Link& link, const std::string& nick, std::size_t seen) {
  if (!seat_of(nick)) {
    if (game_) {
      return fail("game-started", "the game of {} has started and takes no new players",
                  fmt::join(players_, ", "));
    }
    if (free_seats_for(nick) <= 0) return fail("table-full", "every seat is taken");
    players_.push_back(nick);
    announce_presence(nick, "seated");
  } else if (std::ranges::count(members_, &link, &Member::link) == 0) {
    announce_presence(nick, "back");
  }
  admit(link, nick, seen);
  if (!game_ && std::ssize(players_) == settings_.seats) start();
  return {};
}

Result<> Table::watch(Link& link, const std::string& nick, std::size_t seen) {
  if (seat_of(nick)) return fail("already-seated", "you have a seat at this table");
  if (!nick.empty() && std::ranges::count(members_, &link, &Member::link) == 0) {
    announce_presence(nick, "watching");
  }
  admit(link, nick, seen);
  return {};
}

void Table::admit(Link& link, const std::string& nick, std::size_t seen) {
  std::erase_if(members_, [&](const Member& member) { return member.link == &link; });
  members_.push_back({.link = &link,
                      .nick = nick,
                      .events_sent = game_ ? std::min(seen, game_->event_count()) : 0});
}

void Table::leave(const Link& link) {
  const auto member = std::ranges::find(members_, &link, &Member::link);
  if (member == members_.end()) return;
  const std::string nick = member->nick;
  members_.erase(member);
  if (!game_) std::erase(players_, nick);
  announce_presence(nick, keeps_seat_for(nick) ? "away" : "left");
}

Result<> Table::act(const std::string& nick, std::string_view type, const Json& request) {
  const auto seat = seat_of(nick);
  if (!seat) return fail("not-seated", "you have no seat at this table");
  if (!game_) return fail("not-started", "the game starts when the seats are full");
  return game_->act(*seat, type, request);
}

void Table::announce_presence(const std::string& nick, std::string_view status) {
  announcements_.push_back({{"event", "presence"},
                            {"player", nick},
                            {"status", status},
                            {"free_seats", settings_.seats - std::ssize(players_)}});
}

void Table::start() {
  // Sorting first keeps the order of arrival out of a seeded game.
  std::ranges::sort(players_);
  Random(settings_.secret.derive("order")).shuffle(players_);
  game_ = setup_.start(players_, settings_.secret.derive("draws"));
}

void Table::publish() {
  for (Member& member : members_) bring_up_to_date(member);
  announcements_.clear();
}

void Table::bring_up_to_date(Member& member) const {
  const bool is_new = !std::exchange(member.introduced, true);
  if (is_new) {
    Json introduction = settings_.description;
    introduction["seated"] = players_;
    send(member, introduction);
  }
  for (const Json& announcement : announcements_) send(member, announcement);
  if (!game_ || (!is_new && member.events_sent == game_->event_count())) return;

  const std::optional<Seat> viewer = seat_of(member.nick);
  for (; member.events_sent < game_->event_count(); ++member.events_sent) {
    send(member, game_->event(member.events_sent, viewer), member.events_sent + 1);
  }
  if (!game_->outcome()) send(member, game_->turn(viewer));
}

void Table::send(const Member& member, const Json& message, std::size_t sequence) const {
  Json addressed = {{"event", nullptr}, {"table", id()}};
  if (sequence > 0) addressed["seq"] = sequence;
  addressed.update(message);
  member.link->send(addressed);
}

}  // namespace wordhall::protocol
