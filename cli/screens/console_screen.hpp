#pragma once

#include "cli/tui/dialogs.hpp"
#include "engine/base/json.hpp"

namespace wordhall::cli {

// The operator's view of a running host.
class ConsoleScreen {
 public:
  // Carries out one of the orders of protocol/host/orders.hpp.
  using Operate = std::function<Result<Json>(const Json& order)>;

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
  Json survey_ = {{"users", Json::array()}, {"tables", Json::array()}};
  tui::Lines log_;
  tui::TextField entry_;
  tui::ScrollView users_{tui::ScrollView::Start::kTop};
  tui::ScrollView tables_{tui::ScrollView::Start::kTop};
  tui::ScrollView history_;
  tui::Dialogs dialogs_;
  bool quit_ = false;
};

}  // namespace wordhall::cli
