#include "protocol/host/analysis_desk.hpp"

#include <climits>

#include "protocol/store/archive.hpp"

namespace wordhall::protocol {

void AnalysisDesk::take(const Request& request, std::function<void(const Result<Json>&)> reply) {
  const auto order = std::make_shared<Result<Order>>();
  store_.submit([order, wish = read_wish(request),
                 lexicon = floor_.settings().lexicon](Records& records) {
    *order = wish.and_then([&](const Wish& read) { return read_order(records, read, lexicon); });
  });
  outbox_.then([this, order, answer = std::move(reply)] {
    answer(std::move(*order).and_then([this](Order read) { return accept(std::move(read)); }));
  });
}

Result<AnalysisDesk::Wish> AnalysisDesk::read_wish(const Request& request) {
  const int game = WH_TRY(json::integer(request.fields, "game", 1, INT_MAX));
  const bool starts = WH_TRY(json::boolean(request.fields, "start", true));
  return Wish{
      .game = game, .starts = starts, .nick = request.user.nick, .reader = request.reader()};
}

Result<AnalysisDesk::Order> AnalysisDesk::read_order(const Records& records, const Wish& wish,
                                                     const Lexicon& lexicon) {
  const int id = wish.game;
  const StoredGame game = WH_TRY(finished_game(records, id, wish.reader));
  Order order{.job = {.game = id}, .audience = {wish.nick}};
  order.stored = records.analysis(id);
  if (!order.stored.is_null() || !wish.starts) return order;
  const Fixture fixture = WH_TRY(fixture_of(game, lexicon));
  if (fixture.rules.game != GameKind::kCrossword)
    return fail("not-gcg", "only a crossword game can be analysed");
  if (std::ranges::count(fixture.nicks(), wish.nick) == 0)
    return fail("not-allowed", "game {} is not analysed yet, and only its players may ask for that",
                id);
  order.job.rules = fixture.rules;
  order.job.gcg = WH_TRY(gcg_of(game, lexicon));
  if (const std::string used = WH_TRY(dictionary_of(game)).fingerprint;
      used != lexicon.fingerprint())
    order.job.dictionary = records.dictionary(used);
  order.audience.merge(records.readers(id));
  for (const Player& player : fixture.players) {
    if (!game.is_private) order.audience.insert(player.nick);  // Guests too.
  }
  return order;
}

Result<Json> AnalysisDesk::accept(Order order) {
  const int game = order.job.game;
  if (!order.stored.is_null()) return Json{{"game", game}, {"analysis", order.stored}};
  if (!audiences_.contains(game) && !order.job.gcg.empty()) {
    if (!floor_.settings().analyse) return fail("not-allowed", "this host does not analyse games");
    if (audiences_.size() >= Study::kMostWaiting)
      return fail("busy", "{} games are waiting to be analysed; ask again later",
                  audiences_.size());
    audiences_[game] = {};
    study_.submit(std::move(order.job));
  }
  const bool pending = audiences_.contains(game);
  if (pending) audiences_[game].merge(order.audience);
  return Json{{"game", game}, {"pending", pending}};
}

void AnalysisDesk::deliver() {
  for (const auto& [game, analysis] : study_.take_findings()) {
    Json notice = {{"event", "analysis"}, {"game", game}};
    if (analysis) {
      notice["analysis"] = *analysis;
      store_.submit(
          [id = game, body = *analysis](Records& records) { records.add_analysis(id, body); });
    } else {
      notice["error"] = json::from_error(analysis.error());
    }
    for (const auto& [link, user] : floor_.online()) {
      const bool was_there = audiences_[game].contains(user->nick) || user->current_table == game;
      if (was_there && !user->bot) floor_.tell(user->nick, notice);
    }
    // Until the store has it, a second request must still find it in hand.
    outbox_.then([this, id = game] { audiences_.erase(id); });
  }
}

}  // namespace wordhall::protocol
