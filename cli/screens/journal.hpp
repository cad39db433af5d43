#pragma once

#include "cli/display/narrator.hpp"
#include "cli/tui/widgets.hpp"
#include "protocol/client/session.hpp"

namespace wordhall::cli {

// What the screens show of one table. Unlike the session's mirror, it outlasts the table.
struct Journal {
  struct Votes {
    std::string asker;
    std::map<std::string, bool> cast;
  };
  protocol::TableMirror table{""};
  std::vector<protocol::Notice> notices;  // Enough to replay the game as it was seen.
  std::vector<ScoreLine> score_sheet;
  tui::Lines talk;
  std::map<int, Votes> votes;  // By open poll.
  std::string ratings;
  // In `talk`, which a game that is sent again from its start must not repeat.
  int events_told = 0;
  bool closed = false;

  // The update must be about this table.
  void record(const protocol::Update& update);
};

// Adds whole lines, and forgets the oldest of a very long log.
void add_to_log(tui::Lines& log, std::string_view page, tui::Ink ink);

}  // namespace wordhall::cli
