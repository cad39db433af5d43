#pragma once

#include "cli/tui/widgets.hpp"
#include "engine/base/result.hpp"

namespace wordhall::tui {

// Clears and frames `place`, and returns its inside.
Rect draw_box(Canvas& canvas, Rect place, std::string_view title);

// A box as high as its content needs: in the middle of the screen, or at the top of `dock`.
void draw_question(Canvas& canvas, std::string_view title, const Lines& body,
                   const Buttons& answers, std::optional<Rect> dock = {});

// Leaves the keys and the mouse to what is drawn next.
void take_over(Canvas& canvas);

struct Field {
  std::string label;
  std::string value;
  std::vector<std::string> choices;  // With none, any text can be typed.
};
using Fields = std::vector<Field>;

// The one box, if any, that the person has opened over a screen. Escape closes it.
class Dialogs {
 public:
  using Drawing = std::function<void(Canvas&)>;

  void open(Drawing drawing) { drawing_ = std::move(drawing); }
  void close() { drawing_ = nullptr; }
  [[nodiscard]] bool is_open() const { return drawing_ != nullptr; }
  void draw(Canvas& canvas);

  void tell(const std::string& title, const Lines& body);
  void confirm(const std::string& question, const Action& action);
  void choose(const std::string& title, const Buttons& items);
  // It stays open, showing the failure, until `accept` succeeds.
  void fill_in(const std::string& title, const Fields& fields,
               const std::function<Result<>(const Fields&)>& accept, const std::string& hint = "");

  // The action, once the box has closed.
  Action closing(Action action = {});

 private:
  Drawing drawing_;
};

}  // namespace wordhall::tui
