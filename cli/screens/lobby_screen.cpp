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
  if (context_.clock() < refreshed_ + between_refreshes_ && refreshed_ != ScreenContext::Time())
    return;
  refreshed_ = context_.clock();
  protocol::Participant& person = context_.person;
  if (auto page = person.ask(request::Users{.from = people_mark_.here})) {
    people_ = std::move(page->users);
    people_mark_.next = page->next;
    people_online_ = page->total;
    between_refreshes_ = std::chrono::seconds(page->refresh_seconds);
  }
  if (auto page = person.ask(request::Tables{.after = tables_mark_.here})) {
    tables_ = std::move(page->tables);
    tables_mark_.next = page->next;
    std::ranges::stable_sort(tables_, std::greater(), &protocol::TableListing::your_turn);
  }
  if (page_ == Page::kLeaders) {
    const request::Leaderboard best{.game = static_cast<GameKind>(rated_game_), .count = 100};
    leaders_ = person.ask(best).value_or(protocol::reply::Leaderboard()).players;
  }
  if (page_ == Page::kGames)
    games_ = person.ask(request::History{.count = 100}).value_or(protocol::reply::History()).games;
}

void LobbyScreen::draw(tui::Canvas& canvas) {
  tui::Rect area = canvas.area();
  tui::draw_title(
      canvas, area,
      fmt::format("Wordhall lobby. Words: {}", context_.person.session.client().dictionary().name),
      context_.person.nick());
  tui::draw_buttons(canvas, area, buttons());
  const tui::Line told = status();
  canvas.write(area.take_bottom(1), told.text, told.ink);

  const bool wide = area.width >= 130;
  chat_.draw(canvas, wide ? area.take_right(area.width / 3) : area.take_bottom(area.height / 3),
             context_, talk, 0);
  if (wide) area.take_right(2);
  draw_page(canvas, area.take_top((area.height + 1) / 2));
  draw_people(canvas, area);
  chat_.take_keys(canvas);
}

template <class Place>
void LobbyScreen::draw_more_button(tui::Canvas& canvas, tui::Rect place, tui::Key key,
                                   Bookmark<Place>& mark, tui::ListView& list) {
  if (mark.here == Place() && !mark.next) return;
  const auto turn = [this, &mark, &list] {
    mark.here = mark.next.value_or(Place());
    list.selected = 0;
    mark_stale();
  };
  tui::draw_button(canvas, place,
                   {.key = key, .label = mark.next ? "More" : "First", .action = turn});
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
  if (page_ == Page::kTables && !tables_.empty()) page = list_tables(tables_);
  if (page_ == Page::kLeaders)
    std::tie(heading, page) = std::pair(
        fmt::format("Leaderboard: {}", kGameKinds.names[rated_game_]), list_leaders(leaders_));
  if (page_ == Page::kGames)
    std::tie(heading, page) = std::pair("Finished games", list_games(games_));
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
    if (context_.attempt(context_.person.ask(request::SetOpen{.open = !open_for_games_})))
      open_for_games_ = !open_for_games_;
    mark_stale();
  };
  const auto invite = [this] {
    if (std::exchange(focus_, Focus::kPeople) == Focus::kPeople) {
      offer_person();
    } else {
      context_.message = {.text = "Select a person with the arrows, and press Enter.",
                          .ink = tui::Ink::kAccent};
    }
  };
  return {
      {.key = 'b',
       .label = "Play a bot",
       .action = [this] { open_table_form(context_, nullptr, true); }},
      {.key = 'n',
       .label = "New table",
       .action = [this] { open_table_form(context_, nullptr, false); }},
      {.key = 'i', .label = "Invite", .action = invite},
      {.key = 'e',
       .label = "Invite everyone",
       .action =
           [this] { context_.attempt(context_.person.go_by(request::Invite{.everyone = true})); }},
      {.key = 'o', .label = open_for_games_ ? "Be busy" : "Be open", .action = set_open},
      {.key = 's', .label = "Settings", .action = [this] { open_preferences_form(context_); }},
      {.key = 'c', .label = "Chat", .action = [this] { chat_.has_focus = true; }},
      {.key = tui::key::kTab, .label = "Next pane", .action = [this] { next_focus(); }},
      keys_button(context_.dialogs, kLobbyKeys),
      context_.quit_button()};
}

tui::Line LobbyScreen::status() const {
  if (!context_.message.text.empty()) return context_.message;
  const auto waiting = std::ranges::count_if(
      tables_, [](const protocol::TableListing& table) { return table.your_turn == true; });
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
    context_.message = {.text = "Press r again for another kind of game.", .ink = tui::Ink::kFaint};
}

void LobbyScreen::focus_on(Focus focus) {
  focus_ = focus;
  chat_.has_focus = false;
  context_.message = {};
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
  const std::string nick = people_.at(people_list_.selected).name;
  if (nick == context_.person.nick()) {
    context_.message = {.text = "That is you. Select somebody else."};
    return;
  }
  const auto invite = [this, nick] {
    context_.attempt(context_.person.go_by(request::Invite{.players = std::vector{nick}}));
  };
  context_.dialogs.choose(nick,
                          {{.key = 'i', .label = "Invite to a game", .action = invite},
                           {.key = 'm', .label = "Write a private message", .action = [this, nick] {
                              chat_.begin('@' + nick + ' ');
                            }}});
}

void LobbyScreen::open_item() {
  if (page_ == Page::kTables) open_table(tables_.at(page_list_.selected));
  if (page_ == Page::kGames) context_.game_to_review = games_.at(page_list_.selected).table.table;
}

void LobbyScreen::open_table(const protocol::TableListing& table) {
  const int id = table.table;
  const auto sit = [this, id] {
    context_.attempt(context_.person.go_by(request::Sit{.table = id}));
  };
  const auto watch = [this, id] {
    context_.attempt(context_.person.go_by(request::Watch{.table = id}));
  };
  if (context_.person.session.table(id) != nullptr) {
    context_.person.current_table = id;
  } else if (table.your_turn) {
    sit();
  } else if (table.phase == protocol::Phase::kWaiting && std::ssize(table.seated) < table.seats) {
    context_.dialogs.choose(fmt::format("Table {}", id),
                            {{.key = 's', .label = "Take a seat", .action = sit},
                             {.key = 'w', .label = "Watch", .action = watch}});
  } else {
    watch();
  }
}

}  // namespace wordhall::cli
