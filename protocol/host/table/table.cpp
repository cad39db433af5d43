#include "protocol/host/table/table.hpp"

#include <fmt/ranges.h>

#include "protocol/host/table/standing.hpp"
#include "protocol/messages/codec.hpp"

namespace wordhall::protocol {

Preset rules_in_force(const Preset& preset) {
  if (!preset->table.owner_ends || !preset->table.rated) return preset;
  Rules unrated = *preset;
  unrated.table.rated = false;
  return Preset(std::move(unrated));
}

Table::Table(Settings settings, Seating seating, const Secret& secret)
    : settings_(std::move(settings)),
      seating_(std::move(seating)),
      secret_(secret),
      key_(hex(secret.derive("key").bytes).substr(0, 16)) {
  settings_.rules = rules_in_force(settings_.rules);
}

Table::Table(Settings settings, std::unique_ptr<RunningGame> game, Millis now)
    : settings_(std::move(settings)), game_(std::move(game)) {
  for (const Seat seat : game_->players().active_seats()) {
    game_->expect(seat, now);
    missed_.insert(players()[index(seat)].nick);
  }
  choose_owner();
}

bool Table::seats_player(const std::string& nick) const {
  if (!game_) return seating_.seats_player(nick);
  const auto seat = game_->seat_of(nick);
  return seat && game_->is_active(*seat);
}

bool Table::admits(const std::string& nick) const {
  return !settings_.is_private || guests_.contains(nick) ||
         std::ranges::count(players(), nick, &Player::nick) > 0;
}

// Comparing hashes keeps the time taken from telling how much of a guess is right.
bool Table::opens_to(const std::string& key) const {
  return settings_.is_private && !key.empty() && sha256(key) == sha256(key_);
}

TableListing Table::listing() const {
  TableListing listing{.table = id(),
                       .game = rules().game,
                       .preset = rules().name,
                       .owner = settings_.owner,
                       .is_private = settings_.is_private,
                       .seats = static_cast<int>(players().size()) + free_seats(),
                       .phase = game_ ? game_->state().phase : Phase::kWaiting};
  listing.seated.reserve(players().size());
  for (const Player& player : players()) listing.seated.push_back(player.nick);
  if (game_) {
    listing.started = settings_.started;
    listing.moves = game_->players().turns_taken;
  }
  return listing;
}

TableListing Table::listing_for(const std::string& nick) const {
  TableListing own = listing();
  if (const auto seat = seat_of(nick)) own.your_turn = game_->awaits(*seat);
  return own;
}

notice::Snapshot Table::snapshot_for(const std::string& nick, Millis now) const {
  notice::Snapshot snapshot{.listing = listing_for(nick)};
  if (game_) {
    snapshot.standing = standing_of(*game_, seat_of(nick), now);
    return snapshot;
  }
  snapshot.awaited = seating_.awaited(rules());
  std::vector<std::string>& away = snapshot.standing.away.emplace();
  for (const auto& [absentee, freed] : seating_.absent) away.push_back(absentee);
  return snapshot;
}

TableInfo Table::description() const {
  return {.listing = listing(),
          .number = settings_.match_number,
          .games = settings_.match_games,
          .revision = seating_.revision,
          .awaited = game_ ? Awaited() : seating_.awaited(rules()),
          .key = settings_.is_private && !game_ ? std::optional(key_) : std::nullopt,
          .reserved =
              seating_.reserved.empty() || game_ ? std::nullopt : std::optional(seating_.reserved),
          .dictionary = DictionaryInfo::of(lexicon(), settings_.share_dictionary),
          .rules = settings_.rules};
}

Result<> Table::check_has_seat() const {
  if (game_) {
    return fail("game-started", "the game of {} has started and takes no new players",
                fmt::join(game_->setup().nicks(), ", "));
  }
  if (free_seats() <= 0) return fail("table-full", "every seat is taken");
  return {};
}

Result<> Table::seat(const Player& player) {
  if (seats_player(player.nick)) return {};
  WH_TRY(check_has_seat());
  if (!seating_.reserved.empty() && player.level.empty() &&
      seating_.reserved_place(player.nick) == std::ssize(seating_.reserved))
    return fail("table-full", "the seats are kept for {}", fmt::join(seating_.reserved, " and "));
  seating_.players.push_back(player);
  seating_.invitees.erase(player.nick);
  weigh_players();
  if (player.nick == settings_.patron) settings_.owner = player.nick;
  // The host's settings are not up for discussion, so sitting down accepts them, but not a
  // handicap.
  if ((has_hosts_settings() && !rules().table.is_uneven()) || player.nick == settings_.owner)
    seating_.agreed.insert(player.nick);
  choose_owner();
  announce_presence(player.nick, PresenceStatus::kSeated);
  return {};
}

void Table::follow(Audience::Follower follower, Arrival arrival) {
  const std::string nick = follower.nick;
  const bool arrives = !is_followed_by(nick);
  follower.events_sent = game_ ? std::min(follower.events_sent, game_->log().size()) : 0;
  audience_.add(std::move(follower));
  seating_.absent.erase(nick);
  if (const auto seat = seat_of(nick)) game_->arrive(*seat);
  if (!arrives || arrival == Arrival::kQuiet) return;
  if (missed_.erase(nick) > 0) announce_presence(nick, PresenceStatus::kBack);
  if (!seats_player(nick)) announce_presence(nick, PresenceStatus::kWatching);
}

void Table::drop(const std::string& nick, const Connection& connection, bool is_still_online,
                 WaitingSeat waiting_seat, Millis now) {
  const bool was_here = audience_.remove(connection);
  if (is_followed_by(nick) || (is_still_online && !was_here)) return;
  if (const auto seat = seat_of(nick); seat && seats_player(nick)) {
    game_->drop(*seat, now);
    if (was_here) announce_presence(nick, PresenceStatus::kAway);
    return;
  }
  // A seat waits for a bot that the host will start again, and for a user's other device.
  const auto player = std::ranges::find(players(), nick, &Player::nick);
  if (player != players().end() && (!player->level.empty() || is_still_online)) return;
  if (!game_ && player != players().end() && waiting_seat == WaitingSeat::kHeld) {
    hold_seat(nick, now);
    return;
  }
  leave(nick, now);
  if (was_here) announce_presence(nick, PresenceStatus::kLeft);
}

// A phone drops its connection while its owner sends the link to a friend, who may take a while.
void Table::hold_seat(const std::string& nick, Millis now) {
  constexpr int kSecondsAtPrivateTable = 3600;
  const int seconds = settings_.is_private ? kSecondsAtPrivateTable : rules().table.grace_seconds;
  seating_.absent[nick] = now + from_seconds(seconds);
  announce_presence(nick, PresenceStatus::kAway);
}

void Table::leave(const std::string& nick, Millis now) {
  settle_invitation(nick, PresenceStatus::kDeclined);
  const bool was_held = seating_.absent.erase(nick) > 0;
  const bool was_here = was_held || is_followed_by(nick);
  if (const auto seat = seat_of(nick); seat && seats_player(nick)) {
    game_->leave(*seat, now);
  } else if (!game_) {
    std::erase_if(seating_.players, [&](const Player& player) { return player.nick == nick; });
    seating_.agreed.erase(nick);
    missed_.erase(nick);
    weigh_players();
  }
  // Whoever ends a game by leaving still gets its result.
  if (!game_ || !game_->has_ended()) audience_.remove(nick);
  choose_owner();
  if (was_here)
    announce_presence(nick, seats_player(nick) ? PresenceStatus::kAway : PresenceStatus::kLeft);
}

void Table::choose_owner() {
  if (seats_player(settings_.owner) || (!game_ && !seating_.reserved.empty())) return;
  const auto person = std::ranges::find_if(
      players(), [&](const Player& player) { return !player.bot && seats_player(player.nick); });
  settings_.owner = person == players().end() ? "" : person->nick;
}

void Table::invite(const std::string& nick, Millis lapses) {
  guests_.insert(nick);
  seating_.invitees[nick] = lapses;
  seating_.has_invited = true;
  announce_presence(nick, PresenceStatus::kInvited);
}

bool Table::settle_invitation(const std::string& nick, std::optional<PresenceStatus> answer) {
  if (seating_.invitees.erase(nick) == 0) return false;
  if (answer) announce_presence(nick, *answer);
  return true;
}

Result<> Table::propose(const Preset& rules, std::optional<int> seats, bool is_private) {
  if (game_) return fail("game-started", "the settings cannot change once the game has started");
  if (has_hosts_settings())
    return fail("not-allowed", "the host chose these settings; open a table of your own");
  if (!seats) seats = seating_.fixed_seats;
  if (seats) WH_TRY(check_player_count(*rules, *seats));
  if (std::ssize(players()) > seats.value_or(rules->max_players))
    return fail("bad-seats", "{} players are seated already", players().size());

  settings_.rules = rules_in_force(rules);
  settings_.is_private = is_private;
  seating_.fixed_seats = seats;
  ++seating_.revision;
  seating_.agreed = {settings_.owner};
  weigh_players();
  audience_.describe_table_again();
  for (const Audience::Follower& follower : std::vector(audience_.followers())) {
    if (!admits(follower.nick)) audience_.remove(follower.nick);
  }
  return {};
}

void Table::weigh_players() {
  if (game_ || !rules().table.rating_handicaps) return;
  const auto rating_of = [&](const std::string& nick) {
    return settings_.rating_of(nick, rules().game);
  };
  int best = 0;
  for (const Player& player : players()) best = std::max(best, rating_of(player.nick));
  Rules weighed = rules();
  for (const Player& player : players()) {
    Handicap handicap = weighed.table.handicap_of(player.nick);
    const int points =
        std::min(handicap_between(rating_of(player.nick), best), Handicap::kMostPoints);
    if (std::exchange(handicap.points, points) != points) weighed.table.set_handicap(handicap);
  }
  if (weighed.table.handicaps == rules().table.handicaps) return;
  // Those who have come and gone must not pile up.
  std::erase_if(weighed.table.handicaps, [&](const Handicap& handicap) {
    return handicap.points > 0 && !seats_player(handicap.player);
  });
  change_rules(std::move(weighed));
  ++seating_.revision;
  seating_.agreed.clear();
}

void Table::change_rules(Rules rules) {
  settings_.rules = Preset(std::move(rules));
  audience_.describe_table_again();
}

bool Table::is_deserted() const {
  return !game_ && (is_cancelled_ || (seating_.reserved.empty() && seating_.bots_only()));
}

void Table::cancel() { is_cancelled_ = true; }

void Table::put_in_order(std::vector<Player>& players) const {
  if (!seating_.reserved.empty()) {
    std::ranges::stable_sort(
        players, {}, [&](const Player& player) { return seating_.reserved_place(player.nick); });
  } else if (!seating_.keeps_order) {
    // Sorting first keeps the order of arrival out of a seeded game.
    std::ranges::sort(players, {}, &Player::nick);
    Random(secret_.derive("order")).shuffle(players);
  }
}

void Table::agree(const std::string& nick) {
  if (seating_.agreed.insert(nick).second) announce_presence(nick, PresenceStatus::kAgreed);
}

Result<> Table::start(Millis now, std::int64_t date) {
  if (game_) return fail("game-started", "the game has started");
  WH_TRY(seating_.check_can_start(rules()));
  if (seating_.bots_only() && rules().scoreless_rounds == 0) {
    Rules ending = rules();
    ending.scoreless_rounds = 3;  // No bot will say that the game is over.
    change_rules(std::move(ending));
  }
  std::vector<Player> in_order = seating_.players;
  put_in_order(in_order);
  if (!rules().table.handicaps.empty()) {
    Rules seated = rules();
    seated.table.handicaps.clear();
    for (const Player& player : in_order)
      seated.table.handicaps.push_back(rules().table.handicap_of(player.nick));
    change_rules(std::move(seated));
  }
  GameSetup setup{.rules = settings_.rules.rules(),
                  .lexicon = settings_.lexicon,
                  .dictionary_name = lexicon().name(),
                  .players = std::move(in_order),
                  .shuffle = secret_.derive("draws")};
  settings_.started = settings_.last_active = date;
  seating_.absent.clear();
  game_ = RunningGame::begin(id(), std::move(setup), now);
  for (const Seat seat : game_->players().active_seats()) {
    if (!is_followed_by(players()[index(seat)].nick)) game_->expect(seat, now);
  }
  return {};
}

void Table::join_match(int number, std::optional<int> games) {
  settings_.match_number = number;
  settings_.match_games = games;
}

std::optional<Millis> Table::deadline() const {
  std::optional<Millis> first = game_ ? game_->deadline() : seating_.lapses;
  for (const auto& [nick, lapses] : seating_.invitees) first = earlier(first, lapses);
  for (const auto& [nick, freed] : seating_.absent) first = earlier(first, freed);
  return first;
}

void Table::advance(Millis now, std::int64_t date) {
  for (const auto& [nick, lapses] : std::map(seating_.invitees)) {
    if (lapses <= now) settle_invitation(nick, PresenceStatus::kSilent);
  }
  for (const auto& [nick, freed] : std::map(seating_.absent)) {
    if (freed <= now) leave(nick, now);
  }
  if (seating_.lapses && seating_.lapses <= now) cancel();
  const bool deserted = is_deserted() && !settings_.match_number;
  // Nobody's clock should begin to run while their phone is in their pocket.
  const bool is_ready = !game_ && !deserted && seating_.absent.empty();
  if (is_ready && seating_.starts_by_itself(rules())) std::ignore = start(now, date);
  if (!game_) return;
  game_->advance(now);
  choose_owner();
}

void Table::announce_presence(const std::string& nick, PresenceStatus status) {
  if (status == PresenceStatus::kAway) missed_.insert(nick);
  notice::Presence presence{.table = id(),
                            .player = nick,
                            .status = status,
                            .free_seats = free_seats(),
                            .owner = settings_.owner};
  if (!game_) {
    presence.seats = seating_.seats(rules());
    presence.awaited = seating_.awaited(rules());
  }
  announce(presence);
}

void Table::publish(Millis now, const Audience::Deliver& deliver) {
  audience_.publish(
      {.describe = [this] { return description(); },
       .snapshot_for = [&](const std::string& nick) { return snapshot_for(nick, now); },
       .game = game_.get(),
       .now = now},
      deliver);
  // Coming back to an adjourned game is a decision, so its players leave the table.
  if (!game_ || game_->state().phase != Phase::kAdjourned) return;
  const Line closed = line_of(encode_notice(notice::TableClosed{.table = id()}));
  for (const Audience::Follower& follower : std::vector(audience_.followers())) {
    if (!seat_of(follower.nick)) continue;
    deliver(*follower.connection, closed);
    audience_.remove(*follower.connection);
  }
}

}  // namespace wordhall::protocol
