#include "cli/screens/lobby_screen.hpp"

#include <climits>

#include "cli/display/lobby_view.hpp"
#include "cli/screens/forms.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/preset.hpp"

namespace wordhall::cli {
namespace {

constexpr std::string_view kLobbyKeys = R"(Tab	go from the tables to the people to the chat
Up, Down	select (or click)
Enter	on a table: sit, watch or go back to your game
	on a person: invite, or write to them
	on a finished game: review it (or click again)
b	play a bot
n	open a new table
i, e	invite the selected person; everyone who is waiting
t, r, f	show the tables; the ratings; finished games
m, p	in a large hall: more tables; more people
o	stop or start taking invitations
s	your saved settings
In the chat, begin with @NAME to write to one person.
)";

// A list from lobby_view, whose first line is its heading.
void draw_list(tui::Canvas& canvas, tui::Rect place, std::string_view page, tui::ListView& list,
               bool has_focus, const tui::Action& choose, const tui::Action& focus) {
  tui::Lines rows = tui::lines_of(page);
  canvas.write(place.take_top(1), ' ' + rows.front().text, tui::Ink::kFaint);
  rows.erase(rows.begin());
  for (tui::Line& row : rows) {
    if (row.text.find("YOUR TURN") != std::string::npos) row.ink = tui::Ink::kGood;
  }
  list.draw(canvas, place, rows, has_focus, choose, focus);
}

}  // namespace

void LobbyScreen::refresh() {
  if (stay_.clock() < refreshed_ + between_refreshes_ && refreshed_ != Stay::Time()) return;
  refreshed_ = stay_.clock();
  Json reply;
  const auto fetch = [&](const char* type, const Json& fields, const char* key) {
    reply = stay_.visitor.ask(type, fields).value_or(Json::object());
    const Json list = reply.value(key, Json());
    return list.is_array() ? list : Json::array();
  };
  people_ = fetch("users", {{"from", people_mark_.here}}, "users");
  people_mark_.next = reply.value("next", Json());
  people_online_ = json::integer(reply, "total", 0, INT_MAX).value_or(0);
  between_refreshes_ =
      std::chrono::seconds(json::integer(reply, "refresh_seconds", 1, 3600).value_or(2));
  tables_ = fetch("tables", {{"after", tables_mark_.here}}, "tables");
  tables_mark_.next = reply.value("next", Json());
  std::ranges::stable_sort(
      tables_.get_ref<Json::array_t&>(), std::greater(), [](const Json& table) {
        return std::pair(table.value("your_turn", false), table.contains("your_turn"));
      });
  if (page_ == Page::kTables) items_ = tables_;
  if (page_ == Page::kLeaders)
    items_ =
        fetch("leaderboard", {{"game", kGameKinds.names[rated_game_]}, {"count", 100}}, "players");
  if (page_ == Page::kGames) items_ = fetch("history", {{"count", 100}}, "games");
}

void LobbyScreen::draw(tui::Canvas& canvas) {
  tui::Rect area = canvas.area();
  tui::draw_title(
      canvas, area,
      fmt::format("Wordhall lobby. Words: {}", stay_.visitor.session.client().dictionary().name),
      stay_.visitor.nick());
  tui::draw_buttons(canvas, area, buttons());
  const tui::Line told = status();
  canvas.write(area.take_bottom(1), told.text, told.ink);

  const bool wide = area.width >= 130;
  chat_.draw(canvas, wide ? area.take_right(area.width / 3) : area.take_bottom(area.height / 3),
             stay_, talk, 0);
  if (wide) area.take_right(2);
  draw_page(canvas, area.take_top((area.height + 1) / 2));
  draw_people(canvas, area);
  chat_.take_keys(canvas);
}

void LobbyScreen::draw_more_button(tui::Canvas& canvas, tui::Rect place, tui::Key key,
                                   Bookmark& mark, tui::ListView& list) {
  if (mark.here.is_null() && mark.next.is_null()) return;
  const auto turn = [this, &mark, &list] {
    mark.here = mark.next;
    list.selected = 0;
    mark_stale();
  };
  tui::draw_button(canvas, place,
                   {.key = key, .label = mark.next.is_null() ? "First" : "More", .action = turn});
}

void LobbyScreen::draw_people(tui::Canvas& canvas, tui::Rect place) {
  const bool has_focus = focus_ == Focus::kPeople && !chat_.has_focus;
  const tui::Rect corner = place.row(0).take_right(10);
  tui::draw_heading(canvas, place, fmt::format("People ({})", people_online_), has_focus);
  draw_more_button(canvas, corner, 'p', people_mark_, people_list_);
  draw_list(
      canvas, place, list_users(people_), people_list_, has_focus, [this] { offer_person(); },
      [this] { focus_on(Focus::kPeople); });
}

