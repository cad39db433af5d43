#include "cli/screens/solo_boggle_screen.hpp"

#include "cli/display/boggle_words.hpp"
#include "cli/screens/forms.hpp"
#include "engine/base/text.hpp"

namespace wordhall::cli {
namespace {

// It has one line, which has no room for both the wrapping and the scoring.
std::string first_note(boggle::Options options) {
  if (options.wrap) options.scoring = boggle::Scoring::kStandard;
  return "Type or click. " + describe(options);
}

}  // namespace

void SoloBoggleScreen::draw(tui::Canvas& canvas) {
  if (!tui::check_room(canvas)) return;
  const bool over = hunt_.is_over(clock_());
  const bool finds_all = hunt_.preferences().seconds == 0;
  tui::Rect area = canvas.area();
  const std::size_t found = hunt_.found().size();
  tui::draw_title(canvas, area,
                  fmt::format("Words: {}{}   Points: {}   Seconds: {}", found,
                              finds_all ? fmt::format(" of {}", found + hunt_.missed().size()) : "",
                              hunt_.points(), hunt_.seconds(clock_())),
                  seed_ ? fmt::format("Boggle, seed {}", *seed_) : "Boggle");
  const tui::Buttons all = buttons();
  tui::Rect bar = area.take_top(tui::rows_for(all, area.width));
  if (over) {
    draw_result(canvas, area);
  } else {
    draw_search(canvas, area);
  }
  tui::draw_buttons(canvas, bar, all);
  dialogs_.draw(canvas);
}

tui::Buttons SoloBoggleScreen::buttons() {
  const bool over = hunt_.is_over(clock_());
  const auto again = [this, over] {
    if (over || hunt_.found().empty()) {
      start_again();
    } else {
      dialogs_.confirm("Give this grid up for a new one?", [this] { start_again(); });
    }
  };
  const auto options = [this] {
    open_boggle_form(dialogs_, next_,
                     [this](std::string told) { pad_.note = {.text = std::move(told)}; });
  };
  return {{.key = '+', .label = "New", .action = again},
          {.key = '=',
           .label = "Finish",
           .action = [this] { hunt_.finish(clock_()); },
           .useful = !over},
          {.key = '/', .label = "Options", .action = options},
          keys_button(dialogs_, std::string(kBoggleKeys) + "+  =  /\tnew grid; finish; options\n"),
          {.key = tui::key::kInterrupt, .label = "Quit", .action = [this] { quit_ = true; }}};
}

void SoloBoggleScreen::draw_search(tui::Canvas& canvas, tui::Rect area) {
  GridPicture picture{
      .puzzle = hunt_.puzzle(), .alphabet = hunt_.alphabet(), .most_starts = hunt_.most_starts()};
  if (hunt_.preferences().shading) picture.starts = hunt_.starts();
  if (pad_.note.text.empty() && hunt_.found().empty())
    pad_.note = {.text = first_note(hunt_.puzzle().options), .ink = tui::Ink::kFaint};
  pad_.draw(canvas, area, picture, hunt_.found(), [this](const std::string& word) -> Result<> {
    WH_TRY(hunt_.submit(word, clock_()));
    return {};
  });
}

void SoloBoggleScreen::draw_result(tui::Canvas& canvas, tui::Rect area) {
  canvas.write(area.take_top(1),
               (hunt_.missed().empty() ? "You found them all! " : "") + hunt_.result(),
               tui::Ink::kGood);
  const tui::Lines share = tui::wrapped(
      tui::lines_of("To share it: wordhall boggle " + flags_to_share(), tui::Ink::kFaint),
      area.width);
  tui::write_lines(canvas, area.take_bottom(static_cast<int>(share.size())), share);
  std::vector<WordBrowser::Row> rows;
  rows.reserve(hunt_.missed().size() + hunt_.found().size());
  for (const boggle::FoundWord& missed : hunt_.missed()) rows.push_back({.found = missed});
  for (const Word& word : hunt_.found()) {
    rows.push_back({.found = {.word = word,
                              .path = boggle::trace_word(hunt_.puzzle(), hunt_.alphabet(), word)
                                          .value_or(boggle::Trail())},
                    .remark = "found",
                    .ink = tui::Ink::kGood});
  }
  browser_.draw(canvas, area, {.puzzle = hunt_.puzzle(), .alphabet = hunt_.alphabet()},
                "Missed words and their paths", rows);
}

std::string SoloBoggleScreen::flags_to_share() const {
  return flags_for(hunt_.puzzle(), hunt_.alphabet());
}

void SoloBoggleScreen::start_again() {
  const std::uint64_t seed = fresh_grid_seed();
  seed_ = seed;
  hunt_ = WordHunt(words_, WordHunt::roll(words_, next_, seed), next_, clock_());
  pad_ = {};
  browser_ = {};
}

}  // namespace wordhall::cli
