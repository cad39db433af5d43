#include "protocol/host/hall.hpp"

#include "engine/base/text.hpp"
#include "protocol/host/activity.hpp"
#include "protocol/host/orders.hpp"
#include "protocol/host/reception.hpp"
#include "protocol/messages/wire.hpp"
#include "protocol/store/archive.hpp"

namespace wordhall::protocol {
namespace {

// What counts against a connection's rate, in ordinary requests. Bots may play fast, while the
// store's thread has everybody's moves to write.
constexpr double kCostOfMove = 0.1;
constexpr double kCostOfLookup = 10;
constexpr double kBytesCostingOne = 16 << 10;

bool changes_nothing(std::string_view type) {
  return type == "ping" || type == "users" || type == "tables" || type == "leaderboard" ||
         type == "dictionary";
}

std::string place_of(const std::string& origin) {
  return origin.empty() ? "this computer" : origin;
}

Result<Floor::Restored> restore_from(Records& records, const HallSettings& settings) {
  Floor::Restored restored{
      .users = records.users(), .bans = records.bans(), .last_table_id = records.last_game_id()};
  for (const int id : records.unfinished_games()) {
    if (settings.games_to_restore && !settings.games_to_restore->contains(id)) continue;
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

Result<std::unique_ptr<Hall>> Hall::open(HallSettings settings, std::unique_ptr<Records> records) {
  Result<Floor::Restored> restored;
  try {
    restored = restore_from(*records, settings);
  } catch (const std::exception& failure) {
    return fail("bad-store", "{}", records->explain(failure));
  }
  if (!restored)
    return fail("bad-store", "{}", records->explain(std::runtime_error(restored.error().message)));
  return std::unique_ptr<Hall>(
      new Hall(std::move(settings), std::move(records), std::move(*restored)));
}

Hall::Hall(HallSettings settings, std::unique_ptr<Records> records, Floor::Restored restored)
    : settings_(std::move(settings)),
      store_(std::move(records), settings_.wake),
      outbox_(store_),
      floor_(settings_, std::move(restored), store_, outbox_),
      gate_(settings_.limits, outbox_),
      caretaker_(floor_, store_),
      analyses_(floor_, store_, outbox_),
      handlers_(lobby_requests()) {
  handlers_.merge(seating_requests());
  handlers_.merge(game_requests());
  if (settings_.steward == nullptr) return;
  handlers_ = stewarded(handlers_);
  lookups_.clear();
}

Result<> Hall::connect(Link& link, const std::string& origin) {
  if (closed_) return fail("host-full", "the host is closing");
  Result<> admitted = gate_.admit(link, origin, settings_.clock().now);
  if (!admitted) log_refusal(origin, admitted.error());
  return admitted;
}

void Hall::disconnect(std::shared_ptr<Link> link) {
  gate_.forget(*link);
  if (closed_) return;
  catch_up();
  if (const auto user = floor_.online().find(link.get()); user != floor_.online().end()) {
    log(*user->second, "disconnects");
    if (settings_.steward != nullptr) settings_.steward->depart(user->second->nick);
    floor_.log_out(*user->second);
  }
  outbox_.then([held = std::move(link)] { held->close(); });
  finish_step();
}

void Hall::receive(Link& link, std::string_view line) {
  if (closed_) return;
  catch_up();  // A move that comes after its deadline is too late.
  const std::uint64_t bytes_before = outbox_.bytes();
  double cost = 1;
  if (const auto request = json::parse_object(line)) {
    cost = answer(link, *request);
  } else if (!text::trim(line).empty()) {
    send_reply(link, Json::object(), error_reply(nullptr, request.error()));
  }
  floor_.settle();
  cost += static_cast<double>(outbox_.bytes() - bytes_before) / kBytesCostingOne;
  if (const auto online = floor_.online().find(&link); online == floor_.online().end()) {
    gate_.note_stranger(link);
  } else {
    // A steward keeps its own order, and the host's bots play at many tables each.
    const bool is_trusted = settings_.steward != nullptr || !online->second->level.empty();
    gate_.charge(link, is_trusted ? 0 : cost, floor_.moment().now);
  }
  finish_step();
}

void Hall::catch_up() {
  floor_.advance();
  gate_.advance(floor_.moment().now);
  caretaker_.advance();
}

void Hall::advance() {
  if (closed_) return;
  catch_up();
  analyses_.deliver();
  finish_step();
}

Result<Json> Hall::operate(const Json& order) {
  if (closed_) return fail("host-closed", "the host has closed");
  catch_up();
  const std::uint64_t jobs_before = store_.submitted();
  Result<Json> result = carry_out_order(floor_, order);
  if (settings_.log && result && result->empty()) settings_.log(describe_order(order));
  floor_.settle();
  if (store_.submitted() != jobs_before) flush();
  finish_step();
  if (failure_) return tl::unexpected(*failure_);
  return result;
}

void Hall::arrange_game(std::span<const std::string> nicks, const Secret& secret) {
  catch_up();
  floor_.arrange_game(nicks, secret);
  finish_step();
}

void Hall::log(const User& user, std::string_view deed) const {
  if (settings_.log && !deed.empty()) settings_.log(fmt::format("{} {}", user.nick, deed));
}

void Hall::log_refusal(const std::string& origin, const Error& error) {
  const Millis now = settings_.clock().now;
  if (!settings_.log || refusals_logged_.is_spent(now)) return;
  refusals_logged_.spend(1, now);
  settings_.log(fmt::format("somebody at {} is refused ({})", place_of(origin), error.code));
}

Millis Hall::time_to_deadline() const {
  const Millis due = earlier(floor_.deadline(), gate_.deadline()).value_or(caretaker_.deadline());
  return std::min(due, caretaker_.deadline()) - settings_.clock().now;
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

double Hall::answer(Link& link, const Json& request) {
  Json id = request.value("id", Json());
  const auto type = json::string(request, "type");
  const auto online = floor_.online().find(&link);
  Result<Json> result;
  if (!id.is_null() && !id.is_number_integer() && !id.is_string()) {
    id = nullptr;
    result = fail("bad-field", "\"id\" must be a whole number or a string");
  } else if (!type) {
    result = tl::unexpected(type.error());
  } else if (online != floor_.online().end()) {
    return answer_user(*online->second, id, *type, request);
  } else if (*type == "hello") {
    result = hello(link, request);
    if (!result) log_refusal(gate_.origin_of(link), result.error());
  } else {
    result = fail("hello-first",
                  R"(begin with {{"id":1,"type":"hello","version":{},"name":"NICK"}})", kVersion);
  }
  send_reply(link, request, reply_to(id, std::move(result)));
  return 1;
}

double Hall::answer_user(User& user, const Json& id, const std::string& type, const Json& request) {
  Link& link = *user.link;
  const Request asked{.floor = floor_, .user = user, .fields = request};
  if (type == "analyze" && settings_.steward == nullptr) {
    analyses_.take(asked, [&link, id](const Result<Json>& result) {
      link.send(json::line(reply_to(id, result)));
    });
    return kCostOfLookup;
  }
  if (const auto handler = lookups_.find(type); handler != lookups_.end()) {
    if (auto lookup = handler->second(asked)) {
      look_up(user, id, std::move(*lookup));
    } else {
      send_reply(link, request, error_reply(id, lookup.error()));
    }
    return kCostOfLookup;
  }
  Result<Json> result = act_once(user, id, type, request);
  const double cost = result && (type == "move" || type == "vote") ? kCostOfMove : 1;
  send_reply(link, request, reply_to(id, std::move(result)));
  return cost;
}

void Hall::send_reply(Link& link, const Json& request, const Json& reply) {
  const auto online = floor_.online().find(&link);
  if (settings_.steward != nullptr && online != floor_.online().end())
    settings_.steward->overhear(online->second->nick, request, reply);
  // The reply goes ahead of the notices, but must wait for what they are about to be stored.
  floor_.store_changes();
  outbox_.send(link, reply);
}

Result<Json> Hall::act_once(User& user, const Json& id, const std::string& type,
                            const Json& request) {
  if (auto earlier = user.recent.recall(id, request)) return std::move(*earlier);
  Result<Json> result = dispatch(user, type, request);
  if (settings_.log) log(user, describe_activity(request, result));
  if (!id.is_null() && !changes_nothing(type)) user.recent.keep(id, request, result);
  return result;
}

void Hall::look_up(User& user, const Json& id, Lookup lookup) {
  const auto result = std::make_shared<Result<Json>>();
  store_.submit([result, work = std::move(lookup)](Records& records) { *result = work(records); });
  outbox_.then([this, result, id, link = user.link, from = user.nick] {
    link->send(json::line(reply_to(id, *result)));
    const User* viewer = *result ? floor_.users().find((*result)->value("shown_to", "")) : nullptr;
    if (viewer == nullptr || viewer->link == nullptr) return;
    viewer->link->send(
        json::line({{"event", "shown"}, {"from", from}, {"game", (*result)->at("game")}}));
  });
}

Result<Json> Hall::dispatch(User& user, const std::string& type, const Json& request) {
  const Request asked{.floor = floor_, .user = user, .fields = request};
  if (type == "hello") return fail("hello-twice", "you have already said hello");
  if (type == "dictionary") return dictionaries_.piece_for(asked);
  const auto handler = handlers_.find(type);
  if (handler == handlers_.end())
    return fail("unknown-request", "there is no request {}", text::quote(type));
  return handler->second(asked);
}

Result<Json> Hall::hello(Link& link, const Json& request) {
  Json welcome = WH_TRY(greet(floor_, link, gate_.origin_of(link), request));
  const User& user = *floor_.online().at(&link);
  log(user, user.origin.empty() ? "connects" : "connects from " + user.origin);
  if (settings_.steward != nullptr) settings_.steward->arrive(user.nick);
  return welcome;
}

void Hall::close(std::string_view reason) {
  if (std::exchange(closed_, true)) return;
  if (!settings_.durable) floor_.report_unfinished();
  flush();
  const std::string farewell =
      json::line({{"event", "closing"},
                  {"reason", reason},
                  {"will_return", settings_.will_return && !floor_.match_is_over()}});
  for (Link* link : gate_.links()) {
    link->send(farewell);
    link->close();
  }
}

}  // namespace wordhall::protocol
