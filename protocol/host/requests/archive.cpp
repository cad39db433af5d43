#include "engine/base/text.hpp"
#include "engine/formats/gcg_for_magpie.hpp"
#include "protocol/host/requests/finished_game.hpp"
#include "protocol/host/requests/handlers.hpp"

namespace wordhall::protocol {

Result<Lookup> handle(const Caller& caller, const request::History& request) {
  const User* known = caller.hall.users.find(request.player);
  return [request, player = known != nullptr ? known->nick : request.player,
          reader = caller.reader()](Database& database) -> FinishLookup {
    reply::History history;
    std::vector<Error> damage;
    for (const auto& [id, row] :
         load_summaries(database, reader, player, request.before, request.count)) {
      Result<GameSummary> summary = located("its result", decode_stored<GameSummary>(row));
      if (summary) history.games.push_back(std::move(*summary));
      if (!summary) damage.push_back(damaged_game(id, summary.error()).value());
    }
    return [history, damage](HallState& hall) {
      for (const Error& error : damage) hall.report_damage(error);
      return history;
    };
  };
}

Result<Lookup> handle(const Caller& caller, const request::Replay& request) {
  return [request, reader = caller.reader()](Database& database) -> Result<FinishLookup> {
    constexpr std::size_t kPage = 500;
    const FinishedGame game = WH_TRY(finished_game(database, request.game, reader));
    const std::vector<TableEvent>& log = game.stored.game->log();
    const auto rest = std::span(log).subspan(std::min<std::size_t>(request.after, log.size()));
    const auto page = rest.first(std::min(rest.size(), kPage));
    return reply_with(reply::Replay{.setup = game.stored.setup.table,
                                    .events = {page.begin(), page.end()},
                                    .latest = static_cast<int>(log.size())});
  };
}

Result<Lookup> handle(const Caller& caller, const request::Export& request) {
  return [request, reader = caller.reader()](Database& database) -> Result<FinishLookup> {
    const FinishedGame game = WH_TRY(finished_game(database, request.game, reader));
    std::optional<std::string> gcg = game.stored.game->game().gcg();
    if (!gcg)
      return fail("not-gcg", "only a crossword game has draws and a GCG record; use replay");
    if (request.for_magpie != true) return reply_with(reply::Export{.gcg = std::move(*gcg)});
    const auto [record, changes] =
        WH_TRY(gcg::for_magpie(WH_TRY(gcg::read(*gcg)).record, *game.stored.game->setup().rules));
    return reply_with(reply::Export{.gcg = gcg::write(record), .changes = changes});
  };
}

Result<Lookup> handle(const Caller& caller, const request::Show& request) {
  const User* viewer = caller.hall.users.find(request.to);
  if (viewer == nullptr)
    return fail("no-such-user", "nobody here is called {}", text::quote(request.to));
  return [id = request.game, from = caller.user.nick, reader = caller.reader(), to = viewer->nick,
          is_guest = viewer->is_guest()](Database& database) -> Result<FinishLookup> {
    if (WH_TRY(finished_game(database, id, reader)).rows.is_private && is_guest) {
      return fail("not-allowed", "{} has not claimed their name, so cannot be shown a private game",
                  to);
    }
    return [=](HallState& hall) {
      if (!is_guest) hall.store.submit([=](Database& store) { add_reader(store, id, to, false); });
      if (const User* user = hall.users.find(to))
        hall.outbox.mail(*user, notice::Shown{.from = from, .game = id});
      return reply::Shown{.game = id, .shown_to = to};
    };
  };
}

}  // namespace wordhall::protocol
