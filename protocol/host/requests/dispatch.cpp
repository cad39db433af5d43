#include "protocol/host/requests/dispatch.hpp"

#include "protocol/host/requests/activity.hpp"

namespace wordhall::protocol {
namespace {

// Bots may play fast, and so may a hand that drags a tile, while a look-up keeps a thread busy.
constexpr double kCostOfMove = 0.1;
constexpr double kCostOfLookup = 10;

template <class... Kinds>
bool is_one_of(const Request& request) {
  return (std::holds_alternative<Kinds>(request) || ...);
}

bool is_allowed_by_organiser(const Request& any) {
  using namespace request;
  return is_one_of<Hello, Ping, request::Move, Lay, Vote, request::Resign, Chat, request::Users,
                   request::Tables, Dictionary, Snapshot, Preview>(any);
}

// Every request that changes something has this reply, and only those need remembering.
template <class Kind>
Result<reply::Done> act_once(const Caller& caller, const RequestId& id, const Request& any,
                             const Kind& request) {
  const bool may_be_retried =
      !std::holds_alternative<std::nullptr_t>(id) && !std::is_same_v<Kind, request::Ping>;
  const RecentReplies::Key key =
      may_be_retried ? RecentReplies::key_of(id, any) : RecentReplies::Key();
  if (auto earlier = may_be_retried ? caller.client.recent.recall(key) : std::nullopt)
    return std::move(*earlier);
  Result<reply::Done> result = handle(caller, request);
  if (caller.hall.settings.log) caller.hall.log(caller.user, describe_activity(any, result));
  if (may_be_retried) caller.client.recent.keep(key, result);
  return result;
}

template <class Answer>
Dispatched dispatched(Result<Answer> result) {
  if (!result) return {.reply = tl::unexpected(std::move(result.error()))};
  return {.reply = std::move(*result)};
}

Dispatched dispatched(Result<Lookup> lookup) {
  if (!lookup) return {.reply = tl::unexpected(std::move(lookup.error())), .cost = kCostOfLookup};
  return {.lookup = std::move(*lookup), .cost = kCostOfLookup};
}

}  // namespace

Dispatched dispatch(const Caller& caller, const RequestId& id, const Request& request) {
  if (caller.hall.settings.organiser != nullptr && !is_allowed_by_organiser(request)) {
    // Programs that were written for a match ask for their seat, which they get anyway.
    if (std::holds_alternative<request::Sit>(request)) return {};
    return {.reply = fail("not-allowed",
                          "in a tournament the host arranges every game, and each is played out")};
  }
  Dispatched outcome = std::visit(
      [&]<class Kind>(const Kind& kind) {
        if constexpr (std::is_same_v<typename Kind::Reply, reply::Done>) {
          return dispatched(act_once(caller, id, request, kind));
        } else {
          return dispatched(handle(caller, kind));
        }
      },
      request);
  if (outcome.reply && is_one_of<request::Move, request::Vote, request::Preview>(request))
    outcome.cost = kCostOfMove;
  return outcome;
}

}  // namespace wordhall::protocol
