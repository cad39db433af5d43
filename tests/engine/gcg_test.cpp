#include "engine/formats/gcg_audit.hpp"
#include "support/fixtures.hpp"

namespace wordhall::test {
namespace {

constexpr std::string_view kPlayers = "#player1 A Player A\n#player2 B Player B\n";

gcg::Record record_from(std::string_view events) {
  return must(gcg::read(std::string(kPlayers) + std::string(events))).record;
}

Result<gcg::Audit> audited(std::string_view events, const Lexicon* lexicon = nullptr) {
  const gcg::Reading reading = WH_TRY(gcg::read(std::string(kPlayers) + std::string(events)));
  return gcg::audit(reading.record, classic(), lexicon);
}

}  // namespace

TEST_CASE("each kind of GCG event is told apart, with or without its rack", "[engine]") {
  using gcg::Kind;
  const auto [line, kind, score] =
      GENERATE(table<std::string, Kind, int>({{">A: ACT 8g CAT +10 10 CAT, AT", Kind::kPlay, 10},
                                              {">A: 8G CAT +10", Kind::kPlay, 10},
                                              {">A: ACT -QO +0 268", Kind::kExchange, 0},
                                              {">A: ACT -4 +0 268", Kind::kExchange, 0},
                                              {">A:  - +0 300", Kind::kPass, 0},
                                              {">A: ACT -0 +0 300", Kind::kPass, 0},
                                              {">A: ACT --  -24 55", Kind::kWithdrawal, -24},
                                              {">A:  (challenge) +5 289", Kind::kChallengeBonus, 5},
                                              {">A:  (EGOP) +14 345", Kind::kOutBonus, 14},
                                              {">A: (TIME) +12 345", Kind::kOutBonus, 12},
                                              {">A: O (O) +-1 405", Kind::kRackPenalty, -1},
                                              {">A: (time) -10 409", Kind::kTimePenalty, -10}}));
  CAPTURE(line);
  const gcg::Record record = record_from(line);
  REQUIRE(record.turns.size() == 1);
  CHECK(record.turns[0].kind == kind);
  CHECK(record.turns[0].score == score);
  CHECK(must(gcg::read(gcg::write(record))).record == record);
}

TEST_CASE("a record reads the same however it was saved", "[engine]") {
  const std::string file = GENERATE(
      "#player1 A Player A\r\n#player2 B Player B\r\n>A: ACT 8G CAT +10 10\r\n",
      "#player1 A Player A\r#player2 B Player B\r>A: ACT 8G CAT +10 10",
      "\xEF\xBB\xBF#player1 A Player A\n\n#player2 B Player B  \n\n>A:\tACT\t8g\tCAT\t+10\t10\n",
      "Club night\n#PLAYER2 B Player B\n#Player1 A Player A\n#style x\n>a: ACT 8G CAT +10 "
      "10\n#rack1 Z\n");
  const gcg::Record record = must(gcg::read(file)).record;
  const gcg::Record clean = record_from(">A: ACT 8G CAT +10 10");
  CHECK(record.players == clean.players);
  CHECK(record.turns == clean.turns);
}

TEST_CASE("a note runs on over plain lines, but never swallows a move", "[engine]") {
  const gcg::Record record =
      record_from(">A: ACT 8G CAT +10 10\n#note one\n#two\n> three\n#note four\n>B: - +0 0");
  CHECK(record.turns.at(0).note == "one\n#two\n> three\nfour");
  CHECK(record.turns.size() == 2);
  CHECK(must(gcg::read(std::string(kPlayers) + "#note x\nB: S 8G CAT +10 10")).warnings.at(0) ==
        Containing{"line 4: this was read as part of a note"});
  CHECK(message_of(audited(">A: ACT 8G CAT +10 10\n#note x\n>B: S 8G CATS six")) ==
        Containing{"line 5"});
}

TEST_CASE("a note cannot pass for a move once written", "[engine]") {
  gcg::Record record = record_from(">A: ACT 8G CAT +10 10");
  record.turns[0].note = "nice\n>B: ZZZ 1A ZZZ +999 999";
  CHECK(must(gcg::read(gcg::write(record))).record == record);
}

TEST_CASE("GCG text is Latin-1 unless it says otherwise", "[engine]") {
  const auto nick = [](const std::string& file, const std::string& encoding = "") {
    return must(gcg::read(file, encoding)).record.players.at(0).nick;
  };
  CHECK(nick("#player1 Ren\xE9 R") == "René");
  CHECK(nick("#character-encoding utf8\n#player1 Żaneta Z") == "Żaneta");
  CHECK(nick("#player1 Żaneta Z", "UTF-8") == "Żaneta");
  CHECK(nick(gcg::write({.players = {{.nick = "Żaneta", .name = "Z"}}})) == "Żaneta");
  CHECK(code_of(gcg::read("#character-encoding UTF-8\n#player1 Ren\xE9 R")) == "bad-encoding");
}

TEST_CASE("letters played through score the same spelled or dotted", "[engine]") {
  const std::string word = GENERATE("CATS", "...S", "catS");
  const gcg::Audit audit =
      must(audited(">A: ACT 8G CAT +10 10\n#description x\n>B: S 8G " + word + " +6 6"));
  CHECK(audit.totals == std::vector{10, 6});
  CHECK(audit.warnings.empty());
}

TEST_CASE("a withdrawn phony leaves the board and the score as they were", "[engine]") {
  const Lexicon lexicon = lexicon_of("CAT");
  const gcg::Audit audit = must(audited(">A: ACT 8G CTA +10 10\n>A: ACT -- -10 0", &lexicon));
  CHECK(audit.board == Board());
  CHECK(audit.board.rest_of(classic().tiles.counts()).total() == 100);
  CHECK(audit.totals == std::vector{0, 0});
  CHECK(audit.warnings == Strings{"line 3: CTA is not in the dictionary"});
}

TEST_CASE("a miscount is pointed out once, where it was made", "[engine]") {
  const gcg::Audit audit = must(audited(
      ">A: ACT 8G CAT +12 12\n>B: S 8G ...S +6 16\n>A: Z - +0 12\n>B: Z - +0 16\n>A: (Z) +21 33"));
  CHECK(audit.warnings == Strings{"line 3: score recorded 12, computed 10",
                                  "line 4: total recorded 16, computed 6",
                                  "line 7: 21 recorded for Z, whose face value is 10"});
  CHECK(audit.totals == std::vector{31, 6});
}

TEST_CASE("a false rack is only warned of", "[engine]") {
  CHECK(must(audited(">A: DOG 8G CAT +10 10")).warnings ==
        Strings{"line 3: the rack DGO lacks ACT"});
  CHECK(must(audited(">A: AACCTTSS 8G CAT +10 10")).warnings ==
        Strings{"line 3: the rack AACCSSTT has 8 tiles"});
}

TEST_CASE("players without #player lines get the free seats, and names that can be written",
          "[engine]") {
  const gcg::Record record = must(gcg::read("#player2 B B\n>Ann Lee: ACT - +0 0\n")).record;
  CHECK(record.players.at(0).nick == "Ann_Lee");
  CHECK(must(gcg::read(gcg::write(record))).record == record);
  CHECK(message_of(gcg::read("> : ACT - +0 0")) == Containing{"starts with >NICKNAME"});
}

TEST_CASE("a record that cannot be followed is refused at its line", "[engine]") {
  CHECK(message_of(audited(">A: ACT 8G CAT +10 10\n>B: DOG 8G DOG +5 5")) == Containing{"line 4"});
  CHECK(message_of(audited(">A: ACT 8G CAT +10 10\n>B: DOG -- -10 0")) ==
        Containing{"line 4: a withdrawal"});
  CHECK(message_of(audited(">C: ACT 8G CAT +10 10")) ==
        Containing{"\"C\" is not one of the players"});
  CHECK(message_of(audited(">A: ACT - +0 0\n#player1 A again")) == Containing{"a file of its own"});
  CHECK(message_of(gcg::read("just some text\n")) == Containing{"not a GCG record"});
}

}  // namespace wordhall::test
