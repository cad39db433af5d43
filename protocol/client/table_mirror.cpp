#include "protocol/client/table_mirror.hpp"

#include <climits>

#include "engine/base/text.hpp"
#include "engine/formats/preset.hpp"
#include "protocol/messages/crossword_events.hpp"

namespace wordhall::protocol {
namespace {

Result<std::vector<std::string>> names_in(const Json& message, const char* key) {
  std::vector<std::string> names = WH_TRY(json::strings(message, key));
  for (std::string& nick : names) nick = text::printable(nick);
  return names;
}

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
    const std::string to = text::printable(WH_TRY(json::string(message, "to", "")));
    return notice::Chat{.from = from, .text = WH_TRY(printable_field(message, "text")), .to = to};
  }
  if (kind == "table") return open_table(message);
  if (!rules_ || message.value("table", Json()) != info_.id) return notice::Other{};
  if (TableState heard;
      message.contains("clocks") && heard.evolve({{"event", ""}, {"clocks", message.at("clocks")}},
                                                 static_cast<int>(info_.players.size()))) {
    clocks_ = heard.clocks;
    clocks_heard_ = std::chrono::steady_clock::now();
  }
  if (message.contains("seq")) return follow_event(message);
  if ((kind == "turn" || kind == "waiting") && started()) return notice::Turn{};
  if (kind == "presence") {
    const std::string nick = WH_TRY(printable_field(message, "player"));
    const std::string status = WH_TRY(printable_field(message, "status"));
    const int free_seats = WH_TRY(json::integer(message, "free_seats", 0, kMaxPlayers));
    info_.owner = text::printable(WH_TRY(json::string(message, "owner", info_.owner)));
    if (!started() && (status == "seated" || status == "left")) std::erase(info_.players, nick);
    if (!started() && status == "seated") info_.players.push_back(nick);
    read_gathering(message);
    return notice::Presence{.nick = nick, .status = status, .free_seats = free_seats};
  }
  return notice::Other{};
}

Result<Notice> TableMirror::open_table(const Json& message) {
  // After a reconnection the host goes on from what we have already seen.
  if (events_seen_ > 0 && message.value("after", Json()) == events_seen_) return notice::NewTable{};
  TableMirror fresh(nick_);
  const auto optional = [&](const char* key) {
    const auto value = json::integer(message, key, 1, INT_MAX);
    return value ? std::optional(*value) : std::nullopt;
  };
  Info& info = fresh.info_;
  info.id = WH_TRY(json::integer(message, "table", 1, INT_MAX));
  info.seats = WH_TRY(json::integer(message, "seats", 1, kMaxPlayers));
  info.owner = text::printable(WH_TRY(json::string(message, "owner", "")));
  info.revision = optional("revision").value_or(0);
  info.is_private = message.value("private", Json()) == true;
  info.waiting = message.value("phase", Json()) == "waiting";
  info.number = optional("number");
  info.games = optional("games");
  info.dictionary = WH_TRY(DictionaryInfo::from_json(*WH_TRY(json::child(message, "dictionary"))));
  info.players = WH_TRY(names_in(message, "seated"));
  fresh.read_gathering(message);
  const Json* rules = WH_TRY(json::child(message, "rules"));
  fresh.rules_ = std::make_shared<const Rules>(
      WH_TRY(rules_from_json(*rules, TileSet(), UnknownKeys::kIgnore)));
  *this = std::move(fresh);
  return notice::NewTable{};
}

void TableMirror::read_gathering(const Json& message) {
  info_.seats = json::integer(message, "seats", 1, kMaxPlayers).value_or(info_.seats);
  info_.invited = names_in(message, "invited").value_or(std::vector<std::string>());
  info_.undecided = names_in(message, "undecided").value_or(std::vector<std::string>());
}

Result<Notice> TableMirror::follow_event(const Json& message) {
  events_seen_ = WH_TRY(json::integer(message, "seq", events_seen_ + 1, events_seen_ + 1));
  const std::optional<Event> event = WH_TRY(event_from_json(message, *rules_, view_));
  if (event && std::holds_alternative<event::Started>(*event)) {
    info_.players = WH_TRY(names_in(message, "players"));
    info_.bots = names_in(message, "bots").value_or(std::vector<std::string>());
    if (rules_->game == GameKind::kBoggle) boggle_.emplace(*rules_, info_.players.size());
    info_.shuffle_hash = text::printable(WH_TRY(json::string(message, "shuffle_hash", "")));
    clocks_.clear();
    const auto own = std::ranges::find(info_.players, nick_);
    view_.seat.reset();
    if (own != info_.players.end()) view_.seat = static_cast<Seat>(own - info_.players.begin());
  }
  WH_TRY(state_.evolve(message, static_cast<int>(info_.players.size())));
  if (boggle_) {
    WH_TRY(boggle_->evolve(message));
    boggle_->copy_scores_to(view_.table);
  }
  if (!event) return notice::Other{};
  if (const auto* lettered = std::get_if<event::Lettered>(&*event)) {
    last_play_ = {.word = {.at = {.square = lettered->at}}, .fresh = 1};
    last_play_->word.tiles.push_back(Tile(lettered->letter));
  }
  if (const auto* played = std::get_if<event::Played>(&*event)) last_play_ = played->play;
  evolve(*rules_, view_, *event);
  return *event;
}

std::vector<std::int64_t> TableMirror::clocks() const {
  std::vector<std::int64_t> times = clocks_;
  if (!times.empty() && clocks_heard_ && started() && state_.phase == Phase::kRunning &&
      !view_.table.review && !view_.table.ending) {
    const auto passed = std::chrono::steady_clock::now() - *clocks_heard_;
    times[index(view_.table.to_move)] -=
        std::chrono::duration_cast<std::chrono::milliseconds>(passed).count();
    if (boggle_) times.assign(times.size(), std::int64_t{times[index(view_.table.to_move)]});
  }
  return times;
}

bool TableMirror::has_turn() const {
  if (state_.phase != Phase::kRunning) return false;
  if (!boggle_) return view_.has_turn();
  return view_.seat && is_playing() && !boggle_->players[index(*view_.seat)].finished;
}

std::optional<std::pair<int, Poll>> TableMirror::poll_for_me() const {
  std::optional<std::pair<int, Poll>> newest;
  for (const auto& [number, poll] : state_.polls) {
    const bool can_answer = poll.words.empty() || state_.phase == Phase::kRunning;
    if (view_.seat && is_playing() && poll.awaits(*view_.seat) && can_answer)
      newest = {number, poll};
  }
  return newest;
}

Outcome TableMirror::outcome() const {
  Outcome outcome = outcome_of(view_.table, info_.players);
  if (rules_) outcome.removed = state_.removed(rules_->table, info_.players);
  return outcome;
}

Json TableMirror::move_request(std::string_view notation) const {
  const PublicState& table = view_.table;
  const bool accepts = table.review && view_.seat != table.to_move &&
                       (rules_->table.slow || table.review->question == Question::kChallenge);
  // The next turn is still the right one if the poll has closed meanwhile.
  Json fields = {
      {"table", info_.id}, {"turn", table.turns_taken + (accepts ? 2 : 1)}, {"move", notation}};
  if (accepts) fields["accept"] = true;
  return fields;
}

bool knows_words(const Lexicon& lexicon, const Poll& poll) {
  return std::ranges::all_of(poll.words, [&](const std::string& text) {
    const auto word = lexicon.alphabet().read_word(text);
    return word && lexicon.contains(*word);
  });
}

}  // namespace wordhall::protocol
