#include "protocol/host/hall/seats.hpp"

namespace wordhall::protocol {

Table& open_table(HallState& hall, Table::Settings settings, Seating seating,
                  const std::optional<Secret>& secret) {
  settings.id = hall.tables.fresh_id();
  settings.lexicon = hall.lexicon;
  settings.share_dictionary = hall.settings.share_dictionary;
  settings.rating_of = [&users = hall.users](const std::string& nick, GameKind game) {
    const auto& ratings = users.at(nick).ratings;
    return rating_info(ratings.contains(game) ? ratings.at(game) : Rating()).rating;
  };
  const Secret own = secret ? *secret : hall.settings.secret.derive("lobby", settings.id);
  return hall.tables.add(std::make_unique<Table>(std::move(settings), std::move(seating), own), {});
}

void bring_to_table(HallState& hall, User& user, Table& table, Table::Arrival arrival) {
  user.last_table = table.id();
  for (ConnectedClient* client : user.clients) {
    const auto& followers = table.audience().followers();
    if (std::ranges::count(followers, client->connection.get(), &Audience::Follower::connection) >
        0)
      continue;
    table.follow(client->as_follower(), arrival);
    // A device that is at a table of its own stays there.
    if (user.clients.size() == 1 || hall.tables.find(client->current_table) == nullptr)
      client->current_table = table.id();
  }
}

void follow_table(HallState& hall, ConnectedClient& client, Table& table, std::size_t seen) {
  User& user = *client.user;
  const bool was_there = table.is_followed_by(user.nick);
  table.follow(client.as_follower(seen), Table::Arrival::kAnnounced);
  user.last_table = client.current_table = table.id();
  // Devices that have just come back to a game each ask for it themselves.
  if (!was_there && !table.seat_of(user.nick))
    bring_to_table(hall, user, table, Table::Arrival::kQuiet);
}

void send_invitation(HallState& hall, Table& table, UserListing from, const User& user,
                     int seconds) {
  if (table.seats_player(user.nick)) return;
  from.dictionary = from.dictionary.value_or(table.lexicon().name());
  hall.outbox.mail(
      user,
      notice::Invitation{.listing = table.listing(), .from = std::move(from), .seconds = seconds});
  table.invite(user.nick, hall.moment.now + from_seconds(seconds));
}

void leave_waiting_tables(HallState& hall, User& user, int kept) {
  for (const int id : user.tables) {
    const Table& table = hall.tables.at(id);
    if (id == kept || table.game() != nullptr || !table.seats_player(user.nick)) continue;
    hall.tables.change(id).leave(user.nick, hall.moment.now);
    hall.outbox.mail(user, notice::TableClosed{.table = id});
  }
}

void arrange_game(HallState& hall, std::span<const std::string> nicks, const Secret& secret) {
  Seating seating{.fixed_seats = static_cast<int>(nicks.size()), .keeps_order = true};
  for (const std::string& nick : nicks) seating.players.push_back({.nick = nick, .bot = true});
  Table& table = open_table(hall, {.rules = hall.usual_rules}, std::move(seating), secret);
  for (const std::string& nick : nicks)
    bring_to_table(hall, hall.users.at(nick), table, Table::Arrival::kQuiet);
  assure(table.start(hall.moment.now, hall.moment.date));
}

UserStatus status_of(const HallState& hall, const User& user) {
  if (!user.is_online()) return UserStatus::kOffline;
  bool is_invited = false;
  bool watches = false;
  for (const int id : user.tables) {
    const Table& table = hall.tables.at(id);
    const bool is_here = table.is_followed_by(user.nick);
    const bool is_seated = table.seats_player(user.nick);
    // A slow game leaves its players free for others.
    if (is_here && is_seated && table.game() != nullptr && !table.rules().table.slow)
      return UserStatus::kPlaying;
    is_invited = is_invited || table.seating().invitees.contains(user.nick);
    watches = watches || (is_here && !is_seated);
  }
  if (!user.open_for_games) return UserStatus::kClosed;
  if (is_invited) return UserStatus::kInvited;
  return watches ? UserStatus::kWatching : UserStatus::kIdle;
}

UserListing listing_of(const HallState& hall, const User& user) {
  UserListing listing = user.profile();
  listing.status = status_of(hall, user);
  return listing;
}

}  // namespace wordhall::protocol
