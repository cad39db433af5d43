#pragma once

#include <mutex>

#include "cli/hosting/hosting.hpp"
#include "cli/screens/screen_context.hpp"
#include "cli/screens/solo_boggle_screen.hpp"

namespace wordhall::cli {

// The screens on a real terminal. Each returns when the person quits.

// With several people, each has the keyboard on their turn.
Result<> run_hall_screen(std::span<ScreenContext> people, bool watch, const std::string& greeting);

Result<> run_solo_boggle_screen(SoloBoggleScreen& screen);

// Lines on their way from the host's thread to the console, each with its time.
class ConsoleLog {
 public:
  void add(std::string_view page);
  std::string take();

 private:
  std::mutex mutex_;
  std::string page_;
};

// Also returns if the host closes.
Result<> run_console_screen(Hosting& hosting, const std::string& title, ConsoleLog& log);

}  // namespace wordhall::cli
