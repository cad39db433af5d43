#include "cli/screens/full_screen.hpp"

#include <fmt/chrono.h>
#include <unistd.h>

#include "cli/common/output.hpp"
#include "cli/screens/console_screen.hpp"
#include "cli/screens/shared_screen.hpp"
#include "cli/tui/terminal.hpp"
#include "engine/base/text.hpp"

namespace wordhall::cli {
namespace {

using tui::Terminal;

void show_trouble_on(Terminal& terminal, protocol::Participant& person, SharedScreen& screen) {
  const auto show = [&](const char* trouble) {
    screen.current().trouble = trouble;
    terminal.update([&](tui::Canvas& canvas) { screen.draw(canvas); });
    return !screen.context().person.quitting && !Terminal::is_interrupted();
  };
  person.session.client().while_overdue = [show] { return show("The host is slow to answer."); };
  person.session.report_to([](std::string_view) {},
                           [show](std::chrono::milliseconds pause) {
                             const bool staying =
                                 show("The connection to the host is lost. Reconnecting...");
                             Terminal::wait(pause);
                             return staying;
                           });
}

Result<> attend(std::span<ScreenContext> people, SharedScreen& screen) {
  const std::unique_ptr<Terminal> terminal = WH_TRY(Terminal::open());
  const auto is_staying = [&] {
    return !screen.context().person.quitting && !Terminal::is_interrupted();
  };
  for (const ScreenContext& context : people) show_trouble_on(*terminal, context.person, screen);

  Result<> outcome;
  while (outcome && is_staying()) {
    // Each key meets the table as the one before it left it.
    terminal->update([&](tui::Canvas& canvas) {
      if (outcome && is_staying()) outcome = screen.catch_up();
      screen.draw(canvas);
    });
    const ScreenContext& context = screen.context();
    if (std::exchange(screen.current().wants_attention, false) && terminal->has_been_idle())
      Terminal::ring();
    if (!is_staying() || context.person.unsettled) continue;
    if (context.host_closed) Terminal::wait();
    if (!context.host_closed) context.person.session.client().wait(STDIN_FILENO, Terminal::kTick);
  }
  for (const ScreenContext& context : people)
    context.person.session.client().while_overdue = nullptr;
  protocol::Participant& person = screen.context().person;
  const bool on_purpose = person.quitting || Terminal::is_interrupted_by_key();
  if (outcome && on_purpose && !screen.context().host_closed && screen.current().trouble.empty() &&
      person.leave_games_that_would_end())
    std::ignore = screen.current().catch_up();
  for (const ScreenContext& context : people) context.person.session.report_to(remark, nullptr);
  return is_staying() ? outcome : Result<>();
}

}  // namespace

Result<> run_hall_screen(std::span<ScreenContext> people, bool watch, const std::string& greeting) {
  SharedScreen screen(people);
  WH_TRY(screen.arrive(watch));
  screen.context().message = {.text = greeting, .ink = tui::Ink::kAccent};
  Result<> outcome = attend(people, screen);
  if (outcome) Output::print(screen.current().farewell());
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
