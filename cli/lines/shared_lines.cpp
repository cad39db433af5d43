#include "cli/lines/shared_lines.hpp"

#include "cli/common/output.hpp"
#include "engine/base/text.hpp"
#include "protocol/client/shared_keyboard.hpp"

namespace wordhall::cli {
namespace {

enum class Handing : std::uint8_t { kTaken, kUndo, kQuit };

// Only an empty line shows the rack, since any other may come from whoever has just moved.
Handing pass_keyboard(const std::string& nick, LineReader& input, bool scripted) {
  if (scripted) {
    say(fmt::format("Pass the keyboard to {}.", nick));
    return Handing::kTaken;
  }
  for (Output::clear_screen();;) {
    say(fmt::format("Pass the keyboard to {}, who then presses Enter. Or type undo or quit.",
                    nick));
    Output::flush();
    const auto line = input.wait_for_line();
    const std::string typed = line ? text::lower(text::trim(line->value_or("?"))) : "quit";
    if (typed.empty()) return Handing::kTaken;
    if (typed == "undo" || typed == "quit")
      return typed == "undo" ? Handing::kUndo : Handing::kQuit;
  }
}

// Returns who has the keyboard, unless they have all gone.
std::optional<std::size_t> hand_over(std::span<protocol::Participant* const> people,
                                     std::size_t from, std::size_t to, LineReader& input,
                                     bool scripted) {
  for (;;) {
    const Handing handing = pass_keyboard(people[to]->nick(), input, scripted);
    if (handing != Handing::kUndo)
      return handing == Handing::kTaken ? std::optional(to) : std::nullopt;
    if (protocol::undo_together(*people[from], people)) return from;
  }
}

}  // namespace

Result<> run_shared_lines(std::deque<LineClient>& clients, LineReader& input, bool scripted) {
  std::vector<protocol::Participant*> people;
  for (LineClient& client : clients) {
    WH_TRY(client.arrive());
    people.push_back(&client.person());
  }
  for (std::size_t current = 0, next = 0;;) {
    const std::optional<std::size_t> taker = hand_over(people, current, next, input, scripted);
    if (!taker) return {};
    current = *taker;
    protocol::Participant& person = *people[current];
    person.unsettled = true;
    const bool steps_aside = WH_TRY(clients[current].attend([&] {
      protocol::seat_together(person, people);
      next = protocol::next_at_keyboard(person, people).value_or(current);
      return next != current;
    }));
    if (!steps_aside) return {};
  }
}

}  // namespace wordhall::cli
