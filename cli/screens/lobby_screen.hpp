#pragma once

#include "cli/screens/chat_pane.hpp"

namespace wordhall::cli {

class LobbyScreen {
 public:
  explicit LobbyScreen(ScreenContext& context) : context_(context) {}

  // Asks the host for the lists, if they are stale.
  void refresh();
  void mark_stale() { refreshed_ = {}; }
  void draw(tui::Canvas& canvas);

  tui::Lines talk;

 private:
  enum class Page : std::uint8_t { kTables, kLeaders, kGames };
  enum class Focus : std::uint8_t { kPage, kPeople };

  // Where the host's page of a long list starts, and the next. An empty `here` is the beginning.
  template <class Place>
  struct Bookmark {
    Place here{};
    std::optional<Place> next;
  };

  template <class Place>
  void draw_more_button(tui::Canvas& canvas, tui::Rect place, tui::Key key, Bookmark<Place>& mark,
                        tui::ListView& list);
  void draw_people(tui::Canvas& canvas, tui::Rect place);
  void draw_page(tui::Canvas& canvas, tui::Rect place);
  tui::Buttons buttons();
  void turn_to(Page page);
  void focus_on(Focus focus);
  void next_focus();
  void offer_person();
  void open_item();
  void open_table(const protocol::TableListing& table);
  [[nodiscard]] tui::Line status() const;

  ScreenContext& context_;
  ScreenContext::Time refreshed_;
  std::chrono::seconds between_refreshes_{2};
  Bookmark<std::string> people_mark_;
  Bookmark<int> tables_mark_;
  int people_online_ = 0;
  std::vector<protocol::UserListing> people_;
  std::vector<protocol::TableListing> tables_;
  std::vector<protocol::LeaderListing> leaders_;
  std::vector<protocol::GameSummary> games_;
  Page page_ = Page::kTables;
  std::size_t rated_game_ = 0;
  Focus focus_ = Focus::kPage;
  bool open_for_games_ = true;
  tui::ListView people_list_;
  tui::ListView page_list_;
  ChatPane chat_;
};

}  // namespace wordhall::cli
