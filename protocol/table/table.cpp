#include "protocol/table/table.hpp"

#include <fmt/ranges.h>

#include "engine/formats/preset.hpp"
#include "protocol/messages/roomy_object.hpp"
#include "protocol/messages/wire.hpp"

namespace wordhall::protocol {

Table::Table(Settings settings, Gathering gathering, Lexicon lexicon, const Secret& secret)
    : settings_(std::move(settings)),
      gathering_(std::move(gathering)),
      lexicon_(std::move(lexicon)),
      secret_(secret) {
  gathering_.rules = rules_in_force(std::move(gathering_.rules));
}

Table::Table(Settings settings, std::unique_ptr<Sitting> sitting, Millis now)
    : settings_(std::move(settings)),
      lexicon_(sitting->fixture().lexicon),
      sitting_(std::move(sitting)) {
  for (const Seat seat : sitting_->status().active) {
    sitting_->expect(seat, now);
    missed_.insert(players()[index(seat)].nick);
  }
  choose_owner();
}

bool Table::seats_player(const std::string& nick) const {
  if (!sitting_) return gathering_.seats_player(nick);
  const auto seat = sitting_->seat_of(nick);
  return seat && sitting_->is_active(*seat);
}

std::vector<std::string> Table::followers() const {
  std::vector<std::string> nicks;
  nicks.reserve(followers_.size());
  for (const auto& [nick, follower] : followers_) nicks.push_back(nick);
  return nicks;
}

bool Table::admits(const std::string& nick) const {
  return !settings_.is_private || guests_.contains(nick) ||
         std::ranges::count(players(), nick, &Player::nick) > 0;
}

Json Table::listing() const {
  Json entry = roomy_object(11);
  entry["table"] = settings_.id;
  entry["game"] = kGameKinds.name(rules().game);
  entry["preset"] = rules().name;
  entry["owner"] = settings_.owner;
  entry["private"] = settings_.is_private;
  entry["seats"] = sitting_ ? static_cast<int>(players().size()) : gathering_.seats();
  Json& seated = entry["seated"] = Json::array();
  for (const Player& player : players()) seated.push_back(player.nick);
  entry["phase"] = sitting_ ? kPhases.name(sitting_->state().phase) : "waiting";
  if (sitting_) {
    entry["started"] = settings_.started;
    entry["moves"] = sitting_->status().turns_taken;
  }
  return entry;
}

Json Table::description() const {
  Json notice = joined({{"event", "table"}}, listing());
  if (settings_.match_number) notice["number"] = *settings_.match_number;
  if (settings_.match_games) notice["games"] = *settings_.match_games;
  notice["revision"] = gathering_.revision;
  if (!sitting_) notice.update(gathering_.awaited());
  notice["dictionary"] = DictionaryInfo::of(lexicon_, settings_.share_dictionary).to_json();
  notice["rules"] = to_json(rules());
  return notice;
}

Result<> Table::seat(const Player& player) {
  if (seats_player(player.nick)) return {};
  if (sitting_) {
    return fail("game-started", "the game of {} has started and takes no new players",
                fmt::join(sitting_->fixture().nicks(), ", "));
  }
  if (gathering_.free_seats() <= 0) return fail("table-full", "every seat is taken");
  gathering_.players.push_back(player);
  gathering_.invitees.erase(player.nick);
  // The host's settings are not up for discussion, so sitting down accepts them.
  if (player.nick == settings_.patron) settings_.owner = player.nick;
  if (has_hosts_settings() || player.nick == settings_.owner) gathering_.agreed.insert(player.nick);
  choose_owner();
  announce_presence(player.nick, "seated");
  return {};
}

void Table::follow(const std::string& nick, std::size_t seen, bool quietly) {
  const bool arrives = !followers_.contains(nick);
  followers_[nick] = {.events_sent = sitting_ ? std::min(seen, sitting_->log().size()) : 0};
  const auto seat = sitting_ ? sitting_->seat_of(nick) : std::nullopt;
  if (seat) sitting_->arrive(*seat);
  if (!arrives || quietly) return;
  if (missed_.erase(nick) > 0) announce_presence(nick, "back");
  if (!seats_player(nick)) announce_presence(nick, "watching");
}

void Table::drop(const std::string& nick, Millis now) {
  if (sitting_ && seats_player(nick)) {
    if (const auto seat = sitting_->seat_of(nick)) sitting_->drop(*seat, now);
    if (followers_.erase(nick) > 0) announce_presence(nick, "away");
    return;
  }
  const auto player = std::ranges::find(players(), nick, &Player::nick);
  const bool will_be_restarted = player != players().end() && !player->level.empty();
  if (will_be_restarted) {
    followers_.erase(nick);
  } else {
    leave(nick, now);
  }
}

void Table::leave(const std::string& nick, Millis now) {
  settle_invitation(nick, "declined");
  const bool was_here = followers_.contains(nick);
  if (const auto seat = sitting_ ? sitting_->seat_of(nick) : std::nullopt;
      seat && seats_player(nick)) {
    sitting_->leave(*seat, now);
  } else if (!sitting_) {
    std::erase_if(gathering_.players, [&](const Player& player) { return player.nick == nick; });
    gathering_.agreed.erase(nick);
  }
  // Whoever ends a game by leaving still gets its result.
  if (!sitting_ || !sitting_->status().outcome) followers_.erase(nick);
  choose_owner();
  if (was_here) announce_presence(nick, seats_player(nick) ? "away" : "left");
}

void Table::choose_owner() {
  if (seats_player(settings_.owner)) return;
  const auto person = std::ranges::find_if(
      players(), [&](const Player& p) { return !p.bot && seats_player(p.nick); });
  settings_.owner = person == players().end() ? "" : person->nick;
}

void Table::invite(const std::string& nick, Millis lapses) {
  guests_.insert(nick);
  gathering_.invitees[nick] = lapses;
  gathering_.has_invited = true;
  announce_presence(nick, "invited");
}

bool Table::settle_invitation(const std::string& nick, std::string_view how) {
  if (gathering_.invitees.erase(nick) == 0) return false;
  if (!how.empty()) announce_presence(nick, how);
  return true;
}

Result<> Table::propose(Rules rules, std::optional<int> seats, bool is_private) {
  if (sitting_) return fail("game-started", "the settings cannot change once the game has started");
  if (has_hosts_settings())
    return fail("not-allowed", "the host chose these settings; open a table of your own");
  if (!seats) seats = gathering_.fixed_seats;
  if (seats) WH_TRY(check_player_count(rules, *seats));
  if (std::ssize(players()) > seats.value_or(rules.max_players)) {
    return fail("bad-seats", "{} players are seated already", players().size());
  }
  gathering_.rules = rules_in_force(std::move(rules));
  gathering_.fixed_seats = seats;
  ++gathering_.revision;
  gathering_.agreed = {settings_.owner};
  settings_.is_private = is_private;
  for (auto& [nick, follower] : followers_) follower.introduced = false;
  std::erase_if(followers_, [&](const auto& entry) { return !admits(entry.first); });
  return {};
}

void Table::agree(const std::string& nick) {
  if (gathering_.agreed.insert(nick).second) announce_presence(nick, "agreed");
}

Result<> Table::start(Millis now, std::int64_t date) {
  if (sitting_) return fail("game-started", "the game has started");
  WH_TRY(gathering_.check_can_start());
  Fixture fixture{.rules = gathering_.rules,
                  .lexicon = lexicon_,
                  .dictionary_name = lexicon_.name(),
                  .players = gathering_.players,
                  .shuffle = secret_.derive("draws")};
  if (gathering_.bots_only() && fixture.rules.scoreless_rounds == 0) {
    fixture.rules.scoreless_rounds = 3;  // No bot will say that the game is over.
    for (auto& [nick, follower] : followers_) follower.introduced = false;
  }
  // Sorting first keeps the order of arrival out of a seeded game.
  if (!gathering_.keeps_order) {
    std::ranges::sort(fixture.players, {}, &Player::nick);
    Random(secret_.derive("order")).shuffle(fixture.players);
  }
  settings_.started = settings_.last_active = date;
  sitting_ = Sitting::begin(std::move(fixture), now);
  for (const Seat seat : sitting_->status().active) {
    if (!followers_.contains(players()[index(seat)].nick)) sitting_->expect(seat, now);
  }
  return {};
}

std::optional<Millis> Table::deadline() const {
  std::optional<Millis> first = sitting_ ? sitting_->deadline() : std::nullopt;
  for (const auto& [nick, lapses] : gathering_.invitees) first = earlier(first, lapses);
  return first;
}

void Table::advance(Millis now, std::int64_t date) {
  for (const auto& [nick, lapses] : std::map(gathering_.invitees)) {
    if (lapses <= now) settle_invitation(nick, "silent");
  }
  const bool deserted = gathering_.bots_only() && !settings_.match_number;
  if (!sitting_ && !deserted && gathering_.starts_by_itself()) std::ignore = start(now, date);
  if (!sitting_) return;
  sitting_->advance(now);
  choose_owner();
}

void Table::announce_presence(const std::string& nick, std::string_view status) {
  if (status == "away") missed_.insert(nick);
  Json notice = {{"event", "presence"},
                 {"player", nick},
                 {"status", status},
                 {"free_seats", sitting_ ? 0 : gathering_.free_seats()},
                 {"owner", settings_.owner}};
  if (!sitting_) notice.update(gathering_.awaited());
  announce(std::move(notice));
}

void Table::publish(Millis now, const Deliver& deliver) {
  for (auto& [nick, follower] : followers_) bring_up_to_date(nick, follower, now, deliver);
  announcements_.clear();
  // Coming back to an adjourned game is a decision, so its players leave the table.
  if (!sitting_ || sitting_->state().phase != Phase::kAdjourned) return;
  for (const Player& player : players()) {
    if (followers_.erase(player.nick) > 0)
      deliver(player.nick, {{"event", "table-closed"}, {"table", settings_.id}});
  }
}

void Table::bring_up_to_date(const std::string& nick, Follower& follower, Millis now,
                             const Deliver& deliver) const {
  const auto send = [&](Json message) {
    Json address = roomy_object(2);
    address["event"] = nullptr;
    address["table"] = settings_.id;
    deliver(nick, joined(std::move(address), std::move(message)));
  };
  const bool is_new = !std::exchange(follower.introduced, true);
  if (is_new) send(joined(description(), {{"after", follower.events_sent}}));
  for (const Json& announcement : announcements_) send(announcement);
  if (sitting_ && (is_new || follower.events_sent < sitting_->log().size())) {
    const std::optional<Seat> viewer = sitting_->seat_of(nick);
    while (follower.events_sent < sitting_->log().size()) {
      send(seen_from(viewer, sitting_->log()[follower.events_sent++], false));
    }
    if (!sitting_->status().outcome) send(sitting_->turn(viewer, now));
  }
  for (const Json& announcement : last_words_) send(announcement);
}

}  // namespace wordhall::protocol
