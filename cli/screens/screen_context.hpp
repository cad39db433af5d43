#pragma once

#include <chrono>

#include "cli/common/preferences.hpp"
#include "cli/tui/dialogs.hpp"
#include "protocol/client/participant.hpp"

namespace wordhall::cli {

namespace request = protocol::request;

// "Like this."
std::string as_sentence(std::string_view message);

// What all the screens of a visit to a hall share.
struct ScreenContext {
  using Time = std::chrono::steady_clock::time_point;

  protocol::Participant& person;
  Preferences preferences;
  std::function<Time()> clock = std::chrono::steady_clock::now;
  tui::Dialogs dialogs;
  tui::Line message;       // The outcome of what the person last did.
  std::string invitation;  // How friends can join, if this person is the host.
  std::string link;        // For those friends.
  bool host_closed = false;
  int game_to_review = 0;
  Time last_typed;

  // Shows a failure, and is true if there was none.
  template <class T>
  bool attempt(const Result<T>& result) {
    message = {.text = result ? "" : as_sentence(result.error().message), .ink = tui::Ink::kBad};
    return result.has_value();
  }

  // A question that comes unasked leaves the keys alone meanwhile, or the N of a word would answer
  // it.
  [[nodiscard]] bool is_typing() const {
    return clock() < last_typed + std::chrono::milliseconds(700);
  }

  void go_to_lobby() {
    person.current_table = 0;
    message = {};
  }

  [[nodiscard]] tui::Button quit_button() {
    return {.key = 'q', .label = "Quit", .action = [this] { person.quitting = true; }};
  }
};

// Opens a box of keys, each parted from its meaning by a tab.
tui::Button keys_button(tui::Dialogs& dialogs, std::string_view keys);

}  // namespace wordhall::cli
