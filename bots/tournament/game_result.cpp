#include "bots/tournament/game_result.hpp"

#include "engine/base/json.hpp"

namespace wordhall::tournament {
namespace {

Result<std::array<int, 2>> two_numbers(const Json& json, const char* key) {
  const std::vector<int> numbers = WH_TRY(json::integers(json, key, INT_MIN, INT_MAX));
  if (numbers.size() != 2) return fail("bad-field", "\"{}\" must be two numbers", key);
  return std::array{numbers[0], numbers[1]};
}

}  // namespace

Json GameResult::to_json(const Plan& plan) const {
  const auto name = [&](int seat) { return plan.players[pairing.players[seat]].name; };
  Json json = {{"game", pairing.game + 1},
               {"players", Json::array({name(0), name(1)})},
               {"scores", scores},
               {"winner", winner ? Json(name(*winner)) : Json()},
               {"reason", reason},
               {"bingos", bingos},
               {"milliseconds", milliseconds}};
  if (forfeit)
    json["forfeit"] = {{"player", name(forfeit->seat)},
                       {"code", forfeit->why.code},
                       {"message", forfeit->why.message}};
  return json;
}

Result<GameResult> GameResult::from_json(const Json& json, const Plan& plan) {
  GameResult result;
  const Json number = json.value("game", Json());
  if (!number.is_number_unsigned() || number < 1 || number > INT64_MAX)
    return fail("bad-field", "\"game\" must be a number from 1");
  result.pairing.game = number.get<std::int64_t>() - 1;
  const std::vector<std::string> names = WH_TRY(json::strings(json, "players"));
  if (names.size() != 2) return fail("bad-field", "\"players\" must be two names");
  for (const int seat : {0, 1}) {
    const auto player = std::ranges::find(plan.players, names[seat], &Plan::Player::name);
    if (player == plan.players.end())
      return fail("bad-field", "{} is not in this tournament", text::quote(names[seat]));
    result.pairing.players[seat] = static_cast<int>(player - plan.players.begin());
    if (json.value("winner", Json()) == names[seat]) result.winner = seat;
  }
  if (!result.winner && !json.value("winner", Json("")).is_null())
    return fail("bad-field", "\"winner\" must be one of the players, or null");
  result.scores = WH_TRY(two_numbers(json, "scores"));
  result.bingos = WH_TRY(two_numbers(json, "bingos"));
  result.milliseconds = WH_TRY(two_numbers(json, "milliseconds"));
  result.reason = text::printable(WH_TRY(json::string(json, "reason")));
  if (const auto forfeit = json::child(json, "forfeit")) {
    Forfeit read{.seat = (*forfeit)->value("player", Json()) == names[0] ? 0 : 1};
    read.why.code = text::printable(WH_TRY(json::string(**forfeit, "code")));
    read.why.message = text::printable(WH_TRY(json::string(**forfeit, "message")));
    result.forfeit = std::move(read);
  }
  return result;
}

}  // namespace wordhall::tournament
