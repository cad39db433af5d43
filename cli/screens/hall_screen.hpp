#pragma once

#include "cli/screens/game_screen.hpp"
#include "cli/screens/lobby_screen.hpp"
#include "cli/screens/review_screen.hpp"

namespace wordhall::cli {

// The whole client as a picture: it follows the host's notices, and shows the lobby, a table or a
// review. It needs no terminal.
class HallScreen {
 public:
  explicit HallScreen(ScreenContext& context) : context_(context), lobby_(context) {}

  // Goes back to the person's games, or else to the host's match if it has one.
  Result<> arrive(bool watch);
  // Takes in all that the host has sent or owes. Fails once the connection cannot be mended.
  Result<> catch_up();
  void draw(tui::Canvas& canvas);

  // Shown over everything while the host cannot be reached.
  std::string trouble;
  // Set when it becomes the person's turn, or they are asked something.
  bool wants_attention = false;

  // Whole lines, for when the screen has gone.
  [[nodiscard]] std::string farewell() const;

 private:
  struct Place {
    Journal journal;
    ChatPane chat;
    std::unique_ptr<GameScreen> game;
    bool had_turn = false;
  };

  void follow(const protocol::Update& update);
  void follow_table(const protocol::Update& update);
  void follow_analysis(const protocol::notice::Analysed& analysed);
  void record(Place& place, const protocol::Update& update);
  void mark_stage(const protocol::Update& update);
  void tell_everywhere(std::string_view page, tui::Ink ink);
  Result<> open_review(int game);
  void draw_main(tui::Canvas& canvas);
  void draw_invitation(tui::Canvas& canvas);

  ScreenContext& context_;
  LobbyScreen lobby_;
  std::map<int, Place> places_;
  std::optional<ReviewScreen> review_;
  std::map<int, std::pair<protocol::notice::Invitation, ScreenContext::Time>>
      invitations_;  // By table, with when each lapses.
  std::string last_words_;
  ScreenContext::Time last_heard_;
};

}  // namespace wordhall::cli
