#include "protocol/host/reception.hpp"

#include <climits>

#include "engine/base/text.hpp"
#include "protocol/host/requests.hpp"
#include "protocol/messages/wire.hpp"

namespace wordhall::protocol {
namespace {

Result<std::string> short_text(const Json& hello, const char* key) {
  constexpr std::size_t kLongest = 40;
  const std::string text = WH_TRY(json::string(hello, key, ""));
  if (text::characters(text).size() <= kLongest) return text::printable(text);
  return fail("bad-field", "\"{}\" has at most {} characters", key, kLongest);
}

Result<> check_password(const HallSettings& settings, const Json& hello) {
  if (settings.password.empty()) return {};
  // Comparing hashes keeps the time taken from telling how much of a guess is right.
  if (sha256(WH_TRY(json::string(hello, "password", ""))) == sha256(settings.password)) return {};
  return fail("bad-password", "the password is missing or wrong; give it with --password");
}

Result<User*> identify(Floor& floor, const Json& hello, const std::string& origin, bool resumes) {
  const std::string nick = WH_TRY(json::string(hello, "name").and_then(check_nick));
  WH_TRY(floor.users().check_not_banned(nick, origin));
  if (const User* holder = floor.users().find(nick);
      holder != nullptr && holder->link != nullptr && !resumes) {
    return fail("name-taken", "somebody here is already called {}; choose another name",
                holder->nick);
  }
  Steward* steward = floor.settings().steward;
  if (steward == nullptr)
    return floor.users().claim(nick, WH_TRY(json::string(hello, "secret", "")));
  // A steward's players are guests, so that one that is started again gets its name back.
  WH_TRY(steward->admit(nick));
  return floor.users().claim(nick, "");
}

Json welcome_for(const Floor& floor, const User& user, int version) {
  const HallSettings& settings = floor.settings();
  Json seats = Json::array();
  for (const int id : user.tables) {
    if (const Table& table = *floor.find_table(id); table.seats_player(user.nick))
      seats.push_back(listing_for(table, user.nick));
  }
  return {{"version", std::min(version, kVersion)},
          {"name", user.nick},
          {"match", settings.match.has_value()},
          {"durable", settings.durable},
          {"tables", seats},
          {"dictionary", DictionaryInfo::of(settings.lexicon, settings.share_dictionary).to_json()},
          {"tiles", settings.rules.tiles.to_json()}};
}

}  // namespace

Result<Json> greet(Floor& floor, Link& link, const std::string& origin, const Json& hello) {
  const int version = WH_TRY(json::integer(hello, "version", 1, INT_MAX));
  WH_TRY(check_password(floor.settings(), hello));
  const bool resumes = WH_TRY(json::boolean(hello, "resume", false));
  const bool bot = WH_TRY(json::boolean(hello, "bot", false));
  const std::string language = WH_TRY(short_text(hello, "language"));
  const std::string country = WH_TRY(short_text(hello, "country"));
  const std::string dictionary = WH_TRY(short_text(hello, "dictionary"));
  User& user = *WH_TRY(identify(floor, hello, origin, resumes));
  // The host had not yet noticed that this connection was lost.
  if (user.link != nullptr) floor.hang_up(user);
  if (!resumes) user.recent.clear();
  user.bot = bot || !user.level.empty();
  user.language = language;
  user.country = country;
  user.dictionary = dictionary;
  user.origin = origin;
  floor.log_in(user, link);
  floor.save(user);
  return welcome_for(floor, user, version);
}

}  // namespace wordhall::protocol
