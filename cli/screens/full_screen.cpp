#include "cli/screens/full_screen.hpp"

#include <fmt/chrono.h>
#include <unistd.h>

#include "cli/common/output.hpp"
#include "cli/screens/console_screen.hpp"
#include "cli/screens/hall_screen.hpp"
#include "cli/tui/terminal.hpp"
#include "engine/base/text.hpp"

namespace wordhall::cli {
namespace {

using tui::Terminal;

Result<> attend(ScreenContext& context, HallScreen& screen) {
  const std::unique_ptr<Terminal> terminal = WH_TRY(Terminal::open());
  protocol::Participant& person = context.person;
  protocol::Client& client = person.session.client();
  const auto is_staying = [&] { return !person.quitting && !Terminal::is_interrupted(); };
  const auto show_trouble = [&] {
    terminal->update([&](tui::Canvas& canvas) { screen.draw(canvas); });
    return is_staying();
  };
  client.while_overdue = [&] {
    screen.trouble = "The host is slow to answer.";
    return show_trouble();
  };
  person.session.report_to([](std::string_view) {},
                           [&](std::chrono::milliseconds pause) {
                             screen.trouble = "The connection to the host is lost. Reconnecting...";
                             const bool staying = show_trouble();
                             Terminal::wait(pause);
                             return staying;
                           });

  Result<> outcome;
  while (outcome && is_staying()) {
    // Each key meets the table as the one before it left it.
    terminal->update([&](tui::Canvas& canvas) {
      if (outcome && is_staying()) outcome = screen.catch_up();
      screen.draw(canvas);
    });
    if (std::exchange(screen.wants_attention, false) && terminal->has_been_idle()) Terminal::ring();
    if (!is_staying() || person.unsettled) continue;
    if (context.host_closed) Terminal::wait();
    if (!context.host_closed) client.wait(STDIN_FILENO, Terminal::kTick);
  }
  client.while_overdue = nullptr;
  const bool on_purpose = person.quitting || Terminal::is_interrupted_by_key();
  if (outcome && on_purpose && !context.host_closed && screen.trouble.empty() &&
      person.leave_games_that_would_end())
    std::ignore = screen.catch_up();
  person.session.report_to(remark, nullptr);
  return is_staying() ? outcome : Result<>();
}

}  // namespace

Result<> run_hall_screen(ScreenContext& context, bool watch, const std::string& greeting) {
  HallScreen screen(context);
  WH_TRY(screen.arrive(watch));
  context.message = {.text = greeting, .ink = tui::Ink::kAccent};
  Result<> outcome = attend(context, screen);
  if (outcome) Output::print(screen.farewell());
  return outcome;
}

Result<> run_solo_boggle_screen(SoloBoggleScreen& screen) {
  const std::unique_ptr<Terminal> terminal = WH_TRY(Terminal::open());
  for (; !screen.has_quit() && !Terminal::is_interrupted(); Terminal::wait()) {
    terminal->update([&](tui::Canvas& canvas) { screen.draw(canvas); });
  }
  return {};
}

void ConsoleLog::add(std::string_view page) {
  const std::scoped_lock lock(mutex_);
  while (!page.empty())
    page_ +=
        fmt::format("{:%H:%M:%S} {}\n", fmt::localtime(std::time(nullptr)), text::take_line(page));
}

std::string ConsoleLog::take() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(page_, "");
}

Result<> run_console_screen(Hosting& hosting, const std::string& title, ConsoleLog& log) {
  const std::unique_ptr<Terminal> terminal = WH_TRY(Terminal::open());
  ConsoleScreen screen(title, [&](const protocol::Order& order) { return hosting.operate(order); });
  hosting.run_in_background();
  for (; !screen.has_quit() && !hosting.has_closed() && !Terminal::is_interrupted();
       Terminal::wait()) {
    screen.refresh();
    screen.log(log.take());
    terminal->update([&](tui::Canvas& canvas) { screen.draw(canvas); });
  }
  hosting.stop("it was stopped");
  return {};
}

}  // namespace wordhall::cli
