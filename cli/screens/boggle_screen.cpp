
#include "cli/display/boggle_words.hpp"
#include "cli/display/table_view.hpp"
#include "cli/screens/boggle_pane.hpp"
#include "cli/screens/game_screen.hpp"
#include "cli/screens/score_pane.hpp"
#include "cli/screens/table_dialogs.hpp"
#include "engine/base/text.hpp"
#include "platform/familiar_words.hpp"
#include "protocol/client/boggle_words.hpp"

namespace wordhall::cli {
namespace {

// Each word that was found, with its finders, and then those that nobody found.
std::vector<WordBrowser::Row> rows_of_words(const protocol::TableMirror& table,
                                            const protocol::BoggleView& game,
                                            const std::optional<Lexicon>& lexicon) {
  std::vector<WordBrowser::Row> rows;
  const auto offered =
      lexicon ? std::optional(words_to_offer(*table.rules(), *lexicon)) : std::nullopt;
  for (const auto& [found, finders] : protocol::words_of_round(game, offered)) {
    WordBrowser::Row& row = rows.emplace_back(WordBrowser::Row{.found = found});
    if (finders.empty()) continue;
    std::vector<std::string> nicks(finders.size());
    std::ranges::transform(finders, nicks.begin(), [&](Seat seat) { return table.nick_of(seat); });
    const int points = boggle::word_score(found.word, game.round().puzzle.options);
    row.remark = nicks.size() == 1 ? fmt::format("+{} {}", points, nicks.front())
                                   : fmt::format("cancelled: {}", fmt::join(nicks, ", "));
    row.ink = nicks.size() == 1 ? tui::Ink::kGood : tui::Ink::kFaint;
  }
  std::ranges::stable_sort(rows, std::greater(), [](const WordBrowser::Row& row) {
    return std::tuple(row.ink, row.found.word.size());
  });
  return rows;
}

class BoggleScreen final : public GameScreen {
 public:
  BoggleScreen(ScreenContext& context, const Journal& journal, ChatPane& chat)
      : context_(context), journal_(journal), table_(journal.table), chat_(chat) {}

  void draw(tui::Canvas& canvas) override {
    const auto* game = table_.game_as<protocol::BoggleView>();
    if (game == nullptr || game->round().puzzle.grid.cells.empty()) return;
    tui::Rect area = canvas.area();
    const std::vector<std::int64_t> clocks = table_.clocks();
    const std::span<const Word> own = game->view().words;
    tui::draw_title(
        canvas, area,
        fmt::format("Words: {}{}", own.size(),
                    clocks.empty()
                        ? ""
                        : fmt::format("   Seconds: {}",
                                      std::max<std::int64_t>(clocks.front() + 999, 0) / 1000)),
        title_of(table_));
    const GridPicture picture{.puzzle = game->round().puzzle, .alphabet = game->alphabet()};
    if (table_.has_ended()) {
      if (rows_.empty()) rows_ = rows_of_words(table_, *game, context_.person.lexicon);
      draw_result(canvas, area, picture);
    } else {
      draw_search(canvas, area, picture, own);
    }
  }

 private:
  void draw_search(tui::Canvas& canvas, tui::Rect area, const GridPicture& picture,
                   std::span<const Word> own) {
    const auto finish = [this] {
      context_.dialogs.confirm("Stop looking for words?",
                               [this] { context_.attempt(context_.person.move("-")); });
    };
    tui::Rect bottom = area.take_bottom(1);
    tui::Rect side = area.take_right(std::max(area.width / 3, 28));
    area.take_right(1);
    if (table_.has_turn()) {
      if (!context_.message.text.empty()) pad_.note = std::exchange(context_.message, {});
      if (pad_.is_typing()) context_.last_typed = context_.clock();
      pad_.draw(canvas, area, picture, own,
                [this](const std::string& word) { return context_.person.move(word); });
    } else {
      const tui::Line told = context_.message.text.empty()
                                 ? tui::Line{.text = who_is_awaited(table_)}
                                 : context_.message;
      tui::write_lines(canvas, area.take_bottom(2), {&told, 1});
      area.take_top(1);
      // Nobody should gain by a pause.
      if (table_.state().phase == protocol::Phase::kRunning) draw_dice(canvas, area, picture);
    }
    tui::draw_buttons(
        canvas, bottom,
        {{.key = '=', .label = "Finish", .action = finish, .useful = table_.has_turn()},
         chat_.button(),
         menu_button(context_, journal_),
         keys_button(context_.dialogs,
                     std::string(kBoggleKeys) + "=\tfinish early\n" + std::string(kTableKeys))});
    draw_players(canvas, side, table_, context_.person.nick());
    const tui::Rect dock = side;
    draw_rules(canvas, side, table_);
    chat_.draw(canvas, side, context_, journal_.talk, table_.info().id);
    draw_poll(canvas, dock, context_, journal_);
  }

  void draw_result(tui::Canvas& canvas, tui::Rect area, const GridPicture& picture) {
    tui::Buttons buttons = after_game_buttons(context_, journal_);
    buttons.insert(buttons.end(), {chat_.button(), keys_button(context_.dialogs, kBoggleKeys)});
    tui::draw_buttons(canvas, area, buttons);
    tui::Lines result = result_lines(journal_);
    if (!context_.message.text.empty()) result.push_back(context_.message);
    result = tui::wrapped(result, area.width);
    tui::write_lines(canvas, area.take_top(static_cast<int>(result.size())), result);
    chat_.draw(canvas, area.take_bottom(area.height / 5), context_, journal_.talk, 0);
    browser_.draw(canvas, area, picture, "Words found, then words missed", rows_);
  }

  ScreenContext& context_;
  const Journal& journal_;
  const protocol::TableMirror& table_;
  ChatPane& chat_;
  BogglePad pad_;
  WordBrowser browser_;
  std::vector<WordBrowser::Row> rows_;
};

}  // namespace

std::unique_ptr<GameScreen> make_boggle_screen(ScreenContext& context, const Journal& journal,
                                               ChatPane& chat) {
  return std::make_unique<BoggleScreen>(context, journal, chat);
}

}  // namespace wordhall::cli
