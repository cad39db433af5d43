#include "protocol/host/hall.hpp"

#include <climits>

#include "engine/base/text.hpp"

namespace wordhall::protocol {
namespace {

constexpr std::size_t kRepliesRemembered = 32;

Json reply_to(const Json& id, const Result<Json>& result) {
  if (!result) return error_reply(id, result.error());
  Json reply = {{"id", id}, {"ok", true}};
  reply.update(*result);
  return reply;
}

}  // namespace

Json error_reply(const Json& id, const Error& error) {
  return {{"id", id}, {"ok", false}, {"error", json::from_error(error)}};
}

Hall::Hall(const GameSetup& setup, const Lexicon& lexicon, Settings settings)
    : setup_(setup),
      lexicon_(lexicon),
      settings_(std::move(settings)),
      dictionary_(DictionaryInfo::of(lexicon, settings_.share_dictionary)) {
  for (const auto& [nick, secret] : settings_.reserved) users_.reserve(nick, secret);
  open_table();
}

void Hall::connect(Link& link) { links_.insert(&link); }

void Hall::disconnect(Link& link) {
  links_.erase(&link);
  users_.log_out(link);
  if (closed_) return;
  table_->leave(link);
  publish();
  users_.forget_absent([this](const std::string& nick) {
    return settings_.reserved.contains(nick) || table_->keeps_seat_for(nick);
  });
}

void Hall::receive(Link& link, std::string_view line) {
  if (closed_ || text::trim(line).empty()) return;
  const auto request = json::parse_object(line);
  link.send(request ? answer(link, *request) : error_reply(nullptr, request.error()));
  publish();
}

Json Hall::answer(Link& link, const Json& request) {
  const Json id = request.value("id", Json());
  if (!id.is_null() && !id.is_number_integer() && !id.is_string()) {
    return reply_to(nullptr, fail("bad-field", "\"id\" must be a whole number or a string"));
  }
  User* user = users_.find(link);
  // Downloads change nothing, and are too large to remember.
  if (user == nullptr || id.is_null() || request.value("type", Json()) == "dictionary") {
    return reply_to(id, dispatch(link, user, request));
  }
  for (const User::Exchange& earlier : user->recent) {
    if (earlier.reply.at("id") != id) continue;
    if (nlohmann::json(earlier.request) == nlohmann::json(request)) return earlier.reply;
    return reply_to(id, fail("id-reused", "that id belongs to another request; use a new one"));
  }
  if (user->recent.size() == kRepliesRemembered) user->recent.pop_front();
  user->recent.push_back(
      {.request = request, .reply = reply_to(id, dispatch(link, user, request))});
  return user->recent.back().reply;
}

Result<Json> Hall::dispatch(Link& link, User* user, const Json& request) {
  const std::string type = WH_TRY(json::string(request, "type"));
  if (user == nullptr) {
    if (type == "hello") return hello(link, request);
    return fail("hello-first", R"(begin with {{"id":1,"type":"hello","version":{},"name":"NICK"}})",
                kVersion);
  }
  if (type == "hello") return fail("hello-twice", "you have already said hello");
  if (type == "ping") return Json::object();
  if (type == "chat") {
    const std::string text = WH_TRY(json::string(request, "text").and_then(check_chat));
    chat_ = {{"event", "chat"}, {"from", user->nick}, {"text", text}};
    return Json::object();
  }
  if (type == "dictionary") return dictionary_chunk(request);
  return at_table(*user, type, request);
}

Result<Json> Hall::hello(Link& link, const Json& request) {
  const int version = WH_TRY(json::integer(request, "version", 1, INT_MAX));
  const std::string nick = WH_TRY(json::string(request, "name").and_then(check_nick));
  const std::string secret = WH_TRY(json::string(request, "secret", ""));
  const bool resume = WH_TRY(json::boolean(request, "resume", false));
  User* user = WH_TRY(users_.log_in(link, nick, secret));
  if (!resume) user->recent.clear();
  return Json{{"version", std::min(version, kVersion)},
              {"name", user->nick},
              {"dictionary", dictionary_.to_json()},
              {"tiles", setup_.tiles().to_json()}};
}

Result<Json> Hall::at_table(User& user, const std::string& type, const Json& request) {
  const int table = WH_TRY(json::integer(request, "table", 1, INT_MAX, table_->id()));
  if (table != table_->id()) {
    return fail("no-such-table", "table {} is not open; the open one is {}", table, table_->id());
  }
  if (type == "sit" || type == "watch") {
    const int seen = WH_TRY(json::integer(request, "after", 0, INT_MAX, 0));
    WH_TRY(type == "sit" ? table_->sit(*user.link, user.nick, seen)
                         : table_->watch(*user.link, user.nick, seen));
  } else if (type == "move" || type == "resign") {
    WH_TRY(table_->act(user.nick, type, request));
  } else {
    return fail(
        "unknown-request",
        "there is no request {}; there are sit, watch, move, resign, chat, dictionary and ping",
        text::quote(type));
  }
  return Json{{"table", table}};
}

Result<Json> Hall::dictionary_chunk(const Json& request) {
  if (WH_TRY(json::string(request, "fingerprint")) != dictionary_.fingerprint) {
    return fail("no-such-dictionary", "this host has no dictionary with that fingerprint");
  }
  if (!dictionary_.shared) return fail("not-shared", "this host does not share its dictionary");
  if (portable_dictionary_.empty()) portable_dictionary_ = lexicon_.portable();
  const std::string_view file = portable_dictionary_;
  const int offset = WH_TRY(json::integer(request, "offset", 0, static_cast<int>(file.size()), 0));
  return Json{{"size", file.size()},
              {"data", to_base64(file.substr(offset, kDictionaryChunkBytes))}};
}

void Hall::open_table() {
  const int id = table_ ? table_->id() + 1 : 1;
  Table::Settings settings{
      .id = id,
      .seats = settings_.seats,
      .description = {{"event", "table"},
                      {"seats", settings_.seats},
                      {"number", id},
                      {"games", settings_.games ? Json(*settings_.games) : Json()},
                      {"dictionary", dictionary_.to_json()}},
      .secret = settings_.secret.derive("table", id)};
  settings.description.update(setup_.describe());
  for (const auto& [nick, secret] : settings_.reserved) settings.reserved_for.push_back(nick);

  std::vector<std::pair<Link*, std::string>> spectators;
  if (table_) {
    spectators = table_->spectators();
  } else if (settings_.display != nullptr) {
    spectators.emplace_back(settings_.display, "");
  }
  table_ = std::make_unique<Table>(setup_, std::move(settings));
  for (const auto& [link, nick] : spectators) std::ignore = table_->watch(*link, nick, 0);
  table_->publish();
}

void Hall::publish() {
  if (const Json chat = std::exchange(chat_, Json()); !chat.is_null()) {
    for (Link* link : links_) {
      if (users_.find(*link) != nullptr) link->send(chat);
    }
    if (settings_.display != nullptr) settings_.display->send(chat);
  }
  table_->publish();
  const Game* game = table_->game();
  if (game == nullptr || !game->outcome()) return;
  if (settings_.on_game_over) settings_.on_game_over(*game);
  if (table_->id() == settings_.games) close("the match is over");
  if (closed_) return;
  open_table();
  users_.forget_absent(
      [this](const std::string& nick) { return settings_.reserved.contains(nick); });
}

void Hall::close(std::string_view reason) {
  if (std::exchange(closed_, true)) return;
  const Game* game = table_->game();
  if (game != nullptr && !game->outcome() && settings_.on_game_over) settings_.on_game_over(*game);
  for (Link* link : links_) {
    link->send({{"event", "closing"}, {"reason", reason}});
    link->close();
  }
}

}  // namespace wordhall::protocol
