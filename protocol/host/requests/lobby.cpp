#include <cmath>

#include "engine/base/text.hpp"
#include "protocol/host/hall/rooms.hpp"
#include "protocol/host/hall/seats.hpp"
#include "protocol/host/requests/handlers.hpp"

namespace wordhall::protocol {
namespace {

Result<> check_pace(const Allowance& allowance, Millis now, std::string_view complaint) {
  if (!allowance.is_spent(now)) return {};
  return fail("too-fast", "{}; try again in {}", complaint,
              text::counted((allowance.solvent_at() - now + 999) / 1000, "second"));
}

// The larger the hall, the longer one speaker waits, so that nobody takes the others' share.
Result<> shout(const Caller& caller, const notice::Chat& chat) {
  constexpr double kListenersCostingOne = 200;
  HallState& hall = caller.hall;
  WH_TRY(check_pace(hall.public_chat, caller.now(), "the public chat is busy"));
  const auto listeners = static_cast<double>(hall.users.online().size());
  hall.public_chat.spend(listeners, caller.now());
  caller.user.chat.spend(std::floor(listeners / kListenersCostingOne), caller.now());
  hall.outbox.mail_everyone(hall.users, chat);
  return {};
}

}  // namespace

Result<reply::Welcome> handle(const Caller& /*caller*/, const request::Hello& /*request*/) {
  return fail("hello-twice", "you have already said hello");
}

Result<reply::Done> handle(const Caller& /*caller*/, const request::Ping& /*request*/) {
  return {};
}

// A page's size is fixed, so that lobby traffic grows only with the number who ask.
Result<reply::Users> handle(const Caller& caller, const request::Users& request) {
  const auto& online = caller.hall.users.online();
  const auto total = static_cast<int>(online.size());
  reply::Users page{.total = total, .refresh_seconds = std::max(2, total / 200)};
  page.users.reserve(std::min(online.size(), Limits::kListPage));
  auto next = online.lower_bound(text::comparison_key(request.from));
  for (; next != online.end() && page.users.size() < Limits::kListPage; ++next)
    page.users.push_back(listing_of(caller.hall, *next->second));
  if (next != online.end()) page.next = next->second->nick;
  return page;
}

Result<reply::Tables> handle(const Caller& caller, const request::Tables& request) {
  const User& user = caller.user;
  const Tables& tables = caller.hall.tables;
  reply::Tables page;
  const auto add = [&](const Table& table) {
    if (table.admits(user.nick)) page.tables.push_back(table.listing_for(user.nick));
  };
  for (const int id : request.after == 0 ? user.tables : std::set<int>()) add(tables.at(id));
  int last = request.after;
  const Table* next = tables.after(last);
  for (; next != nullptr && page.tables.size() < Limits::kListPage; next = tables.after(last)) {
    last = next->id();
    if (!user.tables.contains(last)) add(*next);
  }
  if (next != nullptr) page.next = last;
  return page;
}

Result<reply::Done> handle(const Caller& caller, const request::SetOpen& request) {
  caller.user.open_for_games = request.open;
  return {};
}

Result<reply::Done> handle(const Caller& caller, const request::Chat& request) {
  User& user = caller.user;
  WH_TRY(check_pace(user.chat, caller.now(), "you are chatting too fast"));
  notice::Chat chat{.from = user.nick, .text = WH_TRY(check_chat(request.text))};
  if (request.to) {
    const User* listener = WH_TRY(caller.hall.users.find_online(*request.to));
    chat.to = listener->nick;
    const Line line = line_of(encode_notice(chat));
    caller.hall.outbox.mail(*listener, line);
    if (listener != &user) caller.hall.outbox.mail(user, line);
  } else if (request.room) {
    if (std::ranges::count(describe_room(caller.hall, *request.room).members, user.nick) == 0)
      return fail("not-seated", "enter that room before you chat there");
    chat.room = request.room;
    tell_room(caller.hall, *request.room, chat);
  } else if (request.table) {
    Table* table = WH_TRY(caller.table(request.table));
    if (!table->is_followed_by(user.nick))
      return fail("not-seated", "sit or watch before you chat there");
    chat.table = table->id();
    table->announce(chat);
  } else {
    WH_TRY(shout(caller, chat));
  }
  user.chat.spend(1, caller.now());
  return {};
}

Result<reply::Leaderboard> handle(const Caller& caller, const request::Leaderboard& request) {
  return reply::Leaderboard{.players = caller.hall.ratings.leaders(request.game, request.count)};
}

Result<reply::DictionaryPiece> handle(const Caller& caller, const request::Dictionary& request) {
  HallState& hall = caller.hall;
  const Lexicon* lexicon = hall.lexicon.get();
  bool is_shared = hall.settings.share_dictionary;
  // A stored game may use an earlier one.
  for (const Table* table = hall.tables.after(0);
       table != nullptr && lexicon->fingerprint() != request.fingerprint;
       table = hall.tables.after(table->id())) {
    lexicon = &table->lexicon();
    is_shared = table->settings().share_dictionary;
  }
  if (lexicon->fingerprint() != request.fingerprint)
    return fail("no-such-dictionary", "this host has no dictionary with that fingerprint");
  if (!is_shared) return fail("not-shared", "this host does not share its dictionary");

  std::string& file = hall.dictionary_files[request.fingerprint];
  if (file.empty()) file = lexicon->portable();
  if (request.offset > std::ssize(file))
    return fail("bad-field", "\"offset\" must be a whole number from 0 to {}", file.size());
  return reply::DictionaryPiece{
      .size = static_cast<int>(file.size()),
      .data = to_base64(std::string_view(file).substr(request.offset, kDictionaryChunkBytes))};
}

}  // namespace wordhall::protocol
