// Prints the best moves in the CGP position that it is given.
#include <fstream>
#include <iostream>
#include <iterator>

#include "engine/evaluation/values.hpp"
#include "engine/formats/cgp.hpp"
#include "engine/formats/notation.hpp"
#include "engine/formats/preset.hpp"
#include "engine/movegen/generator.hpp"

namespace {

using namespace wordhall;

Result<> print_best_moves(std::string_view cgp) {
  std::ifstream file(DICTIONARY, std::ios::binary);
  const Lexicon lexicon =
      WH_TRY(Lexicon::open(Blob(std::string(std::istreambuf_iterator<char>(file), {}))));
  const Rules rules = WH_TRY(builtin_rules("classic", lexicon.tiles()));
  const View view = movers_view(rules, WH_TRY(parse_cgp(cgp, rules)));
  const Values values = builtin_values(rules.tiles, lexicon);
  for (const Candidate& found : MoveGenerator(rules, lexicon).top(view, *values.leaves, 3))
    std::cout << to_string(found.move, rules.alphabet()) << ' ' << found.score << '\n';
  return {};
}

}  // namespace

int main(int argc, char** argv) try {
  const Result<> done = print_best_moves(argc > 1 ? argv[1] : "");
  if (!done) std::cerr << done.error().message << '\n';
  return done ? 0 : 2;
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 2;
}
