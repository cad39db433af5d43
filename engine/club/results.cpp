#include "engine/club/results.hpp"

namespace wordhall::club {
namespace {

Result<int> round_of_line(const Event& event, int id, std::optional<int> given) {
  const int round = given.value_or(round_at_hand(event, id));
  if (event.players.at(id).line(round) != nullptr) return round;
  if (round == 0)
    return fail("not-paired", "{} is not paired yet; pair a round", event.name_of(id));
  return fail("not-paired", "{} is not paired in round {}", event.name_of(id), round);
}

Result<int> round_of_game(const Event& event, const GameResult& result) {
  const auto [id, opponent] = result.players;
  std::vector<int> met;
  for (const auto& [round, line] : event.players.at(id).card) {
    if (line.opponent == opponent) met.push_back(round);
  }
  const auto open = std::ranges::find_if(
      met, [&, own = id](int round) { return !event.is_finished(own, round); });
  if (!result.round && open != met.end()) return *open;
  const int round = WH_TRY(round_of_line(event, id, result.round));
  const int actual = event.line(id, round).opponent;
  if (actual == opponent) return round;
  return fail("did-not-meet", "{} and {} do not meet in round {}, where {} {}{}", event.name_of(id),
              event.name_of(opponent), round, event.name_of(id),
              actual == 0 ? "has no game" : "plays " + event.name_of(actual),
              met.empty() ? "" : fmt::format("; to correct their game, name round {}", met.back()));
}

Result<> check_scores(const Event& event, const GameResult& result) {
  constexpr int kLeastLikely = 70;
  constexpr int kMostLikely = 800;
  for (const int side : {0, 1}) {
    const int score = result.scores[side];
    if (std::abs(score) > kMaxScore)
      return fail("bad-field", "a score is from -{0} to {0}, not {1}", kMaxScore, score);
    if (!result.is_sure && (score < kLeastLikely || score > kMostLikely))
      return fail("unlikely-score", "{} is an unlikely score for {}", score,
                  event.name_of(result.players[side]));
  }
  return {};
}

void wipe(Line& line, Kind kind) {
  line = {.kind = kind,
          .opponent = line.opponent,
          .starts = line.starts,
          .board = line.board,
          .penalty = line.penalty,
          .table = line.table};
}

std::string scores_in_words(const Event& event, const GameResult& result) {
  return fmt::format("{} {}, {} {}", event.name_of(result.players[0]), result.scores[0],
                     event.name_of(result.players[1]), result.scores[1]);
}

}  // namespace

int round_at_hand(const Event& event, int id) {
  int latest = 0;
  for (const auto& [round, line] : event.players.at(id).card) {
    if (!event.is_finished(id, round)) return round;
    latest = round;
  }
  return latest;
}

Said enter_result(Event& event, const GameResult& result) {
  const int round = WH_TRY(round_of_game(event, result));
  WH_TRY(check_scores(event, result));
  const Line own = event.line(result.players[0], round);
  const Line other = event.line(result.players[1], round);
  std::string note;
  if (own.score && other.score)
    note = own.kind == Kind::kForfeit ? " It was a forfeit."
                                      : fmt::format(" It was {} to {}.", *own.score, *other.score);
  for (const int side : {0, 1}) {
    Line& line = event.line(result.players[side], round);
    wipe(line, Kind::kGame);
    line.score = result.scores[side];
  }
  return fmt::format("Round {}: {}.{}", round, scores_in_words(event, result), note);
}

Said report_result(Event& event, const GameResult& result) {
  const int round = WH_TRY(round_of_game(event, result));
  const auto [id, opponent] = result.players;
  if (event.is_finished(id, round))
    return fail("has-result", "that game has a result; ask the director to correct it");
  std::vector<int>& theirs = event.line(opponent, round).reported;
  if (theirs == std::vector{result.scores[1], result.scores[0]}) {
    return enter_result(
        event,
        {.players = result.players, .scores = result.scores, .round = round, .is_sure = true});
  }
  WH_TRY(check_scores(event, result));
  theirs.clear();
  event.line(id, round).reported.assign(result.scores.begin(), result.scores.end());
  return fmt::format("Round {}: {}, if {} agrees.", round, scores_in_words(event, result),
                     event.name_of(opponent));
}

Said clear_result(Event& event, int id, std::optional<int> round) {
  const int number = WH_TRY(round_of_line(event, id, round));
  const int opponent = event.line(id, number).opponent;
  if (opponent == 0)
    return fail("no-game", "{} has no game in round {}", event.name_of(id), number);
  if (!event.line(id, number).score && !event.line(opponent, number).score)
    return fail("no-change", "{} has no result in round {}", event.name_of(id), number);
  for (const int player : {id, opponent}) {
    wipe(event.line(player, number), Kind::kGame);
    event.line(player, number).table = 0;
  }
  return fmt::format("Round {}: the result of {} and {} is cleared.", number, event.name_of(id),
                     event.name_of(opponent));
}

Said forfeit(Event& event, int id, std::optional<int> round) {
  const int number = WH_TRY(round_of_line(event, id, round));
  const int spread = event.settings.forfeit_spread;
  const auto settle = [&](Line& line, Outcome outcome) {
    wipe(line, Kind::kForfeit);
    line.score = outcome == Outcome::kWin ? spread : -spread;
    line.outcome = outcome;
  };
  Line& own = event.line(id, number);
  if (own.kind == Kind::kGame && own.opponent != 0)
    settle(event.line(own.opponent, number), Outcome::kWin);
  settle(own, Outcome::kLoss);
  return fmt::format("Round {}: {} forfeits{}.", number, event.name_of(id),
                     own.opponent == 0 ? "" : " to " + event.name_of(own.opponent));
}

Said score_bye(Event& event, int id, std::optional<int> round, int spread,
               std::optional<Outcome> outcome) {
  const int number = WH_TRY(round_of_line(event, id, round));
  Line& line = event.line(id, number);
  if (line.opponent != 0)
    return fail("has-game", "{} plays {} in round {}; give both names and scores",
                event.name_of(id), event.name_of(line.opponent), number);
  if (std::abs(spread) > kMaxScore)
    return fail("bad-field", "a spread is from -{0} to {0}, not {1}", kMaxScore, spread);
  wipe(line, line.kind);
  line.score = spread;
  line.outcome = outcome;
  return fmt::format("Round {}: {} gets {:+} with no opponent.", number, event.name_of(id), spread);
}

}  // namespace wordhall::club
