#include "protocol/messages/analysis.hpp"

#include <climits>
#include <cmath>

#include "engine/base/json.hpp"

namespace wordhall::protocol {
namespace {

Json choice_json(const Analysis::Choice& choice) {
  Json json = {{"move", choice.move}, {"score", choice.score}, {"leave", choice.leave},
               {"win", choice.win},   {"error", choice.error}, {"gain", choice.gain}};
  if (choice.is_rough) json["rough"] = true;
  return json;
}

Json turn_json(const Analysis& analysis, const Analysis::Turn& turn) {
  Json json = {{"line", turn.line},
               {"seat", turn.player},
               {"player", analysis.players[turn.player].name},
               {"rack", turn.rack},
               {"bag", turn.bag},
               {"scores", turn.scores},
               {"played", {{"move", turn.played.move}, {"score", turn.played.score}}},
               {"best", Json::array()},
               {"marks", Json::array()},
               {"judged", turn.judged}};
  for (const Analysis::Choice& choice : turn.best) json["best"].push_back(choice_json(choice));
  for (const Analysis::Mark mark : turn.marks) json["marks"].push_back(kMarks.name(mark));
  if (turn.judged) {
    json.update({{"played", choice_json(turn.played)},
                 {"equity_lost", turn.equity_lost},
                 {"win_lost", turn.win_lost},
                 {"grade", kGrades.name(turn.grade())}});
  }
  if (!turn.phonies.empty()) json["phonies"] = turn.phonies;
  if (!turn.bingo.empty()) json["bingo"] = turn.bingo;
  return json;
}

double number_in(const Json& json, const char* key) {
  const Json number = json.value(key, Json());
  return number.is_number() ? number.get<double>() : 0;
}

Result<std::string> text_in(const Json& json, const char* key) {
  return json::string(json, key, "").map(text::printable);
}

Result<Analysis::Choice> read_choice(const Json& json) {
  Analysis::Choice choice{.move = WH_TRY(json::string(json, "move").map(text::printable))};
  choice.score = WH_TRY(json::integer(json, "score", INT_MIN, INT_MAX));
  choice.leave = WH_TRY(text_in(json, "leave"));
  choice.win = number_in(json, "win");
  choice.error = number_in(json, "error");
  choice.gain = number_in(json, "gain");
  choice.is_rough = json.contains("rough");
  return choice;
}

Result<Analysis::Turn> read_turn(const Json& json, int players) {
  Analysis::Turn turn{.line = WH_TRY(json::integer(json, "line", 1, INT_MAX))};
  turn.player = WH_TRY(json::integer(json, "seat", 0, players - 1));
  turn.rack = WH_TRY(text_in(json, "rack"));
  turn.bag = WH_TRY(json::integer(json, "bag", 0, INT_MAX));
  turn.scores = WH_TRY(json::integers(json, "scores", INT_MIN, INT_MAX));
  turn.played = WH_TRY(read_choice(*WH_TRY(json::child(json, "played"))));
  const Json* best = WH_TRY(json::array(json, "best"));
  for (const Json& choice : *best) turn.best.push_back(WH_TRY(read_choice(choice)));
  turn.judged = json.contains("win_lost") && !turn.best.empty();
  turn.equity_lost = number_in(json, "equity_lost");
  turn.win_lost = number_in(json, "win_lost");
  const std::vector<std::string> marks = WH_TRY(json::strings(json, "marks"));
  for (const std::string& name : marks) {
    if (const auto mark = kMarks.parse("", name)) turn.marks.push_back(*mark);
  }
  const auto phonies = json::strings(json, "phonies").value_or(std::vector<std::string>());
  for (const std::string& word : phonies) turn.phonies.push_back(text::printable(word));
  turn.bingo = WH_TRY(text_in(json, "bingo"));
  return turn;
}

}  // namespace

Analysis::Grade Analysis::Turn::grade() const {
  const auto by = [](double loss, double noise, double small, double medium) {
    if (loss < noise) return Grade::kNone;
    if (loss <= small) return Grade::kSmall;
    return loss <= medium ? Grade::kMedium : Grade::kLarge;
  };
  if (!judged || has(Mark::kUncertain)) return Grade::kNone;
  if (bag > 0) return by(win_lost, 0.0025, 0.03, 0.07);
  // An endgame is nearly always won or lost for certain, so the points count.
  const bool spoils_result = win_lost >= 0.25 && !has(Mark::kUnproven);
  return spoils_result ? Grade::kLarge : by(equity_lost, 0.5, 7, 15);
}

void Analysis::Summary::add(const Summary& other) {
  turns += other.turns;
  judged += other.judged;
  best_moves += other.best_moves;
  equity_lost += other.equity_lost;
  win_lost += other.win_lost;
  missed_bingos += other.missed_bingos;
  phonies += other.phonies;
  endgame_errors += other.endgame_errors;
  std::ranges::transform(grades, other.grades, grades.begin(), std::plus());
}

Json Analysis::Summary::to_json() const {
  Json json = {{"turns", turns},
               {"judged", judged},
               {"best_moves", best_moves},
               {"equity_lost", std::round(equity_lost * 100) / 100},
               {"win_lost", std::round(win_lost * 10'000) / 10'000},
               {"missed_bingos", missed_bingos},
               {"phonies", phonies},
               {"endgame_errors", endgame_errors}};
  for (std::size_t grade = 1; grade < grades.size(); ++grade)
    json["mistakes"][std::string(kGrades.names[grade])] = grades[grade];
  return json;
}

Analysis::Summary Analysis::summary_of(int player) const {
  Summary sum;
  for (const Turn& turn : turns) {
    if (turn.player != player) continue;
    ++sum.turns;
    sum.judged += turn.judged ? 1 : 0;
    sum.best_moves += turn.judged && turn.equity_lost == 0 && turn.win_lost == 0 ? 1 : 0;
    sum.equity_lost += turn.equity_lost;
    sum.win_lost += turn.win_lost;
    sum.missed_bingos += turn.has(Mark::kMissedBingo) ? 1 : 0;
    sum.phonies += turn.has(Mark::kPhony) ? 1 : 0;
    sum.endgame_errors += turn.has(Mark::kEndgameError) ? 1 : 0;
    ++sum.grades[static_cast<std::size_t>(turn.grade())];
  }
  return sum;
}

Json Analysis::to_json() const {
  Json json = {{"version", kVersion},
               {"dictionary", dictionary},
               {"players", Json::array()},
               {"turns", Json::array()},
               {"warnings", warnings}};
  for (int seat = 0; const Player& player : players) {
    Json row = {{"name", player.name}, {"score", player.score}};
    row.update(summary_of(seat++).to_json());
    json["players"].push_back(std::move(row));
  }
  for (const Turn& turn : turns) json["turns"].push_back(turn_json(*this, turn));
  return json;
}

Result<Analysis> Analysis::from_json(const Json& json) {
  WH_TRY(json::check_format(json, kVersion, UnknownKeys::kIgnore, {}));
  Analysis analysis{.dictionary = WH_TRY(text_in(json, "dictionary"))};
  const Json* players = WH_TRY(json::array(json, "players"));
  for (const Json& player : *players) {
    const int score = WH_TRY(json::integer(player, "score", INT_MIN, INT_MAX));
    analysis.players.push_back({.name = WH_TRY(text_in(player, "name")), .score = score});
  }
  const Json* turns = WH_TRY(json::array(json, "turns"));
  for (const Json& turn : *turns)
    analysis.turns.push_back(WH_TRY(read_turn(turn, static_cast<int>(players->size()))));
  const std::vector<std::string> warnings = WH_TRY(json::strings(json, "warnings"));
  for (const std::string& warning : warnings) analysis.warnings.push_back(text::printable(warning));
  return analysis;
}

}  // namespace wordhall::protocol
