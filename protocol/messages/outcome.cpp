#include "protocol/messages/outcome.hpp"

#include "engine/base/json.hpp"

namespace wordhall::protocol {

Json Outcome::to_json() const {
  Json by_nick = Json::object();
  for (const auto& [nick, score] : scores) by_nick[nick] = score;
  return {{"scores", by_nick}, {"winners", winners}, {"reason", reason}, {"forfeited", forfeited}};
}

}  // namespace wordhall::protocol
