#include "engine/club/rounds.hpp"

#include <set>

#include "engine/club/standings.hpp"
#include "engine/competition/pairing.hpp"

namespace wordhall::club {
namespace {

using competition::Contender;
using competition::Field;

bool has_result(const Line& line) { return line.opponent != 0 && line.score; }

Result<> check_results_are_in(const Event& event, const std::string& division, int round) {
  for (int earlier = 1; earlier < round; ++earlier) {
    std::vector<std::string> missing;
    for (const Game& game : event.games_in(earlier)) {
      if (event.players.at(game.first).division == division &&
          !event.is_finished(game.first, earlier))
        missing.push_back(event.name_of(game.first) + " and " + event.name_of(game.second));
    }
    if (missing.empty()) continue;
    return fail("results-missing", "round {} has no result from {}{}; enter it, or pair ahead",
                earlier, missing.front(),
                missing.size() > 1
                    ? ", nor from " + text::counted(std::ssize(missing) - 1, "other game")
                    : "");
  }
  return {};
}

class DivisionPairer {
 public:
  DivisionPairer(Event& event, const std::string& division, int round, const Secret& secret)
      : event_(event),
        ids_(event.ids_in(division)),
        round_(round),
        is_last_(round >= event.rounds_paired(division)),
        random_(secret.derive(division, round)) {}

  // False if nobody was waiting to be paired.
  Result<bool> pair(const PairingOrder& order) {
    std::vector<int> by_hand;
    for (const auto& game : order.games) by_hand.insert(by_hand.end(), game.begin(), game.end());
    by_hand.insert(by_hand.end(), order.byes.begin(), order.byes.end());
    std::erase_if(by_hand, [&](int id) { return !std::ranges::binary_search(ids_, id); });
    for (const int id : by_hand) WH_TRY(release(id));
    for (const int id : ids_) WH_TRY(update_attendance(id, by_hand));
    if (waiting().empty()) return has_changed_;

    // The bye may now have an opponent.
    for (const int id : ids_) {
      const Line* line = event_.players.at(id).line(round_);
      if (line != nullptr && line->kind == Kind::kBye && line->table == 0 &&
          (waiting().size() - by_hand.size()) % 2 == 1)
        WH_TRY(release(id));
    }
    for (const auto& game : order.games) {
      if (std::ranges::count(by_hand, game[0]) > 0) seat(game);
    }
    for (const int id : order.byes) {
      if (std::ranges::count(by_hand, id) > 0) give_bye(id);
    }
    pair_the_rest(order.method.value_or(event_.settings.method_in(round_)));
    return true;
  }

 private:
  // Frees the player, and their opponent.
  Result<> release(int id) {
    const Line* line = event_.players.at(id).line(round_);
    if (line == nullptr) return {};
    if (has_result(*line))
      return fail("has-result", "{} has a result in round {}; clear it first", event_.name_of(id),
                  round_);
    if (line->opponent != 0) event_.players.at(line->opponent).card.erase(round_);
    event_.players.at(id).card.erase(round_);
    has_changed_ = true;
    return {};
  }

  // Those who have left give up their games, and latecomers may join the last round.
  Result<> update_attendance(int id, const std::vector<int>& by_hand) {
    Player& player = event_.players.at(id);
    const Line* line = player.line(round_);
    const bool has_missed = line != nullptr && line->kind == Kind::kMissed;
    if (!player.off) return has_missed && is_last_ ? release(id) : Result<>();
    if (has_missed || (line != nullptr && has_result(*line)) || std::ranges::count(by_hand, id) > 0)
      return {};
    WH_TRY(release(id));
    player.card[round_] = {.kind = Kind::kMissed, .score = player.off};
    return {};
  }

  [[nodiscard]] std::vector<int> waiting() const {
    std::vector<int> ids = ids_;
    std::erase_if(ids, [&](int id) { return event_.players.at(id).card.contains(round_); });
    return ids;
  }

  [[nodiscard]] Contender contender(int id) const {
    Contender made{.id = id, .merit = tally_of(event_, id, round_ - 1).merit()};
    for (const auto& [round, line] : event_.players.at(id).card) {
      if (line.kind == Kind::kBye || (line.kind == Kind::kForfeit && line.outcome == Outcome::kWin))
        ++made.byes;
      if (line.kind != Kind::kGame) continue;
      ++made.meetings[line.opponent];
      if (line.starts == Starts::kFirst) ++made.firsts;
      if (line.starts == Starts::kSecond) ++made.seconds;
    }
    return made;
  }

  // Those who are level go by rating, and then by lot.
  Field field() {
    std::vector<int> ids = waiting();
    random_.shuffle(ids);
    std::ranges::stable_sort(ids, std::greater(),
                             [&](int id) { return event_.players.at(id).rating; });
    Field made;
    for (const int id : ids) made.push_back(contender(id));
    return competition::ranked(made);
  }

  void pair_the_rest(Method method) {
    const Settings& settings = event_.settings;
    Field rest = field();
    competition::Round leaders;
    if (method == Method::kSwiss || method == Method::kKingOfTheHill)
      leaders = competition::pair_uncatchable(
          rest, {.places = rest.size() + 1 < active() ? 0 : settings.gibson,
                 .rounds_left = settings.rounds - round_ + 1,
                 .spread_cap = settings.cap_in(round_)});
    seat_all(leaders, method);
    seat_all(pair_by(method, rest), method);
  }

