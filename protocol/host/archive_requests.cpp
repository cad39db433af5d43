#include <climits>

#include "protocol/host/requests.hpp"
#include "protocol/store/archive.hpp"

namespace wordhall::protocol {
namespace {

Result<int> game_number(const Request& request) {
  return json::integer(request.fields, "game", 1, INT_MAX);
}

Result<Lookup> history(const Request& request) {
  std::string player = WH_TRY(json::string(request.fields, "player", ""));
  if (const User* user = request.floor.users().find(player)) player = user->nick;
  const int before = WH_TRY(json::integer(request.fields, "before", 1, INT_MAX, INT_MAX));
  const int count = WH_TRY(json::integer(request.fields, "count", 1, 200, 20));
  return [=, reader = request.reader()](Records& records) -> Result<Json> {
    return Json{{"games", records.history(reader, player, before, count)}};
  };
}

Result<Lookup> replay_game(const Request& request) {
  const int id = WH_TRY(game_number(request));
  const int after = WH_TRY(json::integer(request.fields, "after", 0, INT_MAX, 0));
  return [=, reader = request.reader()](Records& records) -> Result<Json> {
    return replay_of(WH_TRY(finished_game(records, id, reader)), after);
  };
}

Result<Lookup> export_game(const Request& request) {
  const int id = WH_TRY(game_number(request));
  return [=, reader = request.reader(),
          lexicon = request.floor.settings().lexicon](Records& records) -> Result<Json> {
    const StoredGame game = WH_TRY(finished_game(records, id, reader));
    const std::string gcg = WH_TRY(gcg_of(game, lexicon));
    return Json{{"gcg", gcg}};
  };
}

Result<Lookup> show_game(const Request& request) {
  const int id = WH_TRY(game_number(request));
  const std::string nick = WH_TRY(json::string(request.fields, "to"));
  const User* viewer = request.floor.users().find(nick);
  if (viewer == nullptr) return fail("no-such-user", "nobody here is called {}", text::quote(nick));
  return [=, reader = request.reader(), to = viewer->nick,
          guest = viewer->is_guest()](Records& records) -> Result<Json> {
    if (WH_TRY(finished_game(records, id, reader)).is_private && guest) {
      return fail("not-allowed", "{} has not claimed their name, so cannot be shown a private game",
                  to);
    }
    if (!guest) records.add_reader(id, to, false);
    return Json{{"game", id}, {"shown_to", to}};
  };
}

}  // namespace

Lookups archive_requests() {
  return {
      {"history", history}, {"replay", replay_game}, {"export", export_game}, {"show", show_game}};
}

}  // namespace wordhall::protocol
