#include "cli/screens/hall_screen.hpp"

#include "cli/display/lobby_view.hpp"
#include "cli/display/narrator.hpp"
#include "cli/display/table_view.hpp"
#include "cli/screens/waiting_screen.hpp"
#include "protocol/client/replay.hpp"

namespace wordhall::cli {

namespace notice = protocol::notice;

Result<> HallScreen::arrive(bool watch) {
  protocol::Participant& person = context_.person;
  const protocol::reply::Welcome& welcome = person.session.client().welcome();
  const int games = person.session.rejoin_games();
  if (person.linked_table) {
    WH_TRY(person.follow_link());
  } else if (games > 0) {
    if (welcome.tables.size() == 1) person.current_table = welcome.tables.front().table;
  } else if (welcome.tables.empty() && welcome.match) {
    // With every seat taken, one can at least look on.
    if (watch || !person.go_by(request::Sit())) WH_TRY(person.go_by(request::Watch()));
  }
  return catch_up();
}

Result<> HallScreen::catch_up() {
  constexpr std::chrono::seconds kHeartbeat{5};
  protocol::Participant& person = context_.person;
  protocol::Client& client = person.session.client();
  if (context_.host_closed) return {};
  if (person.current_table == 0 && !review_) lobby_.refresh();
  // The host answers in order, so after a ping all that it owed has arrived. A ping now and then
  // also finds a connection that has died in silence.
  if (std::exchange(person.unsettled, false) || context_.clock() > last_heard_ + kHeartbeat) {
    last_heard_ = context_.clock();
    std::ignore = client.ask(request::Ping());
  }
  // A table of bots can talk without end, and the screen must still be drawn.
  for (int notices = 0; (client.has_notice() || notices < 200) && !context_.host_closed &&
                        client.wait({}, std::chrono::milliseconds(0));
       ++notices) {
    follow(WH_TRY(person.session.next()));
  }
  trouble.clear();
  return {};
}

void HallScreen::follow(const protocol::Update& update) {
  context_.person.ends_wait_for_analysis(update);
  if (update.table != nullptr) {
    follow_table(update);
  } else if (const auto* invitation = update.as<notice::Invitation>()) {
    invitations_[invitation->listing.table] = {
        *invitation, context_.clock() + std::chrono::seconds(invitation->seconds)};
    wants_attention = true;
  } else if (const auto* closing = update.as<notice::Closing>()) {
    context_.host_closed = true;
    last_words_ += narrate(update, false);
    tell_everywhere(narrate(update, false), tui::Ink::kBad);
    // The result of a last game stays to be read.
    const auto place = places_.find(context_.person.current_table);
    context_.person.quitting = closing->removed == true || place == places_.end() ||
                               !place->second.journal.table.has_ended();
  } else if (const auto* shown = update.as<notice::Shown>()) {
    tell_everywhere(fmt::format("{} shows you game {}: see the finished games in the lobby.",
                                shown->from, shown->game),
                    tui::Ink::kAccent);
  } else if (const auto* analysed = update.as<notice::Analysed>()) {
    follow_analysis(*analysed);
  } else if (update.reconnected) {
    tell_everywhere("Connected again.", tui::Ink::kGood);
    context_.message = {};
    lobby_.mark_stale();
  } else {
    const auto* chat = update.as<notice::Chat>();
    tell_everywhere(narrate(update, false),
                    chat != nullptr && chat->to ? tui::Ink::kAccent : tui::Ink::kText);
  }
}

void HallScreen::follow_analysis(const notice::Analysed& analysed) {
  if (analysed.error) {
    tell_everywhere(narrate({.notice = analysed}, false), tui::Ink::kBad);
    return;
  }
  tell_everywhere(fmt::format("Game {} is analysed: see its review.", analysed.game),
                  tui::Ink::kAccent);
  if (review_ && context_.game_to_review == analysed.game)
    context_.attempt(review_->fetch_analysis(false));
}

void HallScreen::record(Place& place, const protocol::Update& update) {
  place.journal.record(update);
  const protocol::TableMirror& table = place.journal.table;
  // A dialog may act on the editor that a fresh start replaces.
  if (!table.started() && std::exchange(place.game, nullptr)) context_.dialogs.close();
  if (table.started() && !place.game)
    place.game = make_game_screen(context_, place.journal, place.chat);
  if (place.game) place.game->follow(update.notice);
}

void HallScreen::follow_table(const protocol::Update& update) {
  const protocol::TableMirror& table = *update.table;
  const int id = table.info().id;
  int& current = context_.person.current_table;
  Place& place = places_[id];
  record(place, update);
  lobby_.mark_stale();

  const bool is_free = !places_.contains(current) || places_.at(current).journal.closed;
  const bool next_of_match = update.is<notice::Table>() && table.info().number &&
                             places_.contains(current) &&
                             !places_.at(current).journal.table.lists_me();
  if (is_free && (next_of_match ||
                  (update.is<notice::Started>() && table.lists_me() && !table.rules()->table.slow)))
    current = id;
  if (update.is<notice::Started, notice::Ended, notice::TableClosed>()) mark_stage(update);
  if (!update.has_caught_up() || context_.person.answer_silent_check(table)) return;
  const bool is_awaited = table.has_turn() || table.poll_for_me();
  if (std::exchange(place.had_turn, is_awaited) || !is_awaited) return;
  wants_attention = true;
  if (id != current)
    tell_everywhere(fmt::format("Table {} is waiting for you.", id), tui::Ink::kAccent);
}

void HallScreen::mark_stage(const protocol::Update& update) {
  const protocol::TableMirror& table = *update.table;
  const int id = table.info().id;
  const int current = context_.person.current_table;
  if (update.is<notice::Started, notice::Ended>() && id == current) {
    context_.dialogs.close();
    context_.message = {};
    if (table.lists_me()) context_.game_to_review = 0;
  }
  if (update.is<notice::Started>() && table.lists_me()) last_words_.clear();
  if (update.is<notice::Started>() && table.lists_me())
    add_to_log(places_[id].journal.talk,
               context_.link + (context_.link.empty() ? "" : "\n") + context_.invitation,
               tui::Ink::kAccent);
  if (update.is<notice::Ended>() && table.lists_me())
    last_words_ = result_of(table.outcome()) + '\n';
  if (update.is<notice::Ended>())
    add_to_log(lobby_.talk, fmt::format("Table {}: {}", id, result_of(table.outcome())),
               tui::Ink::kFaint);
  if (update.is<notice::TableClosed>() && id == current && !table.has_ended()) {
    context_.dialogs.close();
    context_.go_to_lobby();
  }
}

void HallScreen::tell_everywhere(std::string_view page, tui::Ink ink) {
  add_to_log(lobby_.talk, page, ink);
  for (auto& [id, place] : places_) add_to_log(place.journal.talk, page, ink);
}

Result<> HallScreen::open_review(int game) {
  auto notices = context_.host_closed
                     ? fail("", "the host has closed")
                     : protocol::fetch_replay(context_.person.session.client(), game);
  if (!notices && places_.contains(game)) notices = places_.at(game).journal.notices;
  WH_TRY(notices);
  const auto* setup = std::get_if<notice::Table>(&notices->front());
  if (setup == nullptr) return fail("bad-host", "the host sent no game");
  if (protocol::takes_turns(setup->info.rules->game)) {
    review_ = WH_TRY(ReviewScreen::open(context_, std::move(*notices)));
    return {};
  }
  // Its last screen is all there is to review.
  context_.game_to_review = 0;
  places_.erase(game);
  protocol::TableMirror table(context_.person.nick());
  for (const protocol::Notice& heard : *notices) {
    WH_TRY(table.apply(heard));
    record(places_[game], {.notice = heard, .table = &table});
  }
  places_[game].journal.closed = true;
  context_.person.current_table = game;
  return {};
}

void HallScreen::draw(tui::Canvas& canvas) {
  if (!tui::check_room(canvas)) return;
  if (context_.game_to_review == 0) review_.reset();
  if (context_.game_to_review != 0 && !review_ && trouble.empty() &&
      !context_.attempt(open_review(context_.game_to_review)))
    context_.game_to_review = 0;
  draw_main(canvas);
  draw_invitation(canvas);
  context_.dialogs.draw(canvas);
  if (trouble.empty()) return;
  tui::take_over(canvas);
  tui::draw_question(canvas, "Not connected", tui::lines_of(trouble, tui::Ink::kBad),
                     {{.key = tui::key::kInterrupt, .label = "Give up", .action = [this] {
                         context_.person.quitting = true;
                       }}});
}

void HallScreen::draw_main(tui::Canvas& canvas) {
  const int current = context_.person.current_table;
  if (!context_.dialogs.is_open())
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
    if (!place.game) draw_waiting_table(canvas, context_, place.journal, place.chat);
    place.chat.take_keys(canvas);
  }
}

void HallScreen::draw_invitation(tui::Canvas& canvas) {
  std::erase_if(invitations_,
                [&](const auto& entry) { return entry.second.second < context_.clock(); });
  if (invitations_.empty() || context_.is_typing()) return;
  const int id = invitations_.begin()->first;
  const auto answer = [this, id](bool yes) {
    return [=, this] {
      invitations_.erase(id);
      if (yes) context_.game_to_review = 0;
      context_.attempt(yes ? context_.person.go_by(request::Accept{.table = id})
                           : context_.person.ask(request::Decline{.table = id}));
    };
  };
  tui::take_over(canvas);
  tui::draw_question(canvas, "An invitation",
                     tui::lines_of(describe_invitation(invitations_.begin()->second.first)),
                     {{.key = 'y', .label = "Accept", .action = answer(true)},
                      {.key = 'n', .label = "Decline", .action = answer(false)}});
}

std::string HallScreen::farewell() const {
  return last_words_ + (context_.host_closed ? "" : seats_kept(context_.person));
}

}  // namespace wordhall::cli
