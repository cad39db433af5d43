#include "bots/search/appraisal_json.hpp"

#include "engine/base/json.hpp"
#include "engine/crossword/fitting.hpp"
#include "engine/formats/notation.hpp"

namespace wordhall {

Json to_json(const Rules& rules, const View& view, const Appraisal& appraisal) {
  const auto& [move, score, equity] = appraisal.candidate;
  return {{"kind", kind_of(move)},
          {"move", to_string(move, rules.alphabet())},
          {"score", score},
          {"equity", equity.points()},
          {"leave", rules.alphabet().write(leave_after(view.table.board, view.rack, move))},
          {"win", rounded_chance(appraisal.prospect.chance)},
          {"error", rounded_chance(appraisal.error)},
          {"gain", rounded_points(appraisal.prospect.gain)},
          {"trials", appraisal.trials}};
}

}  // namespace wordhall
