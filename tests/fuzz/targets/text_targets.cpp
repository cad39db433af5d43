#include "engine/base/corpus.hpp"
#include "engine/base/json.hpp"
#include "engine/base/text.hpp"
#include "engine/boggle/dice.hpp"
#include "engine/boggle/scorer.hpp"
#include "engine/boggle/solver.hpp"
#include "engine/crossword/game.hpp"
#include "engine/formats/cgp.hpp"
#include "engine/formats/equipment_text.hpp"
#include "engine/formats/gcg_audit.hpp"
#include "engine/formats/gcg_decisions.hpp"
#include "engine/formats/gcg_for_magpie.hpp"
#include "engine/formats/leave_list.hpp"
#include "engine/formats/notation.hpp"
#include "engine/formats/preset.hpp"
#include "engine/formats/word_list_reader.hpp"
#include "engine/letters/game.hpp"
#include "engine/movegen/generator.hpp"
#include "fuzz/targets/targets.hpp"

namespace wordhall::fuzz {
namespace {

// It has tiles of several letters, and accents to fold.
const Alphabet& catalan() {
  static const Alphabet alphabet = TileSet::builtin("catalan").value().alphabet();
  return alphabet;
}

Result<Rules> rules_for(const Variant& variant) {
  if (variant == Variant()) return usual_rules();
  Json preset = Json::object();
  WH_TRY(adopt_variant(preset, variant, usual_rules().tiles));
  return rules_from_json(preset, usual_rules().tiles);
}

bool suits_small_lexicon(const Rules& rules) {
  return rules.game == GameKind::kCrossword &&
         rules.alphabet().same_letters(small_lexicon().alphabet());
}

Result<> try_gcg(std::string_view input) {
  const gcg::Record record = WH_TRY(gcg::read(input)).record;
  require(gcg::read(gcg::write(record)).has_value(), "a written record reads again");
  const Rules rules = WH_TRY(rules_for(record.variant));
  WH_TRY(gcg::audit(record, rules, suits_small_lexicon(rules) ? &small_lexicon() : nullptr));
  if (const auto converted = gcg::for_magpie(record, rules))
    require(gcg::read(gcg::write(converted->record)).has_value(), "a converted record reads again");
  if (suits_small_lexicon(rules)) WH_TRY(gcg::decisions_of(record, rules, small_lexicon()));
  return {};
}

Samples gcg_samples() {
  return {
      "#character-encoding UTF-8\n#player1 A Zoë A\n#player2 B Player B\n#lexicon small\n"
      "#title T\n>A: ACTEIRS 8G CAT +10 10\n#note Good\nenough\n>B: ?OQUITE J8 sO +6 6\n"
      ">A: AEEIRST -EE +0 10\n>B: EIQTUUV H7 E.T +4 10\n>B: EIQTUUV -- -4 6\n>A:  - +0 10\n"
      ">A:  (challenge) +5 15\n>B: (time) -10 -4\n>A: (QV) +28 43\n>B: QV (QV) -14 -18\n",
      "#player1 a a\r\n#player2 b b\r\n#tile-distribution spanish\r\n#board-layout "
      "SuperCrosswordGame\r\n>a: [CH]OO 11K O[CH]O +14 14\r\n>b: -4 +0 0\r\n"};
}

Result<> try_cgp(std::string_view input) {
  const Rules rules = WH_TRY(rules_for(WH_TRY(cgp_variant(input))));
  const Position position = WH_TRY(parse_cgp(input, rules));
  require(parse_cgp(to_cgp(position, rules), rules) == position,
          "a written position reads the same");
  if (suits_small_lexicon(rules) && !position.racks[0].empty())
    std::ignore =
        MoveGenerator(rules, small_lexicon()).top(movers_view(rules, position), NoLeaves(), 3);
  return {};
}

Samples cgp_samples() {
  return {
      "15/15/15/15/15/15/15/6CaT6/15/15/15/15/15/15/15 ?AEINRS/QI 0/10 2 lex small; bb 35; etl 1;",
      "15/15/15/15/15/15/15/6O[CH]O6/15/15/15/15/15/15/15 [LL]A/ -4/10 0 -ld spanish",
      "3/1A1/3 A[CH]/ 0/0 0 bdef B2:T.d/.D./d.#; ldef ?:2:0,A:30:1,CH:9:4; rs 8;"};
}

Result<> try_move(std::string_view input) {
  bool is_a_move = false;
  for (const Alphabet* alphabet : {&usual_rules().alphabet(), &catalan()}) {
    const Result<Move> move = parse_move(input, *alphabet);
    if (move)
      require(parse_move(to_string(*move, *alphabet), *alphabet) == move,
              "a written move reads the same");
    is_a_move = parse_letter_move(input, *alphabet) || move || is_a_move;
  }
  return is_a_move ? Result<>() : fail("bad-move", "it is no move");
}

Samples move_samples() {
  return {"8D WOrD",     "d8.JAVE(LI)N", "H8 CO[L·L]I..NY", "-AB?",
          "exchange QU", "pass",         "H8 A across"};
}

Result<> try_grid(std::string_view input) {
  std::ignore = boggle::parse_grid(input, catalan());
  const Alphabet& alphabet = small_lexicon().alphabet();
  const boggle::Grid grid = WH_TRY(boggle::parse_grid(input, alphabet));
  const boggle::Options options{.wrap = input.size() % 2 == 0};
  const auto words = boggle::Solver(small_lexicon()).find_words(grid, options);
  require(boggle::Scorer(small_lexicon()).summarise(grid, options).count == std::ssize(words),
          "the two solvers agree");
  require(boggle::parse_grid(to_string(grid, alphabet), alphabet).value().cells == grid.cells,
          "a written grid reads the same");
  return {};
}

Samples grid_samples() { return {"CATS/QuITE/RETA", "cateatsqi", "C A T, S E A, T E A", "CAT/"}; }

Result<> try_preset(std::string_view input) {
  const Json preset = WH_TRY(text::decode(input).and_then(json::parse_object));
  const Rules rules = WH_TRY(rules_from_json(preset, usual_rules().tiles));
  require(to_json(rules_from_json(to_json(rules), TileSet()).value()) == to_json(rules),
          "a written preset reads the same");
  if (rules.game == GameKind::kBoggle) {
    std::ignore = boggle::roll(rules.grid_size, rules.tiles, Secret());
    return {};
  }
  WH_TRY(check_player_count(rules, rules.min_players));
  if (rules.game == GameKind::kLetters) {
    letters::State state;
    letters::evolve(letters::Rules::from_preset(rules), state,
                    event::Started{.players = rules.min_players});
    return {};
  }
  GameState state;
  for (const crossword::Event& event : crossword::start_game(rules, rules.min_players, Secret()))
    crossword::evolve(rules, state, event);
  if (suits_small_lexicon(rules))
    std::ignore = MoveGenerator(rules, small_lexicon()).best(state.view(Seat{}), NoLeaves());
  return {};
}

Samples preset_samples() {
  Samples samples = {json::line(to_json(usual_rules())), R"({"tiles":"catalan","board":"super"})"};
  for (const std::string_view name : corpus::names("rules"))
    samples.push_back(json::line(corpus::load("rules", name).value()));
  return samples;
}

Result<> try_word_list(std::string_view input) {
  WordList words;
  ListReport report;
  return read_word_list(WH_TRY(text::decode(input)), catalan(),
                        {.drop_names = input.size() % 2 == 0}, words, report);
}

Samples word_list_samples() {
  return {"\xEF\xBB\xBFWord,Meaning\r\n\"any\",year\r\n\r\n# note\r\ncol·le\tschool\r\nPèrsia\r\n",
          "1\tany\t50\n2\tcol·le\t7\n3\tquan#\t1\n"};
}

Result<> try_tile_table(std::string_view input) {
  WH_TRY(TileSet::from_json(WH_TRY(tile_set_from_table(WH_TRY(text::decode(input)), "mine"))));
  return {};
}

Samples tile_table_samples() {
  return {"?,?,2,0,0\nA,a,9,1,1\n[CH],[ch],3,5,0\n", "blank 0 2\nA a 1 9 1\n",
          "Points;Letter;Count\r\n1;A;9\r\n"};
}

Result<> try_layout(std::string_view input) {
  WH_TRY(BoardLayout::from_json(WH_TRY(board_from_layout(WH_TRY(text::decode(input)), "mine"))));
  return {};
}

Samples layout_samples() { return {"1, 1\n= '\n -\n\" #\n"}; }

Result<> try_leave_list(std::string_view input) {
  const TileSet& tiles = usual_rules().tiles;
  const ListedLeaves leaves = WH_TRY(ListedLeaves::read(WH_TRY(text::decode(input)), tiles));
  std::ignore = leaves.value(tiles.alphabet().read_rack("?EQRU").value());
  return {};
}

Samples leave_list_samples() { return {"leave,value\r\n?,25.5\r\nQU,-3\r\n", "ER;\"4,5\"\n"}; }

}  // namespace

std::vector<Target> text_targets() {
  // NOLINTBEGIN(modernize-use-designated-initializers): a table.
  return {{"gcg", try_gcg, gcg_samples},
          {"cgp", try_cgp, cgp_samples},
          {"move", try_move, move_samples},
          {"grid", try_grid, grid_samples},
          {"preset", try_preset, preset_samples},
          {"words", try_word_list, word_list_samples},
          {"tiles", try_tile_table, tile_table_samples},
          {"layout", try_layout, layout_samples},
          {"leaves", try_leave_list, leave_list_samples}};
  // NOLINTEND(modernize-use-designated-initializers)
}

}  // namespace wordhall::fuzz
