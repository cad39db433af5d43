
#include "cli/display/boggle_words.hpp"
#include "cli/display/table_view.hpp"
#include "cli/screens/boggle_pane.hpp"
#include "cli/screens/game_screen.hpp"
#include "cli/screens/score_pane.hpp"
#include "cli/screens/table_dialogs.hpp"
#include "engine/base/text.hpp"
#include "engine/boggle/solver.hpp"

namespace wordhall::cli {
namespace {

// Each word that was found, with its finders, and then those that nobody found.
std::vector<WordBrowser::Row> words_of_round(const protocol::TableMirror& table,
                                             const protocol::BoggleRound& round,
                                             const std::optional<Lexicon>& lexicon) {
  std::map<Word, std::vector<std::string>> finders;
  for (std::size_t seat = 0; seat < round.players.size(); ++seat) {
    for (const Word& word : round.players[seat].words)
      finders[word].push_back(table.info().players[seat]);
  }
  std::vector<WordBrowser::Row> rows;
  for (const auto& [word, nicks] : finders) {
    const bool scores = nicks.size() == 1;
    rows.push_back(
        {.found = {.word = word,
                   .path = boggle::trace(round.puzzle, round.faces.alphabet(), word)
                               .value_or(boggle::Trail())},
         .remark = scores ? fmt::format("+{} {}", boggle::word_score(static_cast<int>(word.size())),
                                        nicks.front())
                          : fmt::format("cancelled: {}", fmt::join(nicks, ", ")),
         .ink = scores ? tui::Ink::kGood : tui::Ink::kFaint});
  }
  const Result<Lexicon> for_dice = lexicon ? boggle::letter_by_letter(*lexicon) : fail("", "");
  if (for_dice && for_dice->alphabet().same_letters(round.faces.alphabet())) {
    for (boggle::FoundWord& found :
         boggle::Solver(*for_dice).find_words(round.puzzle.grid, round.puzzle.options)) {
      if (!finders.contains(found.word)) rows.push_back({.found = std::move(found)});
    }
  }
  std::ranges::stable_sort(rows, std::greater(), [](const WordBrowser::Row& row) {
    return std::tuple(row.ink, row.found.word.size());
  });
  return rows;
}

class BoggleScreen final : public GameScreen {
 public:
  BoggleScreen(Stay& stay, const Journal& journal, ChatPane& chat)
      : stay_(stay), journal_(journal), table_(journal.table), chat_(chat) {}

  void draw(tui::Canvas& canvas) override {
    const auto& round = table_.boggle();
    if (!round || round->puzzle.grid.cells.empty()) return;
    tui::Rect area = canvas.area();
    const std::vector<std::int64_t> clocks = table_.clocks();
    const std::optional<Seat> seat = table_.view().seat;
    const std::span<const Word> own =
        seat ? round->players[index(*seat)].words : std::span<const Word>();
    tui::draw_title(
        canvas, area,
        fmt::format("Words: {}{}", own.size(),
                    clocks.empty()
                        ? ""
                        : fmt::format("   Seconds: {}",
                                      std::max<std::int64_t>(clocks.front() + 999, 0) / 1000)),
        title_of(table_));
    const GridPicture picture{.puzzle = round->puzzle, .alphabet = round->faces.alphabet()};
    if (table_.view().table.ending) {
      if (rows_.empty()) rows_ = words_of_round(table_, *round, stay_.visitor.lexicon);
      draw_result(canvas, area, picture);
    } else {
      draw_search(canvas, area, picture, own);
    }
  }

 private:
  void draw_search(tui::Canvas& canvas, tui::Rect area, const GridPicture& picture,
                   std::span<const Word> own) {
    const auto finish = [this] {
      stay_.dialogs.confirm("Stop looking for words?",
                            [this] { stay_.attempt(stay_.visitor.move("-")); });
    };
    tui::Rect bottom = area.take_bottom(1);
    tui::Rect side = area.take_right(std::max(area.width / 3, 28));
    area.take_right(1);
    if (table_.has_turn()) {
      if (!stay_.message.text.empty()) pad_.note = std::exchange(stay_.message, {});
      if (pad_.is_typing()) stay_.last_typed = stay_.clock();
      pad_.draw(canvas, area, picture, own,
                [this](const std::string& word) { return stay_.visitor.move(word); });
    } else {
      const tui::Line told =
          stay_.message.text.empty() ? tui::Line{.text = who_is_awaited(table_)} : stay_.message;
      tui::write_lines(canvas, area.take_bottom(2), {&told, 1});
      area.take_top(1);
      // Nobody should gain by a pause.
      if (table_.state().phase == protocol::Phase::kRunning) draw_dice(canvas, area, picture);
    }
    tui::draw_buttons(
        canvas, bottom,
        {{.key = '=', .label = "Finish", .action = finish, .useful = table_.has_turn()},
         chat_.button(),
         menu_button(stay_, journal_),
         keys_button(stay_.dialogs,
                     std::string(kBoggleKeys) + "=\tfinish early\n" + std::string(kTableKeys))});
    draw_players(canvas, side, table_, stay_.visitor.nick());
    const tui::Rect dock = side;
    draw_rules(canvas, side, table_);
    chat_.draw(canvas, side, stay_, journal_.talk, table_.info().id);
    draw_poll(canvas, dock, stay_, journal_);
  }

  void draw_result(tui::Canvas& canvas, tui::Rect area, const GridPicture& picture) {
    tui::Buttons buttons = after_game_buttons(stay_, journal_);
    buttons.insert(buttons.end(), {chat_.button(), keys_button(stay_.dialogs, kBoggleKeys)});
    tui::draw_buttons(canvas, area, buttons);
    tui::Lines result = result_lines(journal_);
    if (!stay_.message.text.empty()) result.push_back(stay_.message);
    result = tui::wrapped(result, area.width);
    tui::write_lines(canvas, area.take_top(static_cast<int>(result.size())), result);
    chat_.draw(canvas, area.take_bottom(area.height / 5), stay_, journal_.talk, 0);
    browser_.draw(canvas, area, picture, "Words found, then words missed", rows_);
  }

  Stay& stay_;
  const Journal& journal_;
  const protocol::TableMirror& table_;
  ChatPane& chat_;
  BogglePad pad_;
  WordBrowser browser_;
  std::vector<WordBrowser::Row> rows_;
};

}  // namespace

std::unique_ptr<GameScreen> make_boggle_screen(Stay& stay, const Journal& journal, ChatPane& chat) {
  return std::make_unique<BoggleScreen>(stay, journal, chat);
}

}  // namespace wordhall::cli