  void seat_all(const competition::Round& part, Method method) {
    if (part.bye) give_bye(*part.bye);
    for (competition::Game game : part.games) {
      // A round robin's own order already alternates the starts.
      if (method != Method::kRoundRobin) random_.shuffle(game);
      seat(competition::with_starter(contender(game[0]), contender(game[1])));
    }
  }

  [[nodiscard]] std::size_t active() const {
    return std::ranges::count_if(ids_, [&](int id) { return !event_.players.at(id).off; });
  }

  competition::Round pair_by(Method method, const Field& rest) {
    if (method == Method::kSwiss) return competition::pair_swiss(rest, event_.settings.repeats);
    if (method == Method::kKingOfTheHill) return competition::pair_king_of_the_hill(rest);
    if (method == Method::kRandom) return competition::pair_at_random(rest, random_);
    // Somebody who left before their first game has no place in the schedule.
    std::vector<int> roster = ids_;
    std::erase_if(roster, [&](int id) {
      return event_.players.at(id).off && contender(id).meetings.empty();
    });
    return competition::pair_round_robin(rest, roster, round_ - 1);
  }

  void seat(const competition::Game& game) {
    if (boards_.empty()) {
      boards_ = {0};
      for (const Game& other : event_.games_in(round_)) boards_.insert(other.board);
    }
    while (boards_.contains(board_)) ++board_;
    boards_.insert(board_);
    for (const int side : {0, 1}) {
      event_.players.at(game[side]).card[round_] = {
          .opponent = game[1 - side],
          .starts = side == 0 ? Starts::kFirst : Starts::kSecond,
          .board = board_};
    }
  }

  // Against a bot, the score is that of the game.
  void give_bye(int id) {
    Line& line = event_.players.at(id).card[round_] = {.kind = Kind::kBye};
    if (!event_.settings.bye_bot.empty() && event_.is_online(id)) return;
    line.score = event_.settings.bye_spread;
    if (line.score == 0) line.outcome = Outcome::kWin;
  }

  Event& event_;
  std::vector<int> ids_;
  int round_;
  bool is_last_;
  Random random_;
  std::set<int> boards_;  // In use, in any division.
  int board_ = 0;
  bool has_changed_ = false;
};

Result<> check_hand_pairing(const Event& event, const PairingOrder& order) {
  std::vector<int> named = order.byes;
  for (const auto [first, second] : order.games) {
    named.insert(named.end(), {first, second});
    if (event.players.at(first).division != event.players.at(second).division)
      return fail("other-division", "{} and {} are in different divisions", event.name_of(first),
                  event.name_of(second));
  }
  for (const int id : named) {
    const std::string& division = event.players.at(id).division;
    if (std::ranges::count(named, id) > 1)
      return fail("bad-field", "{} is named twice", event.name_of(id));
    if (order.division.value_or(division) != division)
      return fail("other-division", "{} is in division {}", event.name_of(id), division);
  }
  return {};
}

}  // namespace

int round_to_pair(const Event& event, const PairingOrder& order) {
  int next = kMaxRounds + 1;
  for (const std::string& division : event.divisions(order.division))
    next = std::min(next, event.rounds_paired(division) + 1);
  return order.round.value_or(next);
}

Said pair_round(Event& event, const PairingOrder& order, const Secret& secret) {
  if (std::ranges::count_if(event.players, [](const auto& entry) { return !entry.second.off; }) < 2)
    return fail("no-players", "a round needs two players; add some");
  WH_TRY(check_hand_pairing(event, order));
  const int round = round_to_pair(event, order);
  const int most = event.settings.rounds > 0 ? event.settings.rounds : kMaxRounds;
  const bool is_new = round > event.rounds_paired(order.division);
  if (round < 1 || (round > most && is_new))
    return fail("event-over", "the event has {}; set rounds={} for another",
                text::counted(most, "round"), most + 1);
  bool has_paired = false;
  for (const std::string& division : event.divisions(order.division)) {
    const int paired = event.rounds_paired(division);
    if (round > paired + 1) return fail("bad-field", "round {} must be paired first", paired + 1);
    if (round <= paired && !order.round) continue;
    if (round > paired && !order.ahead) WH_TRY(check_results_are_in(event, division, round));
    has_paired |= WH_TRY(DivisionPairer(event, division, round, secret).pair(order));
  }
  if (!has_paired)
    return fail("no-change", "everybody is paired in round {}; name a game to change it", round);
  if (is_new && round == event.current_round()) event.clock.reset();
  return fmt::format("Round {} is paired{}{}.", round, is_new ? "" : " again",
                     order.division ? " in division " + *order.division : "");
}

Said unpair_round(Event& event, const std::optional<std::string>& division) {
  const int round = event.rounds_paired(division);
  if (round == 0) return fail("no-change", "no round is paired");
  for (auto& [id, player] : event.players) {
    const Line* line = player.line(round);
    if (line == nullptr || division.value_or(player.division) != player.division) continue;
    if (has_result(*line))
      return fail("has-result", "{} has a result in round {}; clear it first", player.name, round);
    player.card.erase(round);
  }
  return fmt::format("Round {} is unpaired{}.", round, division ? " in division " + *division : "");
}

}  // namespace wordhall::club
