#pragma once

#include <set>

#include "platform/event_file.hpp"
#include "protocol/host/table/clocks.hpp"
#include "protocol/messages/notices.hpp"

namespace wordhall::protocol {

class Database;
struct HallState;

// A game of the event that has been given a table.
struct EventTable {
  int round = 0;
  int first = 0;
  int second = 0;  // Zero for a bot that stands in for a bye.
  Millis no_show = 0;
  bool has_begun = false;
  bool is_settled = false;        // What came of it is on its way to the file.
  std::set<std::string> invited;  // Since they last came online.
};

// The club event that a hall shows. Its file is the truth, and a shell may change that too.
struct HostedEvent {
  // An event as of one moment, which any thread may read.
  struct Copy {
    club::Event event;
    int revision = 0;
  };

  std::shared_ptr<EventFile> file;  // For the hall's `lookups` alone.
  std::string key;
  std::shared_ptr<const Copy> latest;
  Millis next_look = 0;
  bool is_looking = false;
  std::map<int, EventTable> tables;  // By table.

  [[nodiscard]] const club::Event& event() const { return latest->event; }
};

std::shared_ptr<const HostedEvent::Copy> copy_of(const EventFile& file);

// Takes up the event, and the games of it that began before the host last stopped.
void open_event(HallState& hall, Database& database);
// Tells those who follow it, and opens or closes tables to suit.
void take_copy(HallState& hall, std::shared_ptr<const HostedEvent::Copy> copy);
// Sees to no-shows and invitations, and looks for changes that others have made to the file.
void watch_event(HallState& hall);
// A change that the host makes by itself. `then` follows on the hall's thread, whatever came of it.
void change_event(HallState& hall, club::Change change, std::function<void()> then = {});

}  // namespace wordhall::protocol
