#include "protocol/client/shared_keyboard.hpp"

namespace wordhall::protocol {

void seat_together(Participant& current, std::span<Participant* const> people) {
  const TableMirror* table = current.table().value_or(nullptr);
  if (table == nullptr || table->started() || !table->lists_me()) return;
  const TableMirror::Info info = table->info();
  for (Participant* person : people) {
    const bool is_missing = std::ranges::count(info.players, person->nick()) == 0;
    const bool sits = is_missing && person->go_by(request::Sit{.table = info.id});
    if (!sits && std::ranges::count(info.undecided, person->nick()) == 0) continue;
    std::ignore = person->ask(request::Agree{.table = info.id});
    current.unsettled = true;
  }
}

Result<> undo_together(Participant& asker, std::span<Participant* const> people) {
  WH_TRY(asker.ask_at_table(request::CallPoll{.subject = PollSubject::kUndo}));
  const int table = asker.current_table;
  const reply::Snapshot now = WH_TRY(asker.ask(request::Snapshot{.table = table}));
  for (const Poll& poll : now.standing.polls.value_or(std::vector<Poll>())) {
    for (Participant* person : people) {
      if (person != &asker && poll.subject == PollSubject::kUndo)
        std::ignore = person->ask(request::Vote{.table = table, .poll = poll.number, .yes = true});
    }
  }
  return {};
}

std::optional<std::size_t> next_at_keyboard(const Participant& current,
                                            std::span<Participant* const> people) {
  const TableMirror* table = current.table().value_or(nullptr);
  if (table == nullptr || table->has_ended()) return {};
  std::vector<std::string> awaited;
  if (!table->started() && table->rules()->table.start == Start::kOwner)
    awaited = {table->info().owner};
  for (const auto& [number, poll] : table->state().polls) {
    for (const Seat voter : poll.waiting_for) awaited.push_back(table->nick_of(voter));
  }
  if (awaited.empty() && table->started() && table->state().phase == Phase::kRunning) {
    for (const Seat mover : table->status().may_move) awaited.push_back(table->nick_of(mover));
  }
  if (std::ranges::count(awaited, current.nick()) > 0) return {};
  for (std::size_t place = 0; place < people.size(); ++place) {
    if (std::ranges::count(awaited, people[place]->nick()) > 0) return place;
  }
  return {};
}

}  // namespace wordhall::protocol
