#include "cli/tui/dialogs.hpp"

#include <memory>

#include "engine/base/text.hpp"

namespace wordhall::tui {
namespace {

int widest(const Lines& lines) {
  int width = 0;
  for (const Line& line : lines) width = std::max(width, text::width(line.text));
  return width;
}

class Form {
 public:
  Form(Fields fields, std::string hint)
      : note{.text = std::move(hint), .ink = Ink::kFaint}, fields_(std::move(fields)) {
    for (const Field& field : fields_) {
      editors_.emplace_back(field.value);
      label_width_ = std::max(label_width_, text::width(field.label) + 2);
    }
  }

  [[nodiscard]] const Fields& fields() const { return fields_; }

  void draw(Canvas& canvas, Rect place) {
    const int count = static_cast<int>(fields_.size());
    for (int number = 0; number < count; ++number) draw_field(canvas, place.take_top(1), number);
    place.take_top(1);
    write_lines(canvas, place, {&note, 1});
    for (const Key pressed : {key::kDown, key::kTab})
      canvas.on_key(pressed, [=, this] { focus_ = (focus_ + 1) % count; });
    for (const Key pressed : {key::kUp, key::kBackTab})
      canvas.on_key(pressed, [=, this] { focus_ = (focus_ + count - 1) % count; });
    canvas.on_keys([this](Key pressed) { return press(pressed); });
  }

  Line note;

 private:
  void draw_field(Canvas& canvas, Rect row, int number) {
    const Field& field = fields_[number];
    const bool has_focus = number == focus_;
    canvas.on_mouse(row, Mouse::kLeft, [=, this] { focus_ = number; });
    canvas.write(row.take_left(label_width_), field.label, has_focus ? Ink::kAccent : Ink::kText);
    const Ink ink = has_focus ? Ink::kSelected : Ink::kButton;
    if (field.choices.empty()) {
      canvas.fill(row, ink, canvas.has_colour() ? U' ' : U'_');
      editors_[number].draw(canvas, row, has_focus, ink);
      return;
    }
    canvas.write(row, "< " + field.value + " >", ink);
    canvas.on_mouse(row, Mouse::kLeft, [=, this] { turn(number, 1); });
    canvas.on_mouse(row.take_left(2), Mouse::kLeft, [=, this] { turn(number, -1); });
  }

  void turn(int number, int step) {
    focus_ = number;
    Field& field = fields_[number];
    const long position = std::ranges::find(field.choices, field.value) - field.choices.begin();
    field.value = field.choices[(position + step + field.choices.size()) % field.choices.size()];
  }

  bool press(Key pressed) {
    if (fields_[focus_].choices.empty()) {
      const bool edited = editors_[focus_].press(pressed);
      fields_[focus_].value = editors_[focus_].text();
      return edited;
    }
    if (pressed != key::kLeft && pressed != key::kRight && pressed != U' ') return false;
    turn(focus_, pressed == key::kLeft ? -1 : 1);
    return true;
  }

