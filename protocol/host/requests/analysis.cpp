#include "protocol/host/requests/finished_game.hpp"
#include "protocol/host/requests/handlers.hpp"

// Each finished game is analysed once, stored, and sent to those who were at its table.

namespace wordhall::protocol {
namespace {

struct AnalysisJob {
  int game = 0;
  std::set<std::string> audience;
  Preset rules;
  std::string gcg;         // Empty if none is to be started.
  std::string dictionary;  // Its file, if it is not the hall's own.
};

void deliver_analysis(HallState& hall, int game, const Result<Analysis>& analysis) {
  notice::Analysed analysed{.game = game};
  if (analysis) {
    analysed.analysis = *analysis;
    hall.store.submit(
        [game, body = *analysis](Database& database) { save_analysis(database, game, body); });
  } else {
    analysed.error = ErrorInfo::of(analysis.error());
  }
  const Line line = line_of(encode_notice(analysed));
  for (const auto& [key, user] : hall.users.online()) {
    const bool was_there =
        hall.awaiting_analysis[game].contains(user->nick) || user->last_table == game;
    if (was_there && !user->bot) hall.outbox.mail(*user, line);
  }
  // A request that read the store before it had the analysis must still find it in hand, so this
  // queues behind any such.
  hall.outbox.then([&hall, game] {
    hall.lookups.submit([&hall, game](const std::stop_token&) {
      return [&hall, game] { hall.awaiting_analysis.erase(game); };
    });
  });
}

void start_analysis(HallState& hall, const AnalysisJob& job) {
  hall.awaiting_analysis[job.game] = {};
  hall.analyses.submit([&hall, job](const std::stop_token& stop) {
    const Result<Lexicon> lexicon =
        job.dictionary.empty() ? *hall.lexicon : Lexicon::open(Blob(std::string(job.dictionary)));
    Result<Analysis> analysis = lexicon.and_then([&](const Lexicon& words) {
      return hall.settings.analyse(*job.rules, words, job.gcg, stop);
    });
    return [&hall, game = job.game, result = std::move(analysis)] {
      deliver_analysis(hall, game, result);
    };
  });
}

Result<Reply> accept_job(HallState& hall, const AnalysisJob& job) {
  constexpr std::size_t kMostWaiting = 32;
  auto& waiting = hall.awaiting_analysis;
  if (!waiting.contains(job.game) && !job.gcg.empty()) {
    if (!hall.settings.analyse) return fail("not-allowed", "this host does not analyse games");
    if (waiting.size() >= kMostWaiting)
      return fail("busy", "{} games are waiting to be analysed; ask again later", waiting.size());
    start_analysis(hall, job);
  }
  const bool is_pending = waiting.contains(job.game);
  if (is_pending) waiting[job.game].insert(job.audience.begin(), job.audience.end());
  return reply::AnalysisState{.game = job.game, .pending = is_pending};
}

Result<> prepare_job(AnalysisJob& job, Database& database, const FinishedGame& game,
                     const std::string& asker, const Lexicon& usual) {
  const RunningGame& played = *game.stored.game;
  const TableInfo& table = game.stored.setup.table.info;
  job.gcg = played.game().gcg().value_or("");
  if (job.gcg.empty()) return fail("not-gcg", "only a crossword game can be analysed");
  if (!played.seat_of(asker)) {
    return fail("not-allowed", "game {} is not analysed yet, and only its players may ask for that",
                job.game);
  }
  job.rules = table.rules;
  if (table.dictionary.fingerprint != usual.fingerprint())
    job.dictionary = load_dictionary(database, table.dictionary.fingerprint);
  job.audience.insert(game.rows.readers.begin(), game.rows.readers.end());
  for (const Player& player : played.setup().players) {
    if (!game.rows.is_private) job.audience.insert(player.nick);  // Guests too.
  }
  return {};
}

}  // namespace

Result<Lookup> handle(const Caller& caller, const request::Analyze& request) {
  return [request, nick = caller.user.nick, reader = caller.reader(),
          usual = caller.hall.lexicon](Database& database) -> Result<FinishLookup> {
    const FinishedGame game = WH_TRY(finished_game(database, request.game, reader));
    if (std::optional<Analysis> stored = load_analysis(database, request.game))
      return reply_with(reply::AnalysisState{.game = request.game, .analysis = std::move(stored)});
    AnalysisJob job{.game = request.game, .audience = {nick}};
    if (request.start) WH_TRY(prepare_job(job, database, game, nick, *usual));
    return [job](HallState& hall) { return accept_job(hall, job); };
  };
}

}  // namespace wordhall::protocol
