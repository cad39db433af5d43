#include <regex>
#include <set>

#include "bots/fuzzing/brute_force.hpp"
#include "engine/base/corpus.hpp"
#include "engine/boggle/scorer.hpp"
#include "engine/crossword/placement.hpp"
#include "engine/evaluation/guessed_leaves.hpp"
#include "engine/formats/cgp.hpp"
#include "engine/formats/notation.hpp"
#include "engine/lexicon/word_search.hpp"
#include "engine/movegen/line_board.hpp"
#include "engine/movegen/move_order.hpp"
#include "engine/movegen/span_filler.hpp"
#include "properties/random_game.hpp"

namespace wordhall::test {
namespace {

Strings described(std::span<const Candidate> moves, const Rules& rules) {
  Strings lines;
  for (const Candidate& move : moves) {
    lines.push_back(fmt::format("{} {} {}", to_string(move.move, rules.alphabet()), move.score,
                                move.equity.points()));
  }
  return lines;
}

std::vector<Candidate> every_move(const Setting& setting, const View& view, const Leaves& leaves) {
  return must(fuzzing::brute_force_moves(setting.rules, setting.words, view, leaves));
}

Word letters_of(std::string_view text) { return must(classic().alphabet().read_word(text)); }

rc::Gen<std::string> text_of(std::string_view characters, int shortest, int longest) {
  return rc::gen::mapcat(
      rc::gen::resize(rc::kNominalSize, rc::gen::inRange(shortest, longest + 1)), [=](int length) {
        return rc::gen::container<std::string>(length, rc::gen::elementOf(std::string(characters)));
      });
}

// Few letters, so that words share their parts and grids hold many of them.
rc::Gen<std::set<std::string>> word_sets() {
  return rc::gen::nonEmpty(
      rc::gen::scale(3, rc::gen::container<std::set<std::string>>(text_of("AEQUT", 2, 7))));
}

rc::Gen<Instructions> any_instructions() {
  return rc::gen::element(Instructions::kBest, Instructions::kPortable);
}

Lexicon compiled(const std::set<std::string>& words) {
  std::string list;
  for (const std::string& word : words) list += word + ' ';
  return lexicon_of(list);
}

}  // namespace

TEST_CASE("the generator agrees with brute force on boards that it meets out of order",
          "[property]") {
  CHECK(rc::check([] {
    const Script script = *scripts();
    const Setting& setting = settings()[script.setting];
    const std::vector<GameState> states = play_script(script);
    const GuessedLeaves leaves(setting.rules.tiles);
    // One generator meets the positions out of order, so its updates must also cope with removals.
    MoveGenerator generator(setting.rules, setting.lexicon, *any_instructions());
    for (const std::size_t moment : {states.size() * 3 / 4, states.size() / 3, states.size() - 1}) {
      const GameState& state = states[moment];
      const View view = state.view(state.table.to_move);
      RC_LOG() << to_cgp({.board = view.table.board, .racks = {view.rack}}, setting.rules) << '\n';
      const Strings expected = described(every_move(setting, view, leaves), setting.rules);

      std::vector<Candidate> all = generator.all(view, leaves);
      std::ranges::sort(all, better_equity);
      RC_ASSERT(described(all, setting.rules) == expected);
    }
  }));
}

TEST_CASE("sorting by equity gives the order that comparing the moves does", "[property]") {
  CHECK(rc::check([] {
    const Script script = *scripts();
    const Setting& setting = settings()[script.setting];
    const std::vector<GameState> states = play_script(script);
    const GameState& state = states[states.size() / 2];
    std::vector<Candidate> moves = MoveGenerator(setting.rules, setting.lexicon)
                                       .all(state.view(state.table.to_move), NoLeaves());
    moves.push_back({.move = Pass{}, .equity = {}});
    // Ties between unlike scores, scores past what a key holds, and gaps of any width.
    const int coarseness = *rc::gen::element(1, 10, 1000);
    const int scale = *rc::gen::element(1, 300);
    for (Candidate& move : moves) {
      move.equity = Equity::of_points(move.score / coarseness * scale);
      move.score *= scale;
    }
    std::vector<Candidate> expected = moves;
    std::ranges::sort(expected, better_equity);
    sort_by_equity(moves);
    RC_ASSERT(described(moves, setting.rules) == described(expected, setting.rules));
  }));
}

TEST_CASE("every legal play has a span, and exceeds no bound of it", "[property]") {
  CHECK(rc::check([] {
    const Script script = *scripts();
    const Setting& setting = settings()[script.setting];
    const GameState state = play_script(script).back();
    const View view = state.view(state.table.to_move);
    const GuessedLeaves leaves(setting.rules.tiles);
    LineBoard board(setting.rules, setting.lexicon);
    board.show(view.table.board);
    Subracks subracks(setting.rules.tiles, setting.lexicon);
    subracks.load(view.rack, leaves);
    for (const Candidate& move : every_move(setting, view, leaves)) {
      const auto* word = std::get_if<Placement>(&move.move);
      if (word == nullptr) continue;
      const bool across = word->at.direction == Direction::kAcross;
      const Line& line =
          board.lines()[across ? word->at.square.row
                               : setting.rules.layout.rows() + word->at.square.column];
      const auto span = std::ranges::find_if(line.spans(), [&](const Span& s) {
        return line.origin + s.start == word->at.square && s.length == word->tiles.size();
      });
      RC_ASSERT(span != line.spans().end());
      const Subracks::Group& group = subracks.of_size(span->tiles);
      RC_ASSERT(move.equity <= bound(*span, subracks.whole().points, group.best_leave));
      const Rack used = lay_out(setting.rules.layout, view.table.board, *word).value().tiles_used();
      const auto member = std::ranges::find_if(
          group.members(), [&](const Subrack* s) { return subracks.tiles_of(*s) == used; });
      const auto [sieve, place] =
          std::div(static_cast<int>(member - group.members().begin()), SubrackSieve::kCapacity);
      const int sifted =
          std::min(group.count - (sieve * SubrackSieve::kCapacity), SubrackSieve::kCapacity);
      RC_ASSERT(has_bit(group.sieves[sieve].hopefuls(*span, move.equity, sifted),
                        SubrackSieve::member_at(place)));
    }
  }));
}

TEST_CASE("plain text is read as the same tiles as any other", "[property]") {
  CHECK(rc::check([] {
    const TileSet tiles = must(TileSet::builtin(*rc::gen::elementOf(corpus::names("tiles"))));
    const std::string text = *text_of("AaCcHhKLlNYQUu/1 ?.[]", 0, 8);
    const auto as_tiles = [&](const std::string& written) {
      std::vector<std::pair<Tile, char32_t>> glyphs;
      for (const Glyph& glyph : tiles.alphabet().read(written))
        glyphs.emplace_back(glyph.tile, glyph.other);
      return glyphs;
    };
    auto slowly = as_tiles(text + "€");
    slowly.pop_back();
    RC_ASSERT(as_tiles(text) == slowly);
  }));
}

TEST_CASE("pruning keeps the best moves", "[property]") {
  CHECK(rc::check([] {
    const Script script = *scripts();
    const Setting& setting = settings()[script.setting];
    const GuessedLeaves model(setting.rules.tiles);
    const EndgameLeaves endgame(setting.rules.tiles, 12, 2);
    MoveGenerator generator(setting.rules, setting.lexicon, *any_instructions());
    for (const GameState& state : play_script(script)) {
      const View view = state.view(state.table.to_move);
      const Leaves& leaves = view.table.bag_size > 0 ? static_cast<const Leaves&>(model) : endgame;
      std::vector<Candidate> all = generator.all(view, leaves);
      const auto top_end = all.begin() + std::min<std::ptrdiff_t>(std::ssize(all), 5);
      std::ranges::partial_sort(all, top_end, better_equity);
      RC_ASSERT(generator.best(view, leaves) == all.front());
      RC_ASSERT(generator.top(view, leaves, 5) == std::vector(all.begin(), top_end));
    }
  }));
}

TEST_CASE("a dictionary holds exactly its words, and finds what a regular expression does",
          "[property]") {
  CHECK(rc::check([] {
    const std::set<std::string> words = *word_sets();
    const Lexicon lexicon = compiled(words);
    RC_ASSERT(spelled(lexicon) == Strings(words.begin(), words.end()));
    const std::string probe = *text_of("AEQUT", 0, 4);
    RC_ASSERT(lexicon.contains(letters_of(probe)) == words.contains(probe));

    const std::string pattern = *text_of("AET?*", 1, 6);
    const std::regex expression(std::regex_replace(
        std::regex_replace(pattern, std::regex("\\?"), "."), std::regex("\\*"), ".*"));
    std::vector<Word> matching;
    for (const std::string& word : words) {
      if (std::regex_match(word, expression)) matching.push_back(letters_of(word));
    }
    RC_ASSERT(find_words(lexicon, {.pattern = must(Pattern::parse(pattern, lexicon.alphabet()))}) ==
              matching);
  }));
}

TEST_CASE("the Boggle solver agrees with brute force, and its paths are real", "[property]") {
  CHECK(rc::check([] {
    const Lexicon lexicon = compiled(*word_sets());
    const fuzzing::PlainWords words(lexicon);
    boggle::Solver solver(lexicon);
    boggle::Scorer scorer(lexicon, *any_instructions());
    for (int round = 0; round < 2; ++round) {
      boggle::Grid grid{.rows = *rc::gen::inRange(1, 9), .columns = *rc::gen::inRange(1, 9)};
      const int cells = grid.rows * grid.columns;
      Strings faces;
      for (const char face : *text_of("AEQUTXZ", cells, cells)) {
        grid.cells.push_back(letters_of({&face, 1}).front());
        faces.push_back(face == 'Q' ? "QU" : std::string(1, face));
      }
      const boggle::Options options{.wrap = *rc::gen::arbitrary<bool>(),
                                    .min_length = *rc::gen::inRange(2, 7)};

      std::vector<Word> found;
      boggle::Summary summary;
      for (const auto& [word, path] : solver.find_words(grid, options)) {
        found.push_back(word);
        ++summary.count;
        summary.score += boggle::word_score(static_cast<int>(word.size()));
        RC_ASSERT(std::set(path.begin(), path.end()).size() == path.size());
        for (std::size_t i = 1; i < path.size(); ++i)
          RC_ASSERT(fuzzing::are_neighbours(grid, path[i - 1], path[i], options.wrap));
      }
      RC_ASSERT(found ==
                must(fuzzing::brute_force_boggle(words, lexicon.alphabet(), grid, faces, options)));
      RC_ASSERT(scorer.summarise(grid, options) == summary);
    }
  }));
}

}  // namespace wordhall::test
