#include "bots/search/appraisal_json.hpp"

#include "engine/base/json.hpp"
#include "engine/crossword/fitting.hpp"
#include "engine/formats/notation.hpp"

namespace wordhall {

Json to_json(const Rules& rules, const View& view, const Appraisal& appraisal) {
  const auto& [move, score, equity] = appraisal.candidate;
  Json json = {{"kind", kind_of(move)},
               {"move", to_string(move, rules.alphabet())},
               {"score", score},
               {"equity", equity.points()},
               {"leave", rules.alphabet().write(leave_after(view.table.board, view.rack, move))},
               {"win", rounded_chance(appraisal.prospect.chance)},
               {"error", rounded_chance(appraisal.error)},
               {"gain", rounded_points(appraisal.prospect.gain)},
               {"trials", appraisal.trials},
               {"replies", Json::array()}};
  for (const UsualReply& reply : appraisal.replies) {
    json["replies"].push_back(
        {{"score", rounded_points(reply.score)}, {"bingo_rate", rounded_chance(reply.bingo_rate)}});
  }
  if (appraisal.is_rough) json["rough"] = true;
  return json;
}

}  // namespace wordhall
