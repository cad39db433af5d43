#pragma once

#include "cli/screens/chat_pane.hpp"

namespace wordhall::cli {

class LobbyScreen {
 public:
  explicit LobbyScreen(Stay& stay) : stay_(stay) {}

  // Asks the host for the lists, if they are stale.
  void refresh();
  void mark_stale() { refreshed_ = {}; }
  void draw(tui::Canvas& canvas);

  tui::Lines talk;

 private:
  enum class Page : std::uint8_t { kTables, kLeaders, kGames };
  enum class Focus : std::uint8_t { kPage, kPeople };

  // Where the host's page of a long list starts, and the next. Null is the beginning.
  struct Bookmark {
    Json here;
    Json next;
  };

  void draw_more_button(tui::Canvas& canvas, tui::Rect place, tui::Key key, Bookmark& mark,
                        tui::ListView& list);
  void draw_people(tui::Canvas& canvas, tui::Rect place);
  void draw_page(tui::Canvas& canvas, tui::Rect place);
  tui::Buttons buttons();
  void turn_to(Page page);
  void focus_on(Focus focus);
  void next_focus();
  void offer_person();
  void open_item();
  void open_table(const Json& table);
  [[nodiscard]] tui::Line status() const;

  Stay& stay_;
  Stay::Time refreshed_;
  std::chrono::seconds between_refreshes_{2};
  Bookmark people_mark_;
  Bookmark tables_mark_;
  int people_online_ = 0;
  Json people_ = Json::array();
  Json tables_ = Json::array();
  Json items_ = Json::array();  // Those of the page.
  Page page_ = Page::kTables;
  std::size_t rated_game_ = 0;
  Focus focus_ = Focus::kPage;
  bool open_for_games_ = true;
  tui::ListView people_list_;
  tui::ListView page_list_;
  ChatPane chat_;
};

}  // namespace wordhall::cli