void LobbyScreen::draw_page(tui::Canvas& canvas, tui::Rect place) {
  const bool has_focus = focus_ == Focus::kPage && !chat_.has_focus;
  std::string heading = "Tables";
  std::string page = "There are no tables yet.";
  if (page_ == Page::kTables && !items_.empty()) page = list_tables(items_);
  if (page_ == Page::kLeaders)
    std::tie(heading, page) = std::pair(
        fmt::format("Leaderboard: {}", kGameKinds.names[rated_game_]), list_leaders(items_));
  if (page_ == Page::kGames)
    std::tie(heading, page) = std::pair("Finished games", list_games(items_));
  tui::Rect top = place.row(0);
  tui::Rect tabs = top.take_right(38);
  tui::draw_heading(canvas, place, heading, has_focus);
  if (page_ == Page::kTables)
    draw_more_button(canvas, top.take_right(10), 'm', tables_mark_, page_list_);
  tabs = tui::draw_button(
      canvas, tabs, {.key = 't', .label = "Tables", .action = [this] { turn_to(Page::kTables); }});
  tabs = tui::draw_button(canvas, tabs, {.key = 'r', .label = "Ratings", .action = [this] {
                                           turn_to(Page::kLeaders);
                                         }});
  tui::draw_button(canvas, tabs,
                   {.key = 'f', .label = "Finished", .action = [this] { turn_to(Page::kGames); }});
  draw_list(
      canvas, place, page, page_list_, has_focus, [this] { open_item(); },
      [this] { focus_on(Focus::kPage); });
}

tui::Buttons LobbyScreen::buttons() {
  const auto set_open = [this] {
    if (stay_.attempt(stay_.visitor.ask("open", {{"open", !open_for_games_}})))
      open_for_games_ = !open_for_games_;
    mark_stale();
  };
  const auto invite = [this] {
    if (std::exchange(focus_, Focus::kPeople) == Focus::kPeople) {
      offer_person();
    } else {
      stay_.message = {.text = "Select a person with the arrows, and press Enter.",
                       .ink = tui::Ink::kAccent};
    }
  };
  return {
      {.key = 'b',
       .label = "Play a bot",
       .action = [this] { open_table_form(stay_, nullptr, true); }},
      {.key = 'n',
       .label = "New table",
       .action = [this] { open_table_form(stay_, nullptr, false); }},
      {.key = 'i', .label = "Invite", .action = invite},
      {.key = 'e',
       .label = "Invite everyone",
       .action = [this] { stay_.attempt(stay_.visitor.go_by("invite", {{"everyone", true}})); }},
      {.key = 'o', .label = open_for_games_ ? "Be busy" : "Be open", .action = set_open},
      {.key = 's', .label = "Settings", .action = [this] { open_preferences_form(stay_); }},
      {.key = 'c', .label = "Chat", .action = [this] { chat_.has_focus = true; }},
      {.key = tui::key::kTab, .label = "Next pane", .action = [this] { next_focus(); }},
      keys_button(stay_.dialogs, kLobbyKeys),
      stay_.quit_button()};
}

tui::Line LobbyScreen::status() const {
  if (!stay_.message.text.empty()) return stay_.message;
  const auto waiting = std::ranges::count_if(
      tables_, [](const Json& table) { return table.value("your_turn", false); });
  if (waiting > 0)
    return {.text = fmt::format("It is your turn in {}. Select one and press Enter.",
                                text::counted(waiting, "game")),
            .ink = tui::Ink::kGood};
  return {.text = "Play a bot, invite somebody, or pick a table to sit at or watch.",
          .ink = tui::Ink::kAccent};
}

void LobbyScreen::turn_to(Page page) {
  if (page == Page::kLeaders && page_ == page)
    rated_game_ = (rated_game_ + 1) % kGameKinds.names.size();
  page_ = page;
  page_list_.selected = 0;
  focus_on(Focus::kPage);
  mark_stale();
  refresh();
  if (page == Page::kLeaders)
    stay_.message = {.text = "Press r again for another kind of game.", .ink = tui::Ink::kFaint};
}

void LobbyScreen::focus_on(Focus focus) {
  focus_ = focus;
  chat_.has_focus = false;
  stay_.message = {};
}

void LobbyScreen::next_focus() {
  if (focus_ == Focus::kPeople && !chat_.has_focus) {
    chat_.has_focus = true;
  } else {
    focus_on(chat_.has_focus ? Focus::kPage : Focus::kPeople);
  }
}

void LobbyScreen::offer_person() {
  if (people_.empty()) return;
  const std::string nick = people_.at(people_list_.selected).value("name", "");
  if (nick == stay_.visitor.nick()) {
    stay_.message = {.text = "That is you. Select somebody else."};
    return;
  }
  const auto invite = [this, nick] {
    stay_.attempt(stay_.visitor.go_by("invite", {{"players", Json::array({nick})}}));
  };
  stay_.dialogs.choose(nick,
                       {{.key = 'i', .label = "Invite to a game", .action = invite},
                        {.key = 'm', .label = "Write a private message", .action = [this, nick] {
                           chat_.begin('@' + nick + ' ');
                         }}});
}

void LobbyScreen::open_item() {
  const Json item = items_.at(page_list_.selected);
  if (page_ == Page::kTables) open_table(item);
  if (page_ == Page::kGames) stay_.game_to_review = item.value("table", 0);
}

void LobbyScreen::open_table(const Json& table) {
  const int id = table.value("table", 0);
  const auto go = [this, id](const char* request) {
    return [=, this] { stay_.attempt(stay_.visitor.go_by(request, {{"table", id}})); };
  };
  if (stay_.visitor.session.table(id) != nullptr) {
    stay_.visitor.current_table = id;
  } else if (table.contains("your_turn")) {
    go("sit")();
  } else if (table.value("phase", "") == "waiting" &&
             std::ssize(table.at("seated")) < table.value("seats", 0)) {
    stay_.dialogs.choose(fmt::format("Table {}", id),
                         {{.key = 's', .label = "Take a seat", .action = go("sit")},
                          {.key = 'w', .label = "Watch", .action = go("watch")}});
  } else {
    go("watch")();
  }
}

}  // namespace wordhall::cli
