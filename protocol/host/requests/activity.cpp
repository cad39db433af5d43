#include "protocol/host/requests/activity.hpp"

#include "engine/base/overloaded.hpp"
#include "engine/base/text.hpp"

namespace wordhall::protocol {
namespace {

std::string_view deed_of(const Request& any) {
  return match(
      any, [](const request::Create&) { return "opens a table"; },
      [](const request::Sit&) { return "sits down"; },
      [](const request::Watch&) { return "watches"; },
      [](const request::Leave&) { return "leaves"; },
      [](const request::Invite&) { return "invites"; },
      [](const request::Accept&) { return "accepts an invitation"; },
      [](const request::Decline&) { return "declines an invitation"; },
      [](const request::Propose&) { return "proposes settings"; },
      [](const request::Agree&) { return "accepts the settings"; },
      [](const request::AddBot&) { return "adds a bot"; },
      [](const request::Start&) { return "starts the game"; },
      [](const request::End&) { return "ends the game"; },
      [](const request::Move&) { return "moves"; },
      [](const request::Resign&) { return "resigns"; },
      [](const request::CallPoll&) { return "calls a poll"; },
      [](const request::Vote&) { return "votes"; }, [](const request::Chat&) { return "chats"; },
      [](const auto&) { return ""; });
}

}  // namespace

std::string describe_activity(const Request& request, const Result<reply::Done>& reply) {
  const std::string_view deed = deed_of(request);
  if (deed.empty()) return "";
  if (!reply) return fmt::format("{}, which is refused ({})", deed, reply.error().code);
  const auto* chat = std::get_if<request::Chat>(&request);
  if (chat != nullptr && !chat->to && !chat->table && !chat->room)
    return "says: " + text::printable(chat->text);
  const std::optional<int> table = reply->table;
  return table ? fmt::format("{} (table {})", deed, *table) : std::string(deed);
}

std::string describe_order(const Order& order) {
  const std::string operand = std::visit(
      [](const auto& kind) -> std::string {
        if constexpr (requires { kind.name; }) return fmt::format(" \"{}\"", kind.name);
        if constexpr (requires { kind.text; }) return fmt::format(" \"{}\"", kind.text);
        if constexpr (requires { kind.table; }) return fmt::format(" {}", kind.table);
        return "";
      },
      order);
  return text::printable(fmt::format("the operator orders: {}{}", type_of(order), operand));
}

}  // namespace wordhall::protocol
