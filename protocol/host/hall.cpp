#include "protocol/host/hall.hpp"

#include <climits>

#include "protocol/host/activity.hpp"
#include "protocol/host/orders.hpp"
#include "protocol/messages/wire.hpp"
#include "protocol/store/archive.hpp"

namespace wordhall::protocol {
namespace {

constexpr std::size_t kRepliesRemembered = 32;

Json reply_to(const Json& id, const Result<Json>& result) {
  if (!result) return error_reply(id, result.error());
  Json reply = {{"id", id}, {"ok", true}};
  reply.update(*result);
  return reply;
}

Result<std::string> short_text(const Json& request, const char* key, const std::string& fallback) {
  constexpr std::size_t kLongest = 40;
  const std::string text = WH_TRY(json::string(request, key, fallback));
  if (text::characters(text).size() <= kLongest) return text::printable(text);
  return fail("bad-field", "\"{}\" has at most {} characters", key, kLongest);
}

Result<Floor::Restored> restore_from(Records& records, const HallSettings& settings) {
  Floor::Restored restored{.users = records.users(), .last_table_id = records.last_game_id()};
  for (const int id : records.unfinished_games()) {
    StoredGame game = records.game(id).value_or(StoredGame());
    restored.events_stored[id] = game.events.size();
    restored.tables.push_back(WH_TRY(
        located(fmt::format("stored game {}", id),
                restore_table(records, std::move(game), settings.lexicon, settings.clock().now))));
  }
  if (settings.durable && !records.has_dictionary(settings.lexicon.fingerprint())) {
    records.add_dictionary(settings.lexicon.fingerprint(), settings.lexicon.portable());
  }
  return restored;
}

}  // namespace

Json error_reply(const Json& id, const Error& error) {
  return {{"id", id}, {"ok", false}, {"error", json::from_error(error)}};
}

Result<std::unique_ptr<Hall>> Hall::open(HallSettings settings, std::unique_ptr<Records> records) {
  try {
    Floor::Restored restored = WH_TRY(coded("bad-store", restore_from(*records, settings)));
    return std::unique_ptr<Hall>(
        new Hall(std::move(settings), std::move(records), std::move(restored)));
  } catch (const std::exception& failure) {
    return fail("bad-store", "the store cannot be read: {}", failure.what());
  }
}

Hall::Hall(HallSettings settings, std::unique_ptr<Records> records, Floor::Restored restored)
    : settings_(std::move(settings)),
      store_(std::move(records), settings_.wake),
      outbox_(store_),
      floor_(settings_, std::move(restored), store_, outbox_),
      analyses_(floor_, store_, outbox_),
      handlers_(lobby_requests()) {
  handlers_.merge(seating_requests());
  handlers_.merge(game_requests());
  if (settings_.steward == nullptr) return;
  handlers_ = stewarded(handlers_);
  lookups_.clear();
}

void Hall::connect(Link& link) { links_.insert(&link); }

void Hall::disconnect(std::shared_ptr<Link> link) {
  links_.erase(link.get());
  if (closed_) return;
  floor_.advance();
  if (const auto user = floor_.online().find(link.get()); user != floor_.online().end()) {
    log(*user->second, "disconnects");
    if (settings_.steward != nullptr) settings_.steward->depart(user->second->nick);
    floor_.log_out(*user->second);
  }
  outbox_.then([held = std::move(link)] { held->close(); });
  finish_step();
}

void Hall::receive(Link& link, std::string_view line) {
  if (closed_ || text::trim(line).empty()) return;
  floor_.advance();  // A move that comes after its deadline is too late.
  if (const auto request = json::parse_object(line)) {
    answer(link, *request);
  } else {
    send_reply(link, Json::object(), error_reply(nullptr, request.error()));
  }
  finish_step();
}

void Hall::advance() {
  if (closed_) return;
  floor_.advance();
  analyses_.deliver();
  finish_step();
}

Result<Json> Hall::operate(const Json& order) {
  if (closed_) return fail("host-closed", "the host has closed");
  floor_.advance();
  Result<Json> result = carry_out_order(floor_, order);
  finish_step();
  return result;
}

void Hall::arrange_game(std::span<const std::string> nicks, const Secret& secret) {
  floor_.advance();
  floor_.arrange_game(nicks, secret);
  finish_step();
}

void Hall::log(const User& user, std::string_view deed) const {
  if (settings_.log && !deed.empty()) settings_.log(fmt::format("{} {}", user.nick, deed));
}

std::optional<Millis> Hall::time_to_deadline() const {
  const auto due = floor_.deadline();
  return due ? std::optional(*due - settings_.clock().now) : std::nullopt;
}

void Hall::flush() {
  store_.wait_until_idle();
  if (const auto released = outbox_.release(); !released) failure_ = released.error();
}

void Hall::finish_step() {
  floor_.settle();
  if (!outbox_.release()) close("its store failed");
  if (floor_.match_is_over()) close("the match is over");
}

void Hall::answer(Link& link, const Json& request) {
  const Json id = request.value("id", Json());
  const auto type = json::string(request, "type");
  const auto online = floor_.online().find(&link);
  Json reply;
  if (!id.is_null() && !id.is_number_integer() && !id.is_string()) {
    reply = reply_to(nullptr, fail("bad-field", "\"id\" must be a whole number or a string"));
  } else if (!type) {
    reply = error_reply(id, type.error());
  } else if (online == floor_.online().end()) {
    reply = reply_to(
        id,
        *type == "hello"
            ? hello(link, request)
            : fail("hello-first",
                   R"(begin with {{"id":1,"type":"hello","version":{},"name":"NICK"}})", kVersion));
  } else if (*type == "analyze" && settings_.steward == nullptr) {
    analyses_.take({.floor = floor_, .user = *online->second, .fields = request},
                   [&link, id](const Result<Json>& result) { link.send(reply_to(id, result)); });
    return;
  } else if (const auto handler = lookups_.find(*type); handler == lookups_.end()) {
    reply = answer_once(*online->second, id, request);
  } else if (auto lookup =
                 handler->second({.floor = floor_, .user = *online->second, .fields = request})) {
    look_up(*online->second, id, std::move(*lookup));
    return;
  } else {
    reply = error_reply(id, lookup.error());
  }
  send_reply(link, request, std::move(reply));
}

void Hall::send_reply(Link& link, const Json& request, Json reply) {
  const auto online = floor_.online().find(&link);
  if (settings_.steward != nullptr && online != floor_.online().end())
    settings_.steward->overhear(online->second->nick, request, reply);
  // The reply goes ahead of the notices, but must wait for what they are about to be stored.
  floor_.store_changes();
  outbox_.send(link, std::move(reply));
}

Json Hall::answer_once(User& user, const Json& id, const Json& request) {
  for (const User::Exchange& earlier : user.recent) {
    if (earlier.reply.at("id") != id) continue;
    if (nlohmann::json(earlier.request) == nlohmann::json(request)) return earlier.reply;
    return reply_to(id, fail("id-reused", "that id belongs to another request; use a new one"));
  }
  const Result<Json> result = dispatch(user, request);
  if (settings_.log) log(user, describe_activity(request, result));
  Json reply = reply_to(id, result);
  // Lists and downloads change nothing, and are too large to remember.
  if (!id.is_null() && !reply.contains("data") && !reply.contains("users") &&
      !reply.contains("tables")) {
    if (user.recent.size() == kRepliesRemembered) user.recent.pop_front();
    user.recent.push_back({.request = request, .reply = reply});
  }
  return reply;
}

void Hall::look_up(User& user, const Json& id, Lookup lookup) {
  const auto result = std::make_shared<Result<Json>>();
  store_.submit([result, work = std::move(lookup)](Records& records) { *result = work(records); });
  outbox_.then([this, result, id, link = user.link, from = user.nick] {
    link->send(reply_to(id, *result));
    const User* viewer = *result ? floor_.users().find((*result)->value("shown_to", "")) : nullptr;
    if (viewer != nullptr && viewer->link != nullptr) {
      viewer->link->send({{"event", "shown"}, {"from", from}, {"game", (*result)->at("game")}});
    }
  });
}

Result<Json> Hall::dispatch(User& user, const Json& request) {
  const std::string type = request.at("type");
  if (type == "hello") return fail("hello-twice", "you have already said hello");
  if (type == "dictionary") return dictionary_chunk(request);
  const auto handler = handlers_.find(type);
  if (handler == handlers_.end())
    return fail("unknown-request", "there is no request {}", text::quote(type));
  return handler->second({.floor = floor_, .user = user, .fields = request});
}

Result<Json> Hall::hello(Link& link, const Json& request) {
  const int version = WH_TRY(json::integer(request, "version", 1, INT_MAX));
  // Comparing hashes keeps the time taken from telling how much of a guess is right.
  if (!settings_.password.empty() &&
      sha256(WH_TRY(json::string(request, "password", ""))) != sha256(settings_.password)) {
    return fail("bad-password", "the password is missing or wrong; give it with --password");
  }
  const std::string nick = WH_TRY(json::string(request, "name").and_then(check_nick));
  const bool resume = WH_TRY(json::boolean(request, "resume", false));
  const bool bot = WH_TRY(json::boolean(request, "bot", false));
  const std::string language = WH_TRY(short_text(request, "language", ""));
  const std::string country = WH_TRY(short_text(request, "country", ""));
  const std::string dictionary = WH_TRY(short_text(request, "dictionary", ""));
  if (const User* holder = floor_.users().find(nick);
      holder != nullptr && holder->link != nullptr && !resume) {
    return fail("name-taken", "somebody here is already called {}; choose another name",
                holder->nick);
  }
  // A steward's players are guests, so that one that is started again gets its name back.
  if (settings_.steward != nullptr) WH_TRY(settings_.steward->admit(nick));
  const std::string secret =
      settings_.steward != nullptr ? "" : WH_TRY(json::string(request, "secret", ""));
  User& user = *WH_TRY(floor_.users().claim(nick, secret));
  if (Link* stale = user.link) {  // The host had not yet noticed that this connection was lost.
    floor_.log_out(user);
    floor_.settle();
    outbox_.then([stale] { stale->close(); });
  }
  if (!resume) user.recent.clear();
  user.bot = bot || !user.level.empty();
  user.language = language;
  user.country = country;
  user.dictionary = dictionary;
  floor_.log_in(user, link);
  log(user, "connects");
  if (settings_.steward != nullptr) settings_.steward->arrive(user.nick);
  floor_.save(user);

  Json seats = Json::array();
  for (const int id : user.tables) {
    if (const Table& table = *floor_.find_table(id); table.seats_player(user.nick))
      seats.push_back(listing_for(table, user.nick));
  }
  return Json{
      {"version", std::min(version, kVersion)},
      {"name", user.nick},
      {"match", settings_.match.has_value()},
      {"durable", settings_.durable},
      {"tables", seats},
      {"dictionary", DictionaryInfo::of(settings_.lexicon, settings_.share_dictionary).to_json()},
      {"tiles", settings_.rules.tiles.to_json()}};
}

Result<Json> Hall::dictionary_chunk(const Json& request) {
  const std::string fingerprint = WH_TRY(json::string(request, "fingerprint"));
  const Lexicon* lexicon = &settings_.lexicon;
  bool shared = settings_.share_dictionary;
  for (const Table* table : floor_.tables()) {  // A stored game may use an earlier one.
    if (lexicon->fingerprint() == fingerprint) break;
    lexicon = &table->lexicon();
    shared = table->settings().share_dictionary;
  }
  if (lexicon->fingerprint() != fingerprint)
    return fail("no-such-dictionary", "this host has no dictionary with that fingerprint");
  if (!shared) return fail("not-shared", "this host does not share its dictionary");
  std::string& file = portable_dictionaries_[fingerprint];
  if (file.empty()) file = lexicon->portable();
  const int offset = WH_TRY(json::integer(request, "offset", 0, static_cast<int>(file.size()), 0));
  return Json{{"size", file.size()},
              {"data", to_base64(std::string_view(file).substr(offset, kDictionaryChunkBytes))}};
}

void Hall::close(std::string_view reason) {
  if (std::exchange(closed_, true)) return;
  if (!settings_.durable) floor_.report_unfinished();
  flush();
  for (Link* link : links_) {
    link->send({{"event", "closing"},
                {"reason", reason},
                {"will_return", settings_.will_return && !floor_.match_is_over()}});
    link->close();
  }
}

}  // namespace wordhall::protocol
