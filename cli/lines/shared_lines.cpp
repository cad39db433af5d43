#include "cli/lines/shared_lines.hpp"

#include "cli/common/output.hpp"
#include "protocol/client/shared_keyboard.hpp"

namespace wordhall::cli {
namespace {

// False if the input has ended.
bool pass_keyboard(const std::string& nick, LineReader& input, bool scripted) {
  if (!scripted) Output::clear_screen();
  say(fmt::format("Pass the keyboard to {}{}", nick, scripted ? "." : ", who then presses Enter."));
  Output::flush();
  while (!scripted && !input.take()) {
    if (input.closed()) return false;
    input.fill();
  }
  return true;
}

}  // namespace

Result<> run_shared_lines(std::deque<LineClient>& clients, LineReader& input, bool scripted) {
  std::vector<protocol::Participant*> people;
  for (LineClient& client : clients) {
    WH_TRY(client.arrive());
    people.push_back(&client.person());
  }
  for (std::size_t current = 0;;) {
    protocol::Participant& person = *people[current];
    std::optional<std::size_t> next;
    const bool steps_aside = WH_TRY(clients[current].attend([&] {
      protocol::seat_together(person, people);
      next = protocol::next_at_keyboard(person, people);
      return next.has_value();
    }));
    current = next.value_or(current);
    if (!steps_aside || !pass_keyboard(people[current]->nick(), input, scripted)) return {};
    people[current]->unsettled = true;
  }
}

}  // namespace wordhall::cli