  Fields fields_;
  std::vector<TextField> editors_;
  int label_width_ = 0;
  int focus_ = 0;
};

}  // namespace

Rect draw_box(Canvas& canvas, Rect place, std::string_view title) {
  canvas.take_mouse(place);
  canvas.fill(place, Ink::kAccent, U'│');
  canvas.fill(place.inset(1, 0), Ink::kAccent, U'─');
  canvas.fill(place.inset(1, 1));
  canvas.write(place, "┌", Ink::kAccent);
  canvas.write_right(place, "┐", Ink::kAccent);
  canvas.write(place.row(place.height - 1), "└", Ink::kAccent);
  canvas.write_right(place.row(place.height - 1), "┘", Ink::kAccent);
  canvas.write(place.inset(1, 0), ' ' + std::string(title) + ' ', Ink::kStrong);
  return place.inset(2, 1);
}

void draw_question(Canvas& canvas, std::string_view title, const Lines& body,
                   const Buttons& answers, std::optional<Rect> dock) {
  const int width =
      dock ? dock->width : std::min({std::max(widest(body) + 4, 44), 76, canvas.area().width});
  const int height =
      static_cast<int>(wrapped(body, width - 4).size()) + rows_for(answers, width - 4) + 3;
  Rect inside =
      draw_box(canvas, dock ? dock->take_top(height) : canvas.area().middle(width, height), title);
  draw_buttons(canvas, inside, answers);
  write_lines(canvas, inside, body);
}

void take_over(Canvas& canvas) {
  canvas.take_keys();
  canvas.take_mouse(canvas.area());
}

void Dialogs::draw(Canvas& canvas) {
  if (!drawing_) return;
  take_over(canvas);
  canvas.on_key(key::kEscape, closing());
  // What the drawing holds must outlast its closing, which is one of this frame's actions.
  canvas.on_keys([held = drawing_](Key) { return false; });
  drawing_(canvas);
}

Action Dialogs::closing(Action action) {
  return [this, then = std::move(action)] {
    close();
    if (then) then();
  };
}

void Dialogs::tell(const std::string& title, const Lines& body) {
  open([=, this, view = std::make_shared<ScrollView>(ScrollView::Start::kTop)](Canvas& canvas) {
    const int width = std::min(std::max(widest(body) + 5, 40), canvas.area().width);
    const int height = static_cast<int>(wrapped(body, width - 5).size()) + 3;
    Rect inside = draw_box(canvas, canvas.area().middle(width, height), title);
    draw_buttons(canvas, inside, {{.key = key::kEnter, .label = "Close", .action = closing()}});
    view->draw(canvas, inside, body);
    canvas.on_key(key::kUp, [=] { view->scroll_down(-1); });
    canvas.on_key(key::kDown, [=] { view->scroll_down(1); });
    for (const Key pressed : {U'?', U'q', U' '}) canvas.on_key(pressed, closing());
  });
}

void Dialogs::confirm(const std::string& question, const Action& action) {
  open([=, this](Canvas& canvas) {
    canvas.on_key(key::kEnter, closing(action));
    draw_question(canvas, "Are you sure?", lines_of(question),
                  {{.key = 'y', .label = "Yes", .action = closing(action)},
                   {.key = 'n', .label = "No", .action = closing()}});
  });
}

void Dialogs::choose(const std::string& title, const Buttons& items) {
  Lines rows;
  for (const Button& item : items) {
    rows.push_back(
        {.text = (item.key == key::kNone ? "" : text::utf8({&item.key, 1}) + "  ") + item.label,
         .ink = item.useful ? Ink::kText : Ink::kFaint});
  }
  open([=, this, list = std::make_shared<ListView>()](Canvas& canvas) {
    const Rect box = canvas.area().middle(std::max(widest(rows), text::width(title)) + 8,
                                          static_cast<int>(rows.size()) + 4);
    Rect inside = draw_box(canvas, box, title);
    draw_buttons(canvas, inside, {{.key = key::kEscape, .label = "Back", .action = closing()}});
    inside.take_bottom(1);
    const Action act = closing([=] { items[list->selected].action(); });
    list->draw(canvas, inside, rows, true, {}, act);
    if (!items.empty()) canvas.on_key(key::kEnter, act);
    for (const Button& item : items) {
      if (item.key != key::kNone) canvas.on_key(item.key, closing(item.action));
    }
  });
}

void Dialogs::fill_in(const std::string& title, const Fields& fields,
                      const std::function<Result<>(const Fields&)>& accept,
                      const std::string& hint) {
  open([=, this, form = std::make_shared<Form>(fields, hint)](Canvas& canvas) {
    const Action submit = [=, this] {
      Drawing own = std::exchange(drawing_, nullptr);
      const Result<> accepted = accept(form->fields());
      if (accepted) return;
      form->note = {.text = accepted.error().message, .ink = Ink::kBad};
      open(std::move(own));
    };
    const int notes = static_cast<int>(wrapped({&form->note, 1}, 60).size());
    Rect inside = draw_box(
        canvas, canvas.area().middle(64, static_cast<int>(fields.size()) + notes + 4), title);
    draw_buttons(canvas, inside,
                 {{.key = key::kEnter, .label = "OK", .action = submit},
                  {.key = key::kEscape, .label = "Cancel", .action = closing()}});
    form->draw(canvas, inside);
  });
}

}  // namespace wordhall::tui
