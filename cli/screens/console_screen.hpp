#pragma once

#include "cli/tui/dialogs.hpp"
#include "protocol/messages/orders.hpp"

namespace wordhall::cli {

// The operator's view of a running host.
class ConsoleScreen {
 public:
  using Operate = std::function<Result<protocol::Reply>(const protocol::Order&)>;

  ConsoleScreen(std::string title, Operate operate)
      : title_(std::move(title)), operate_(std::move(operate)) {}

  void refresh();
  void log(std::string_view page, tui::Ink ink = tui::Ink::kText);
  void draw(tui::Canvas& canvas);

  [[nodiscard]] bool has_quit() const { return quit_; }

 private:
  void obey(std::string_view line);

  std::string title_;
  Operate operate_;
  std::vector<protocol::UserListing> online_;
  std::vector<protocol::TableListing> open_tables_;
  tui::Lines log_;
  tui::TextField entry_;
  tui::ScrollView users_{tui::ScrollView::Start::kTop};
  tui::ScrollView tables_{tui::ScrollView::Start::kTop};
  tui::ScrollView history_;
  tui::Dialogs dialogs_;
  bool quit_ = false;
};

}  // namespace wordhall::cli
