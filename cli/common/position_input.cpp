#include "cli/common/position_input.hpp"

#include "bots/study/tried_moves.hpp"
#include "cli/common/output.hpp"
#include "cli/common/tile_notices.hpp"
#include "engine/base/text.hpp"

namespace wordhall::cli {

Result<GivenPosition> position_in_record(Setup& setup, const std::string& path,
                                         std::optional<int> turn, const std::string& encoding) {
  const auto [record, warnings, rules, bytes] = WH_TRY(setup.read_record(path, encoding));
  WH_TRY(check_crossword(*rules));
  const gcg::Replay replay = WH_TRY(located(path, gcg::decisions_of(record, *rules, nullptr)));
  const gcg::Decision* decision = WH_TRY(
      located(path, replay.at_line(turn.value_or(static_cast<int>(record.turns.size()) + 1))));
  return GivenPosition{.rules = rules,
                       .decision = *decision,
                       .lexicon_name = record.lexicon,
                       .is_from_record = true,
                       .is_over = decision == &replay.next && replay.is_over};
}

Result<std::vector<Candidate>> tried_moves(std::span<const std::string> typed,
                                           const GivenPosition& given,
                                           const StaticEvaluator& evaluator) {
  const View& view = given.decision.view;
  std::vector<Candidate> moves;
  for (const std::string& written : typed) {
    const std::string flag = "--try " + text::quote(written);
    const Candidate move =
        WH_TRY(located(flag, read_tried_move(written, given.rules, view, evaluator)));
    for (const Word& word : phonies_in(move.move, *given.rules, view.table.board, given.lexicon))
      remark(fmt::format("{}: {} is not in the dictionary, and is valued as if it stood", flag,
                         given.rules->alphabet().spell(word)));
    add_move(moves, move, view.table.board);
  }
  return moves;
}

Result<GivenPosition> position_to_search(Setup& setup, std::string_view input,
                                         std::optional<int> turn) {
  if (turn || text::lower(input).ends_with(".gcg")) {
    const std::string path(input);
    if (const std::size_t end = text::lower(path).find(".gcg ");
        end != std::string::npos && !path.ends_with(".gcg"))
      return fail("usage",
                  "{} follows the record's name; put a move in quotes, as in --try '8D WORD'",
                  text::quote(path.substr(end + 5)));
    GivenPosition given = WH_TRY(position_in_record(setup, path, turn));
    given.lexicon = WH_TRY(located(path, setup.lexicon_for_record(*given.rules)));
    if (given.is_over)
      return fail("bad-position", "{}: the game is over there; choose a turn with --turn", path);
    WH_TRY(
        located(fmt::format("{}, turn {}", path, given.decision.turn + 1),
                coded("bad-position", check_can_be_searched(*given.rules, given.decision.view))));
    if (!given.lexicon_name.empty() &&
        !are_same_lexicon(given.lexicon_name, given.lexicon.name())) {
      remark(
          fmt::format("the game was played with {}, but {} is in use; name that list with --dict",
                      text::quote(given.lexicon_name), given.lexicon.name()));
    }
    return given;
  }
  const auto [rules, position] = WH_TRY(setup.read_position(input));
  WH_TRY(check_mover_has_tiles(position));
  return GivenPosition{.rules = rules,
                       .lexicon = WH_TRY(setup.lexicon(rules->tiles)),
                       .decision = {.view = movers_view(*rules, position)}};
}

}  // namespace wordhall::cli
