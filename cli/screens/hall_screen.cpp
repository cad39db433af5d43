#include "cli/screens/hall_screen.hpp"

#include "cli/display/lobby_view.hpp"
#include "cli/display/narrator.hpp"
#include "cli/display/table_view.hpp"
#include "cli/screens/gathering_screen.hpp"

namespace wordhall::cli {

Result<> HallScreen::arrive(bool watch) {
  Visitor& visitor = stay_.visitor;
  const Json& welcome = visitor.session.client().welcome();
  const Json games = welcome.value("tables", Json::array());
  if (visitor.session.rejoin_games() > 0) {
    if (games.size() == 1) visitor.current_table = games.front().value("table", 0);
  } else if (games.empty() && welcome.value("match", false)) {
    // With every seat taken, one can at least look on.
    if (watch || !visitor.go_by("sit")) WH_TRY(visitor.go_by("watch"));
  }
  return catch_up();
}

Result<> HallScreen::catch_up() {
  constexpr std::chrono::seconds kHeartbeat{5};
  Visitor& visitor = stay_.visitor;
  protocol::Client& client = visitor.session.client();
  if (stay_.host_closed) return {};
  if (visitor.current_table == 0 && !review_) lobby_.refresh();
  // The host answers in order, so after a ping all that it owed has arrived. A ping now and then
  // also finds a connection that has died in silence.
  if (std::exchange(visitor.unsettled, false) || stay_.clock() > last_heard_ + kHeartbeat) {
    last_heard_ = stay_.clock();
    std::ignore = client.request("ping");
  }
  // A table of bots can talk without end, and the screen must still be drawn.
  for (int notices = 0; (client.has_notice() || notices < 200) && !stay_.host_closed &&
                        client.wait({}, std::chrono::milliseconds(0));
       ++notices) {
    follow(WH_TRY(visitor.session.next()));
  }
  trouble.clear();
  return {};
}

void HallScreen::follow(const protocol::Session::Update& update) {
  const std::string kind = update.message.value("event", "");
  stay_.visitor.ends_wait_for_analysis(update.message);
  if (update.table != nullptr) {
    follow_table(update);
  } else if (kind == "invitation") {
    invitations_[update.message.value("table", 0)] = {
        update.message, stay_.clock() + std::chrono::seconds(update.message.value("seconds", 60))};
    wants_attention = true;
  } else if (kind == "closing") {
    stay_.host_closed = true;
    last_words_ += narrate(update, false);
    tell_everywhere(narrate(update, false), tui::Ink::kBad);
    // The result of a last game stays to be read.
    const auto place = places_.find(stay_.visitor.current_table);
    stay_.visitor.quitting = update.message.contains("removed") || place == places_.end() ||
                             !place->second.journal.table.view().table.ending;
  } else if (kind == "shown") {
    tell_everywhere(fmt::format("{} shows you game {}: see the finished games in the lobby.",
                                update.message.value("from", ""), update.message.value("game", 0)),
                    tui::Ink::kAccent);
  } else if (kind == "analysis") {
    follow_analysis(update);
  } else if (kind == "reconnected") {
    tell_everywhere("Connected again.", tui::Ink::kGood);
    stay_.message = {};
    lobby_.mark_stale();
  } else {
    tell_everywhere(narrate(update, false),
                    update.message.contains("to") ? tui::Ink::kAccent : tui::Ink::kText);
  }
}

void HallScreen::follow_analysis(const protocol::Session::Update& update) {
  const int game = update.message.value("game", 0);
  if (update.message.contains("error")) {
    tell_everywhere(narrate(update, false), tui::Ink::kBad);
    return;
  }
  tell_everywhere(fmt::format("Game {} is analysed: see its review.", game), tui::Ink::kAccent);
  if (review_ && stay_.game_to_review == game) stay_.attempt(review_->fetch_analysis(false));
}

void HallScreen::record(Place& place, const protocol::Session::Update& update) {
  place.journal.record(update);
  const protocol::TableMirror& table = place.journal.table;
  // A dialog may act on the editor that a fresh start replaces.
  if (!table.started() && std::exchange(place.game, nullptr)) stay_.dialogs.close();
  if (table.started() && !place.game) {
    place.game = table.boggle() ? make_boggle_screen(stay_, place.journal, place.chat)
                                : make_board_screen(stay_, place.journal, place.chat);
  }
  if (place.game) place.game->follow(update.notice);
}

void HallScreen::follow_table(const protocol::Session::Update& update) {
  const protocol::TableMirror& table = *update.table;
  const int id = table.info().id;
  const std::string kind = update.message.value("event", "");
  int& current = stay_.visitor.current_table;
  Place& place = places_[id];
  record(place, update);
  lobby_.mark_stale();

  const bool is_free = !places_.contains(current) || places_.at(current).journal.closed;
  const bool next_of_match = kind == "table" && table.info().number && places_.contains(current) &&
                             !places_.at(current).journal.table.lists_me();
  if (is_free &&
      (next_of_match || (kind == "started" && table.lists_me() && !table.rules()->table.slow)))
    current = id;
  if (kind == "started" || kind == "ended" || kind == "table-closed") mark_stage(kind, table);
  if (!std::holds_alternative<protocol::notice::Turn>(update.notice) ||
      stay_.visitor.answer_silent_check(table))
    return;
  const bool is_awaited = table.has_turn() || table.poll_for_me();
  if (std::exchange(place.had_turn, is_awaited) || !is_awaited) return;
  wants_attention = true;
  if (id != current)
    tell_everywhere(fmt::format("Table {} is waiting for you.", id), tui::Ink::kAccent);
}

void HallScreen::mark_stage(std::string_view kind, const protocol::TableMirror& table) {
  const int id = table.info().id;
  const int current = stay_.visitor.current_table;
  if ((kind == "started" || kind == "ended") && id == current) {
    stay_.dialogs.close();
    stay_.message = {};
    if (table.lists_me()) stay_.game_to_review = 0;
  }
  if (kind == "started" && table.lists_me()) last_words_.clear();
  if (kind == "started" && table.lists_me())
    add_to_log(places_[id].journal.talk, stay_.invitation, tui::Ink::kAccent);
  if (kind == "ended" && table.lists_me()) last_words_ = result_of(table.outcome()) + '\n';
  if (kind == "ended")
    add_to_log(lobby_.talk, fmt::format("Table {}: {}", id, result_of(table.outcome())),
               tui::Ink::kFaint);
  if (kind == "table-closed" && id == current && !table.view().table.ending) {
    stay_.dialogs.close();
    stay_.go_to_lobby();
  }
}

void HallScreen::tell_everywhere(std::string_view page, tui::Ink ink) {
  add_to_log(lobby_.talk, page, ink);
  for (auto& [id, place] : places_) add_to_log(place.journal.talk, page, ink);
}

Result<> HallScreen::open_review(int game) {
  auto notices = stay_.host_closed ? fail("", "the host has closed")
                                   : protocol::fetch_replay(stay_.visitor.session.client(), game);
  if (!notices && places_.contains(game)) notices = places_.at(game).journal.notices;
  WH_TRY(notices);
  if (notices->front().value("game", "") != "boggle") {
    review_ = WH_TRY(ReviewScreen::open(stay_, std::move(*notices)));
    return {};
  }
  // Its last screen is all there is to review.
  stay_.game_to_review = 0;
  places_.erase(game);
  protocol::TableMirror table(stay_.visitor.nick());
  for (const Json& notice : *notices)
    record(places_[game],
           {.message = notice, .notice = WH_TRY(table.apply(notice)), .table = &table});
  places_[game].journal.closed = true;
  stay_.visitor.current_table = game;
  return {};
}

void HallScreen::draw(tui::Canvas& canvas) {
  if (!tui::check_room(canvas)) return;
  if (stay_.game_to_review == 0) review_.reset();
  if (stay_.game_to_review != 0 && !review_ && trouble.empty() &&
      !stay_.attempt(open_review(stay_.game_to_review)))
    stay_.game_to_review = 0;
  draw_main(canvas);
  draw_invitation(canvas);
  stay_.dialogs.draw(canvas);
  if (trouble.empty()) return;
  tui::take_over(canvas);
  tui::draw_question(canvas, "Not connected", tui::lines_of(trouble, tui::Ink::kBad),
                     {{.key = tui::key::kInterrupt, .label = "Give up", .action = [this] {
                         stay_.visitor.quitting = true;
                       }}});
}

void HallScreen::draw_main(tui::Canvas& canvas) {
  const int current = stay_.visitor.current_table;
  if (!stay_.dialogs.is_open())
    std::erase_if(places_, [&](const auto& entry) {
      return entry.second.journal.closed && entry.first != current;
    });
  const auto found = places_.find(current);
  if (review_) {
    review_->draw(canvas);
  } else if (found == places_.end()) {
    lobby_.draw(canvas);
  } else {
    Place& place = found->second;
    if (place.game) place.game->draw(canvas);
    if (!place.game) draw_gathering(canvas, stay_, place.journal, place.chat);
    place.chat.take_keys(canvas);
  }
}

void HallScreen::draw_invitation(tui::Canvas& canvas) {
  std::erase_if(invitations_,
                [&](const auto& entry) { return entry.second.second < stay_.clock(); });
  if (invitations_.empty() || stay_.is_typing()) return;
  const int id = invitations_.begin()->first;
  const auto answer = [this, id](bool yes) {
    return [=, this] {
      invitations_.erase(id);
      if (yes) stay_.game_to_review = 0;
      stay_.attempt(yes ? stay_.visitor.go_by("accept", {{"table", id}})
                        : stay_.visitor.ask("decline", {{"table", id}}));
    };
  };
  tui::take_over(canvas);
  tui::draw_question(canvas, "An invitation",
                     tui::lines_of(describe_invitation(invitations_.begin()->second.first)),
                     {{.key = 'y', .label = "Accept", .action = answer(true)},
                      {.key = 'n', .label = "Decline", .action = answer(false)}});
}

std::string HallScreen::farewell() const {
  return last_words_ + (stay_.host_closed ? "" : stay_.visitor.farewell());
}

}  // namespace wordhall::cli
