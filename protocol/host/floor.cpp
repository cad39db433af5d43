#include "protocol/host/floor.hpp"

#include "engine/base/text.hpp"
#include "platform/entropy.hpp"

namespace wordhall::protocol {
namespace {

// The name under which the host's screen follows a table. No player can have it.
constexpr const char* kDisplay = "";

}  // namespace

Floor::Floor(const HallSettings& settings, Restored restored, Store& store, Outbox& outbox)
    : settings_(settings),
      store_(store),
      outbox_(outbox),
      moment_(settings.clock()),
      users_(std::move(restored.users), restored.bans),
      last_table_id_(restored.last_table_id) {
  for (std::unique_ptr<Table>& table : restored.tables) {
    for (const Player& player : table->players()) {
      if (users_.find(player.nick) == nullptr)
        std::ignore = users_.claim(player.nick, "");  // A guest.
      if (!player.level.empty()) start_bot(users_.at(player.nick));
    }
    const int id = table->settings().id;
    std::vector<Absence> absences = table->sitting()->absences();
    tables_[id] = {.table = std::move(table),
                   .events_stored = restored.events_stored[id],
                   .absences_stored = std::move(absences)};
    changed_.insert(id);
  }
  if (settings_.match) open_match_table({kDisplay});
}

std::vector<const Table*> Floor::tables() const {
  std::vector<const Table*> all;
  all.reserve(tables_.size());
  for (const auto& [id, entry] : tables_) all.push_back(entry.table.get());
  return all;
}

const Table* Floor::table_after(int id) const {
  const auto found = tables_.upper_bound(id);
  return found == tables_.end() ? nullptr : found->second.table.get();
}

const Table* Floor::find_table(int id) const {
  const auto found = tables_.find(id);
  return found == tables_.end() ? nullptr : found->second.table.get();
}

Table& Floor::change(int id) {
  changed_.insert(id);
  return *tables_.at(id).table;
}

Table& Floor::open_table(Table::Settings settings, Gathering gathering) {
  const int id = settings.id = ++last_table_id_;
  settings.share_dictionary = settings_.share_dictionary;
  // A seed repeats a match whatever else the store holds.
  const Secret secret = settings.match_number
                            ? settings_.secret.derive("table", *settings.match_number)
                            : settings_.secret.derive("lobby", id);
  tables_[id].table =
      std::make_unique<Table>(std::move(settings), std::move(gathering), settings_.lexicon, secret);
  return change(id);
}

void Floor::arrange_game(std::span<const std::string> nicks, const Secret& secret) {
  Gathering gathering{
      .rules = settings_.rules, .fixed_seats = static_cast<int>(nicks.size()), .keeps_order = true};
  for (const std::string& nick : nicks) gathering.players.push_back({.nick = nick, .bot = true});
  const int id = ++last_table_id_;
  tables_[id].table = std::make_unique<Table>(Table::Settings{.id = id}, std::move(gathering),
                                              settings_.lexicon, secret);
  Table& table = change(id);
  for (const std::string& nick : nicks) follow(users_.at(nick), table, 0, true);
  assure(table.start(moment_.now, moment_.date));
}

void Floor::open_match_table(const std::vector<std::string>& spectators) {
  const HallSettings::Match match = settings_.match.value_or(HallSettings::Match());
  Table& table = open_table(
      {.match_number = games_played_ + 1, .match_games = match.games, .patron = match.patron},
      {.rules = settings_.rules, .fixed_seats = match.seats});
  match_table_ = table.settings().id;
  for (const std::string& nick : spectators) table.follow(nick, 0, true);
  for (const std::string& level : match.bot_levels) std::ignore = seat_bot(table, level);
}

void Floor::follow(User& user, Table& table, std::size_t seen, bool quietly) {
  table.follow(user.nick, seen, quietly);
  user.current_table = table.settings().id;
}

void Floor::leave_gatherings(User& user, int kept) {
  for (const int id : user.tables) {
    const Table& table = *find_table(id);
    if (id == kept || table.sitting() != nullptr || !table.seats_player(user.nick)) continue;
    change(id).leave(user.nick, moment_.now);
    tell(user.nick, {{"event", "table-closed"}, {"table", id}});
  }
}

Result<> Floor::seat_bot(Table& table, const std::string& level) {
  if (!settings_.start_bot || std::ranges::count(settings_.bot_levels, level) == 0) {
    return fail("no-such-level", "this host's bots are: {}", fmt::join(settings_.bot_levels, ", "));
  }
  // One process plays at many tables.
  User& bot = users_.house_bot(level, [&](const User& user) {
    return table.seats_player(user.nick) || user.tables.size() >= Limits::kTablesAUser;
  });
  const bool may_run =
      running_bots_.contains(bot.nick) || std::ssize(running_bots_) < settings_.limits.bots;
  const Result<> seated =
      may_run ? table.seat(bot.as_player())
              : fail("too-many-bots",
                     "this host runs its limit of bots ({}); try another level, or later",
                     settings_.limits.bots);
  if (!seated && bot.secret_hash == User::kNeverStarted) users_.forget(bot);
  WH_TRY(seated);
  start_bot(bot);
  if (bot.link != nullptr) follow(bot, table);
  return {};
}

void Floor::start_bot(User& bot) {
  if (!settings_.start_bot || !running_bots_.insert(bot.nick).second) return;
  const std::string secret = hex(fresh_secret().bytes);
  bot.secret_hash = hash_of_secret(secret);
  save(bot);
  settings_.start_bot(bot.as_player(), secret);
}

void Floor::log_in(User& user, Link& link) {
  user.link = &link;
  online_[&link] = roll_[text::comparison_key(user.nick)] = &user;
  note_online(user, false);
}

// Everybody is online when a game stops, so going within its grace period does not count.
void Floor::note_online(const User& user, bool leaving) {
  for (const int id : user.tables) {
    const Table& table = *find_table(id);
    const Sitting* sitting = table.sitting();
    const auto seat = sitting != nullptr ? sitting->seat_of(user.nick) : std::nullopt;
    if (!seat || sitting->state().phase == Phase::kRunning) continue;
    if (!leaving || moment_.date > table.settings().last_active + table.rules().table.grace_seconds)
      change(id).sitting()->note_online(*seat);
  }
}

void Floor::abandon(int id) {
  Table& table = change(id);
  Sitting& sitting = *table.sitting();
  if (!is_rated(table)) {
    std::ignore = sitting.stop(EndReason::kAborted, moment_.now);
    return;
  }
  for (const Seat seat : sitting.status().active) {
    if (users_.at(table.players()[index(seat)].nick).link != nullptr) sitting.note_online(seat);
  }
  sitting.abandon(moment_.now);
}

void Floor::log_out(User& user) {
  online_.erase(std::exchange(user.link, nullptr));
  roll_.erase(text::comparison_key(user.nick));
  note_online(user, true);
  users_.note_departure(user, moment_.now);
  for (const int id : user.tables) change(id).drop(user.nick, moment_.now);
  forget_if_gone(user);
}

void Floor::hang_up(User& user) {
  outbox_.then([link = user.link] { link->close(); });
  log_out(user);
  settle();
}

void Floor::show_out(User& user, std::string_view reason) {
  outbox_.send(
      *user.link,
      {{"event", "closing"}, {"reason", reason}, {"will_return", false}, {"removed", true}});
  hang_up(user);
}

void Floor::forget_if_gone(const User& user) {
  if (user.is_guest() && user.link == nullptr && user.tables.empty()) users_.forget(user);
}

void Floor::save(const User& user) {
  if (user.is_guest()) return;
  store_.submit([stored = static_cast<const StoredUser&>(user)](Records& records) {
    records.save_user(stored);
  });
}

void Floor::advance() {
  moment_ = settings_.clock();
  for (auto due = schedule_.begin(); due != schedule_.end() && due->first <= moment_.now; ++due)
    changed_.insert(due->second);
  settle();
}

std::optional<Millis> Floor::deadline() const {
  return schedule_.empty() ? std::nullopt : std::optional(schedule_.begin()->first);
}

void Floor::store_changes() {
  for (const int id : changed_) store_events(tables_.at(id));
}

void Floor::settle() {
  for (const auto& [nick, notice] : std::exchange(mail_, {})) deliver(nick, notice);
  for (const Json& notice : std::exchange(news_, {})) {
    std::vector<Link*> links;
    links.reserve(online_.size());
    for (const auto& [link, user] : online_) links.push_back(user->link);
    outbox_.broadcast(std::move(links), notice);
  }
  while (!changed_.empty()) settle_table(changed_.extract(changed_.begin()).value());
}

void Floor::settle_table(int id) {
  Entry& entry = tables_.at(id);
  Table& table = *entry.table;
  store_events(entry);
  const bool over = table.sitting() != nullptr && table.sitting()->status().outcome;
  const bool deserted =
      table.sitting() == nullptr && id != match_table_ && table.gathering().bots_only();
  const bool closing = over || deserted;
  if (closing) table.announce_last({{"event", "table-closed"}});
  table.publish(moment_.now,
                [this](const std::string& nick, const Json& notice) { deliver(nick, notice); });

  if (entry.deadline) schedule_.erase({*entry.deadline, id});
  entry.deadline = closing ? std::nullopt : table.deadline();
  if (entry.deadline) schedule_.emplace(*entry.deadline, id);
  link_users(id, entry, closing);
  if (!closing) return;

  if (over) report(table);
  if (id == match_table_) {
    std::vector<std::string> spectators = table.followers();
    std::erase_if(spectators, [&](const std::string& nick) {
      return table.sitting()->seat_of(nick).has_value();
    });
    ++games_played_;
    match_table_.reset();
    if (!match_is_over()) open_match_table(spectators);
  }
  tables_.erase(id);
}

void Floor::link_users(int id, Entry& entry, bool closing) {
  std::set<std::string> concerned;
  if (const Table& table = *entry.table; !closing) {
    for (const std::string& nick : table.followers()) concerned.insert(nick);
    for (const Player& player : table.players()) concerned.insert(player.nick);
    for (const auto& [nick, lapses] : table.gathering().invitees) concerned.insert(nick);
    concerned.erase(kDisplay);
  }
  for (const std::string& nick : concerned) {
    if (!entry.linked.contains(nick)) users_.at(nick).tables.insert(id);
  }
  for (const std::string& nick : std::exchange(entry.linked, concerned)) {
    if (concerned.contains(nick)) continue;
    users_.at(nick).tables.erase(id);
    forget_if_gone(users_.at(nick));
  }
}

void Floor::deliver(const std::string& nick, const Json& notice) {
  const User* user = users_.find(nick);
  Link* link = user != nullptr ? user->link : nullptr;
  if (nick == kDisplay) link = settings_.display;
  if (link != nullptr) outbox_.send(*link, notice);
}

void Floor::report(const Table& table) {
  if (!settings_.on_game_over) return;
  std::optional<Outcome> outcome = table.sitting()->status().outcome;
  if (outcome) outcome->removed = table.sitting()->removed();
  outbox_.then([this, id = table.settings().id, outcome, gcg = table.sitting()->game().record()] {
    settings_.on_game_over(id, outcome, gcg);
  });
}

void Floor::report_unfinished() {
  for (const Table* table : tables()) {
    if (table->sitting() != nullptr) report(*table);
  }
}

}  // namespace wordhall::protocol
