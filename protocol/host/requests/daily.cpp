// The puzzle and the Boggle grid of the day, which each person may try once.
#include <fmt/chrono.h>

#include "protocol/host/requests/handlers.hpp"
#include "protocol/host/requests/lessons.hpp"

namespace wordhall::protocol {
namespace {

// A round of Boggle ends by itself.
DailyAttempt as_it_stands(DailyAttempt attempt, GameKind game, std::int64_t now) {
  if (attempt.is_finished) return attempt;
  const std::int64_t most = game == GameKind::kBoggle ? DailyGames::kBoggleSeconds : kSecondsADay;
  attempt.result.seconds =
      static_cast<int>(std::clamp<std::int64_t>(now - attempt.started, 0, most));
  attempt.is_finished = attempt.result.seconds == most;
  return attempt;
}

std::vector<reply::DailyResult> daily_results(const HallState& hall, GameKind game) {
  constexpr std::size_t kShown = 100;
  std::vector<reply::DailyResult> results;
  for (const auto& [key, stored] : hall.daily_attempts) {
    if (key.first != game) continue;
    const DailyAttempt attempt = as_it_stands(stored, game, hall.moment.date);
    if (attempt.is_finished) results.push_back(attempt.result);
  }
  std::ranges::stable_sort(results, {}, [&](const reply::DailyResult& result) {
    return std::tuple(-result.score, game == GameKind::kBoggle ? 0 : result.tries, result.seconds);
  });
  results.resize(std::min(results.size(), kShown));
  return results;
}

Result<Reply> play_daily(HallState& hall, const DailyGames& games, const std::string& nick,
                         const request::PlayDaily& request) {
  constexpr std::size_t kMostAttempts = 20'000;
  const GameKind game = request.game;
  if (game == GameKind::kCrossword) WH_TRY(games.puzzle);
  if (games.day > hall.daily_day) hall.daily_attempts.clear();
  if (games.day < hall.daily_day) return fail("game-over", "that day is over");
  hall.daily_day = games.day;

  reply::Daily daily{.date = fmt::format("{:%F}", fmt::gmtime(games.day * kSecondsADay))};
  const auto known = hall.daily_attempts.find({game, nick});
  daily.started = known != hall.daily_attempts.end() || request.start;
  if (daily.started) {
    const bool is_new = known == hall.daily_attempts.end();
    if (is_new && hall.daily_attempts.size() >= kMostAttempts)
      return fail("busy", "today's games have had all the players that they take");
    DailyAttempt attempt =
        as_it_stands(is_new ? DailyAttempt{.result = {.name = nick}, .started = hall.moment.date}
                            : known->second,
                     game, hall.moment.date);
    if (request.move && attempt.is_finished) return fail("game-over", "your attempt is over");
    if (request.move) WH_TRY(games.play(game, *request.move, attempt));
    attempt.is_finished |= request.finish;
    if (is_new || request.move || request.finish) {
      hall.daily_attempts[{game, nick}] = attempt;
      hall.store.submit([day = games.day, game, attempt](Database& database) {
        save_daily_attempt(database, day, game, attempt);
      });
    }
    daily.own = attempt.result;
    daily.finished = attempt.is_finished;
    if (game == GameKind::kBoggle && !daily.finished)
      daily.seconds_left = DailyGames::kBoggleSeconds - attempt.result.seconds;
    games.describe(game, attempt, daily);
  } else if (request.move) {
    return fail("game-over", "start today's game first");
  }
  daily.results = daily_results(hall, game);
  return daily;
}

}  // namespace

Result<Lookup> handle(const Caller& caller, const request::PlayDaily& request) {
  if (request.game == GameKind::kLetters)
    return fail("bad-field", "the daily games are crossword and boggle");
  if (request.start) WH_TRY(check_name_is_claimed(caller.user));
  return [request, tutor = WH_TRY(tutor_of(caller.hall)),
          lesson = WH_TRY(usual_lesson(caller.hall)), day = caller.hall.moment.date / kSecondsADay,
          nick = caller.reader(),
          &cached = caller.hall.daily_games](Database& /*unused*/) -> Result<FinishLookup> {
    if (!cached || cached->day != day)
      cached = std::make_shared<const DailyGames>(WH_TRY(DailyGames::make(day, lesson, *tutor)));
    return [request, nick, games = cached](HallState& hall) {
      return play_daily(hall, *games, nick, request);
    };
  };
}

}  // namespace wordhall::protocol
