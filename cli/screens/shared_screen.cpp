#include "cli/screens/shared_screen.hpp"

#include "cli/display/table_view.hpp"
#include "protocol/client/shared_keyboard.hpp"

namespace wordhall::cli {

SharedScreen::SharedScreen(std::span<ScreenContext> contexts) : contexts_(contexts) {
  for (ScreenContext& context : contexts) {
    people_.push_back(&context.person);
    screens_.emplace_back(context);
  }
}

Result<> SharedScreen::arrive(bool watch) {
  for (HallScreen& screen : screens_) WH_TRY(screen.arrive(watch));
  context().person.unsettled = true;
  return {};
}

Result<> SharedScreen::catch_up() {
  if (screens_.size() == 1) return current().catch_up();
  // What one does reaches the others by their own connections.
  const bool has_acted = context().person.unsettled;
  for (std::size_t place = 0; place < screens_.size(); ++place) {
    people_[place]->unsettled = people_[place]->unsettled || has_acted;
    WH_TRY(screens_[place].catch_up());
  }
  if (std::ranges::any_of(people_, &protocol::Participant::unsettled))
    context().person.unsettled = true;
  protocol::seat_together(context().person, people_);
  const std::optional<std::size_t> next = protocol::next_at_keyboard(context().person, people_);
  if (next) previous_ = std::exchange(current_, *next);
  const protocol::TableMirror* table = context().person.table().value_or(nullptr);
  const bool is_playing = table != nullptr && table->started() && !table->has_ended();
  const bool has_racks = is_playing && table->rules()->game == GameKind::kCrossword;
  const bool is_new =
      is_playing && std::exchange(game_shown_, table->info().id) != table->info().id;
  is_curtained_ = has_racks && (is_curtained_ || next || is_new);
  return {};
}

void SharedScreen::draw(tui::Canvas& canvas) {
  if (is_curtained_ && current().trouble.empty()) {
    draw_curtain(canvas);
  } else {
    current().draw(canvas);
  }
}

void SharedScreen::draw_curtain(tui::Canvas& canvas) {
  const protocol::Participant& person = context().person;
  const protocol::TableMirror* table = person.table().value_or(nullptr);
  const std::string scores = table == nullptr ? "" : scores_of(table->outcome());
  tui::Buttons answers = {{.key = tui::key::kEnter, .label = "Show my rack", .action = [this] {
                             is_curtained_ = false;
                           }}};
  if (table != nullptr && table->rules()->table.undo && table->has_turn() &&
      table->players().turns_taken > 0 && previous_ != current_) {
    answers.push_back({.key = 'u',
                       .label = fmt::format("Undo {}'s move", people_[previous_]->nick()),
                       .action = [this] {
                         context().attempt(protocol::undo_together(*people_[previous_], people_));
                       }});
  }
  answers.push_back(context().quit_button());
  tui::draw_question(
      canvas, "Pass the keyboard to " + person.nick(),
      tui::lines_of(fmt::format("Scores: {}.\nThe others should look away.", scores)), answers);
}

}  // namespace wordhall::cli
