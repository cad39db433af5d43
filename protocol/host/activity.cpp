#include "protocol/host/activity.hpp"

#include <map>

#include "engine/base/json.hpp"
#include "engine/base/text.hpp"

namespace wordhall::protocol {

std::string describe_activity(const Json& request, const Result<Json>& reply) {
  static const std::map<std::string, std::string_view> kDeeds = {
      {"create", "opens a table"},
      {"sit", "sits down"},
      {"watch", "watches"},
      {"leave", "leaves"},
      {"invite", "invites"},
      {"accept", "accepts an invitation"},
      {"decline", "declines an invitation"},
      {"propose", "proposes settings"},
      {"agree", "accepts the settings"},
      {"add-bot", "adds a bot"},
      {"start", "starts the game"},
      {"end", "ends the game"},
      {"move", "moves"},
      {"resign", "resigns"},
      {"poll", "calls a poll"},
      {"vote", "votes"},
      {"chat", "chats"}};
  const auto deed = kDeeds.find(request.at("type").get<std::string>());
  if (deed == kDeeds.end()) return "";
  if (!reply) return fmt::format("{}, which is refused ({})", deed->second, reply.error().code);
  if (deed->first == "chat" && !request.contains("to") && !request.contains("table")) {
    return "says: " + text::printable(request.value("text", ""));
  }
  if (!reply->contains("table")) return std::string(deed->second);
  return fmt::format("{} (table {})", deed->second, reply->value("table", 0));
}

std::string describe_order(const Json& order) {
  std::string line = "the operator orders: " + order.at("type").get<std::string>();
  for (const char* key : {"name", "table", "text"}) {
    if (order.contains(key)) line += ' ' + json::line(order.at(key));
  }
  return text::printable(line);
}

}  // namespace wordhall::protocol
