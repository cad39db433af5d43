#include "engine/base/json.hpp"
#include "engine/formats/cgp.hpp"
#include "engine/formats/equipment_text.hpp"
#include "engine/formats/gcg_audit.hpp"
#include "engine/formats/gcg_for_magpie.hpp"
#include "engine/formats/leave_list.hpp"
#include "engine/formats/preset.hpp"
#include "support/fixtures.hpp"

// Files that other programs write, or have to read.
namespace wordhall::test {
namespace {

gcg::Record two_player_record(std::string_view lines) {
  return must(gcg::read("#player1 A Ann\n#player2 B Bob\n" + std::string(lines))).record;
}

Strings converted_turns(std::string_view lines, const Rules& rules = classic()) {
  const std::string file =
      gcg::write(must(gcg::for_magpie(two_player_record(lines), rules)).record);
  Strings turns;
  for (const std::string_view line : text::split(file, '\n')) {
    if (line.starts_with('>')) turns.emplace_back(line);
  }
  return turns;
}

}  // namespace

TEST_CASE("a table of tiles reads the same from each program and from a spreadsheet", "[engine]") {
  const std::string table =
      GENERATE("?,?,2,0,0\nA,a,9,1,1\n[CH],[ch],3,5,0\n", "blank 0 2\nA a 1 9 1\nCH ch 5 3 0\n",
               "My tiles\r\nPoints;Letter;Count;Vowel\r\n1;A;9;yes\r\n5;CH;3;\r\n0;blank;2;\r\n");
  CAPTURE(table);
  const TileSet tiles = must(TileSet::from_json(must(tile_set_from_table(table, "mine"))));
  const Letter ch = must(tiles.alphabet().read_word("CH")).at(0);
  CHECK(tiles.counts().total() == 14);
  CHECK(tiles.counts()[kBlank] == 2);
  CHECK(tiles.points(ch) == 5);
  CHECK(tiles.vowels().size() == 1);
}

TEST_CASE("a table of tiles that does not say which number is which is refused", "[engine]") {
  CHECK(message_of(tile_set_from_table("A,9,1\nB,2,3\n", "mine")) ==
        Containing{"letter,count,points"});
}

TEST_CASE("MAGPIE's board layouts are read, trimmed lines and all", "[engine]") {
  const Json board = must(board_from_layout("1, 1\r\n= '\r\n -\r\n\" #\r\n", "small"));
  CHECK(board.at("start") == "B2");
  CHECK(board.at("rows") == Json{"T.d", ".D.", "t.#"});
}

TEST_CASE("leave values are read from CSV however it was saved", "[engine]") {
  const std::string file = GENERATE("?,25.5\nQU,-3\n", "leave,value\r\nuq,-3.0\r\n?,+25.5\r\n",
                                    "\"?\";\"25,5\"\nQU;-3;\n", "?\t25.5\n\nQU\t-3");
  CAPTURE(file);
  const ListedLeaves leaves = must(ListedLeaves::read(file, classic().tiles));
  CHECK(leaves.value(rack_of("?")).points() == 25.5);
  CHECK(leaves.value(rack_of("QU")).points() == -3);
  CHECK(leaves.value(rack_of("Q")).points() == 0);
}

TEST_CASE("a bad line of leave values is named", "[engine]") {
  const std::string line = GENERATE("S,high", "Ж,1", "?,3");
  CHECK(message_of(ListedLeaves::read("?,25\n" + line, classic().tiles)) == Containing{"line 2"});
}

TEST_CASE("a bad first line of leave values is not taken for a heading", "[engine]") {
  const std::string line = GENERATE("?S,1O0", "ERS,#N/A", "s,", "?S,100 pts");
  CHECK(message_of(ListedLeaves::read(line + "\nQ,-3", classic().tiles)) == Containing{"line 1"});
}

TEST_CASE("a position carries a board, tiles and racks that are not built in", "[engine]") {
  const Rules mine = rules_with(R"({"rack_size":8,"board":{"start":"B1","rows":["T.d",".#."]},
    "tiles":{"name":"custom","blanks":2,"tiles":[{"letter":"A","count":30,"points":1},
                                               {"letter":"CH","count":9,"points":4}]}})");
  const std::string line = to_cgp(Position(), mine);
  CHECK(line == Containing{"ld custom; ldef ?:2:0,A:30:1,CH:9:4;"});
  CHECK(line == Containing{"bdef B1:T.d/.#.; rs 8;"});
  Json preset = Json::object();
  must(adopt_variant(preset, must(cgp_variant(line)), classic().tiles));
  CHECK(to_cgp(Position(), must(rules_from_json(preset, classic().tiles))) == line);
}

TEST_CASE("the tiles that a partly given rack lacks are not in the bag", "[engine]") {
  CHECK(movers_view(classic(), {.racks = {rack_of("QI")}}).table.bag_size == 86);
}

TEST_CASE("a failed challenge written as a bonus still costs the challenger", "[engine]") {
  const gcg::Record record =
      two_player_record(">A: ACT 8G CAT +10 10\n>A:  (challenge) +5 15\n#note " +
                        gcg::challenge_cost_note("B", 5) + "\n>B: S 8G ...S +6 6\n");
  const gcg::Audit audit = must(gcg::audit(record, classic(), nullptr));
  CHECK(audit.totals == std::vector{10, 1});
  CHECK(audit.warnings.empty());
}

TEST_CASE("a pass is forced if Macondo's note or ours says so", "[engine]") {
  CHECK(gcg::is_forced(two_player_record(">A: Q - +0 0\n#note #unsuccessful-challenge").turns[0]));
  CHECK(!gcg::is_forced(two_player_record(">A: Q - +0 0\n#note No play.").turns[0]));
}

TEST_CASE("for MAGPIE, a lexicon that it lacks is left out or renamed", "[engine]") {
  const gcg::Record ours = two_player_record("#lexicon SCOWL\n>A: ACT 8G CAT +10 10\n");
  const gcg::Conversion bare = must(gcg::for_magpie(ours, classic()));
  CHECK(bare.record.lexicon.empty());
  CHECK(bare.changes.at(0) == Containing{"#lexicon line is left out"});
  CHECK(must(gcg::for_magpie(ours, classic(), "CSW24")).record.lexicon == "CSW24");
  CHECK(must(gcg::for_magpie(two_player_record("#lexicon NWL23\n"), classic())).changes.empty());
}

TEST_CASE("for MAGPIE, a bingo earns 50 and the sums are exact", "[engine]") {
  CHECK(converted_turns(">A: AEINRST 8H RETAINS +51 51\n", rules_with(R"({"bingo_bonus":35})")) ==
        Strings{">A: AEINRST 8H RETAINS +66 66"});
}

TEST_CASE("a game that MAGPIE cannot hold is refused with the reason", "[engine]") {
  CHECK(message_of(gcg::for_magpie(two_player_record("#player3 C Cy\n"), classic())) ==
        Containing{"two players"});
  CHECK(message_of(gcg::for_magpie(two_player_record(""), rules_with(R"({"rack_size":8})"))) ==
        Containing{"racks of 7"});
}

}  // namespace wordhall::test
