#include "protocol/messages/table_state.hpp"

#include <climits>

#include "engine/base/json.hpp"

namespace wordhall::protocol {

std::vector<std::string> TableState::removed(const TableRules& rules,
                                             const std::vector<std::string>& nicks) const {
  std::vector<std::string> names;
  for (const Seat seat : leavers) {
    if (rules.leaver == Leaver::kRemoved && index(seat) < std::ssize(nicks))
      names.push_back(nicks[index(seat)]);
  }
  return names;
}

Result<> TableState::evolve(const Json& event, int players) {
  if (const auto times = json::array(event, "clocks")) {
    if (std::ssize(**times) != players || !std::ranges::all_of(**times, &Json::is_number_integer)) {
      return fail("bad-field", "\"clocks\" must have a time for each player");
    }
    clocks = (*times)->get<std::vector<std::int64_t>>();
  }
  const std::string kind = WH_TRY(json::string(event, "event"));
  if (kind == "ended") polls.clear();
  if (kind == "resigned" && event.value("reason", Json()) == "left")
    leavers.push_back(static_cast<Seat>(WH_TRY(json::integer(event, "seat", 0, players - 1))));
  if (kind == "phase") phase = WH_TRY(kPhases.parse("phase", WH_TRY(json::string(event, "phase"))));
  if (kind != "poll" && kind != "voted" && kind != "poll-closed") return {};

  const int number = WH_TRY(json::integer(event, "poll", 1, INT_MAX));
  if (kind == "poll") {
    Poll poll{.subject = text::printable(WH_TRY(json::string(event, "subject")))};
    poll.words = WH_TRY(json::strings(event, "words"));
    for (std::string& word : poll.words) word = text::printable(word);
    const std::vector<int> voters = WH_TRY(json::integers(event, "voters", 0, players - 1));
    for (const int seat : voters) poll.waiting_for.push_back(static_cast<Seat>(seat));
    polls[number] = std::move(poll);
  } else if (!polls.contains(number)) {
    return fail("bad-field", "poll {} is not open", number);
  } else if (kind == "voted") {
    const auto voter = static_cast<Seat>(WH_TRY(json::integer(event, "seat", 0, players - 1)));
    std::erase(polls[number].waiting_for, voter);
    if (polls[number].words.empty() && event.value("yes", Json()) == false)
      objectors = {{number, voter}};
  } else {
    polls.erase(number);
  }
  return {};
}

}  // namespace wordhall::protocol
