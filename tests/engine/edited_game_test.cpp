#include "engine/study/edited_game.hpp"

#include "engine/formats/cgp_last_move.hpp"
#include "engine/formats/notation.hpp"
#include "support/thinking.hpp"

namespace wordhall::test {
namespace {

using Place = EditedGame::Place;

// A game as somebody enters it.
class ScoreSheet {
 public:
  explicit ScoreSheet(std::string_view turns = "")
      : game_(opened(
            must(gcg::read("#player1 ann Ann\n#player2 bob Bob\n" + std::string(turns))).record)) {}

  // Through its file, as each change goes.
  void take(const Result<gcg::Record>& changed) {
    game_ = opened(must(gcg::read(gcg::write(must(changed)))).record);
  }
  void enter(std::string_view move, std::string_view rack = "", int line = INT_MAX,
             Place place = Place::kReplace) {
    take(game_.with_move(line, {.move = move_of(move), .rack = rack_of(rack)}, place));
  }
  [[nodiscard]] const std::vector<int>& totals() const { return game_.replay().totals; }
  const EditedGame* operator->() const { return &game_; }

 private:
  static EditedGame opened(gcg::Record record) {
    return must(EditedGame::open(std::move(record), classic(), default_lexicon()));
  }

  EditedGame game_;
};

std::string shown_in(const Clues& clues) { return classic().alphabet().write(clues.shown); }

}  // namespace

TEST_CASE("a game is entered without scores, with racks whole, partial or unknown", "[engine]") {
  ScoreSheet sheet;
  sheet.enter("8G CAT", "ACTEEIO");
  sheet.enter("8G CATS", "Q");
  sheet.enter("H7 BAD");
  sheet.take(sheet->with_move(INT_MAX, {.exchanged = 3}, Place::kReplace));
  CHECK(sheet.totals() == std::vector{16, 6});
  CHECK(sheet->decision_at(1).rack_is_known);
  CHECK_FALSE(sheet->decision_at(2).rack_is_known);
  CHECK(sheet->record().turns[1].rack == "QS");
  CHECK(sheet->decision_at(4).exchanged == 3);
  CHECK(code_of(sheet->with_move(5, {.move = move_of("1A DOG")}, Place::kReplace)) ==
        "disconnected");
  CHECK(code_of(sheet->with_rack(5, rack_of("ZZ"))) == "bad-rack");
}

TEST_CASE("a correction rescores what follows, and keeps the turns that no longer fit",
          "[engine]") {
  ScoreSheet sheet(">ann: ACT 8G CAT +10 10\n>bob: S 8G ...S +7 7\n>ann: BD H7 B.D +6 16\n");
  sheet.enter("8G HIT", "", 1);
  // Bob's miscount stood at the table.
  CHECK(sheet.totals() == std::vector{18, 7});
  sheet.enter("H8 AT", "", 1);
  CHECK(sheet->playable() == 1);
  CHECK(sheet->problem().has_value());
  CHECK(sheet->record().turns.size() == 3);
  sheet.enter("8G CAT", "", 1);
  CHECK(sheet->playable() == 3);
  CHECK(sheet.totals().front() == 16);

  sheet.enter("-", "", 2, Place::kBranch);
  CHECK(sheet->record().turns.size() == 2);
}

TEST_CASE("a phony that is challenged off scores nothing and shows its tiles", "[engine]") {
  ScoreSheet sheet;
  sheet.enter("8G QZX");
  CHECK(sheet->decision_at(1).unknown_words.size() == 1);
  sheet.take(sheet->with_sequel(1, gcg::Kind::kWithdrawal, 0));
  CHECK(sheet.totals() == std::vector{0, 0});
  CHECK(shown_in(sheet->replay().next.clues) == "QXZ");
  sheet.enter("8G CAT");
  sheet.take(sheet->with_sequel(3, gcg::Kind::kChallengeBonus, 5));
  CHECK(sheet.totals() == std::vector{0, 15});

  // What was shown and not played is still held.
  sheet.enter("H8 AX");
  CHECK(shown_in(sheet->replay().next.clues) == "QZ");
  sheet.enter("-");
  sheet.take(sheet->with_move(INT_MAX, {.exchanged = 7}, Place::kReplace));
  CHECK(shown_in(sheet->replay().next.clues).empty());
}

TEST_CASE("the ending is written when the game ends, and taken back with its last turn",
          "[engine]") {
  ScoreSheet sheet;
  while (!sheet->replay().is_over)
    sheet.enter("-", sheet->playable() % 2 == 0 ? "AAAEEEQ" : "IIIOOOU");
  CHECK(sheet.totals() == std::vector{-16, -7});
  const int last = static_cast<int>(sheet->replay().decisions.size());
  sheet.enter("8H OI", "IIIOOOU", last);
  CHECK_FALSE(sheet->replay().is_over);
  CHECK(sheet.totals() == std::vector{0, 4});
}

TEST_CASE("a position carries its last move", "[engine]") {
  const ScoreSheet sheet(">ann: ACT 8G CAT +10 10\n>bob: BD H7 B.D +6 6\n");
  const std::string cgp = must(gcg::cgp_of(sheet->replay().next, classic(), ""));
  CHECK(cgp == Containing{"lm h7.BAD;"});
  const Clues clues =
      must(clues_in_cgp(cgp, classic(), default_lexicon(), view_of(cgp).table.board));
  CHECK(clues.last.score == 6);
  CHECK(must(clues.last.play).tiles_used() == rack_of("BD"));
  CHECK(clues.last.kept == 5);
}

TEST_CASE("notes are added to a record without a change to its other lines", "[engine]") {
  const std::string saved =
      "#player1 ann Ann\n#player2 bob Bob\n#authority club\n"
      ">ann: ACT 8g CAT +11 11\n#note Quick.\n#rack2 QS\n";
  const gcg::Record record = must(gcg::read(saved)).record;
  const std::string noted = must(gcg::with_notes(saved, "", record, Strings{"Us: fine."}, "Us:"));
  CHECK(noted == Containing{"#authority club\n>ann: ACT 8g CAT +11 11\n#note Quick.\n"
                            "#note Us: fine.\n#rack2 QS\n"});
  CHECK(must(gcg::read(gcg::write(record))).record == record);
}

}  // namespace wordhall::test
