#include "protocol/host/hall/hosted_event.hpp"

#include "protocol/host/hall/event_tables.hpp"
#include "protocol/host/hall/hall_state.hpp"

namespace wordhall::protocol {

std::shared_ptr<const HostedEvent::Copy> copy_of(const EventFile& file) {
  return std::make_shared<const HostedEvent::Copy>(HostedEvent::Copy{
      .event = file.event(), .revision = static_cast<int>(file.log().entries().size())});
}

void open_event(HallState& hall, Database& database) {
  const std::shared_ptr<EventFile>& file = hall.settings.event;
  if (!file) return;
  hall.club = {.file = file, .key = file->log().key(), .latest = copy_of(*file)};
  restore_event_tables(hall, *hall.club, database);
}

void take_copy(HallState& hall, std::shared_ptr<const HostedEvent::Copy> copy) {
  if (!hall.club) return;
  hall.club->latest = std::move(copy);
  const Line revised = line_of(encode_notice(notice::EventRevised()));
  for (const auto& [key, user] : hall.users.online()) {
    for (const ConnectedClient* client : user->clients) {
      if (client->follows_event) hall.outbox.mail(*client->connection, revised);
    }
  }
  arrange_event_tables(hall, *hall.club);
}

void watch_event(HallState& hall) {
  constexpr Millis kTimeBetweenLooks = 1000;
  if (!hall.club || hall.moment.now < hall.club->next_look) return;
  HostedEvent& club = *hall.club;
  club.next_look = hall.moment.now + kTimeBetweenLooks;
  arrange_event_tables(hall, club);
  if (std::exchange(club.is_looking, true)) return;
  hall.lookups.submit([&hall, &club, known = club.latest->revision](const std::stop_token&) {
    const Result<bool> changed = club.file->refresh();
    const bool is_news = changed && (*changed || std::ssize(club.file->log().entries()) != known);
    return [&hall, &club, changed, copy = is_news ? copy_of(*club.file) : nullptr] {
      club.is_looking = false;
      if (!changed) hall.warn_once(changed.error().message);
      if (copy) take_copy(hall, copy);
    };
  });
}

void change_event(HallState& hall, club::Change change, std::function<void()> then) {
  if (!hall.club) return;
  Worker::Task task = [&hall, file = hall.club->file, date = hall.moment.date,
                       wanted = std::move(change),
                       sequel = std::move(then)](const std::stop_token&) {
    const club::Said said = file->change({.name = "the host", .time = date}, wanted);
    return [&hall, said, sequel, copy = copy_of(*file)] {
      if (!said && said.error().code != "no-change") hall.warn_once(said.error().message);
      if (sequel) sequel();
      take_copy(hall, copy);
    };
  };
  // The event must never be ahead of the store.
  hall.outbox.then([&hall, ready = std::move(task)] { hall.lookups.submit(ready); });
}

}  // namespace wordhall::protocol
