#include "cli/tui/terminal.hpp"

#include <atomic>
#include <clocale>
#include <csignal>
#include <deque>
#include <map>

#include <curses.h>
#include <poll.h>
#include <unistd.h>

#include "cli/tui/palette.hpp"
#include "platform/places.hpp"

namespace wordhall::tui {
namespace {

std::atomic<int> interruption = 0;  // The signal.

// The program normally sees the flag and leaves by itself. The alarm is for when it is stuck.
void interrupt(int signal) {
  if (interruption.exchange(signal) == 0) ::alarm(3);
}

void restore_and_die(int signal) {
  ::endwin();
  std::ignore = std::signal(signal, SIG_DFL);
  std::ignore = std::raise(signal);
}

attr_t attributes_of(Emphasis emphasis) {
  constexpr std::array<attr_t, 6> kAttributes = {
      A_NORMAL, A_DIM, A_BOLD, A_REVERSE, A_BOLD | A_REVERSE, A_BOLD | A_UNDERLINE};
  return kAttributes[static_cast<std::size_t>(emphasis)];
}

// Events that arrive together come as one key, and are handed out newest first.
std::deque<Input> read_clicks() {
  static const std::map<mmask_t, Mouse> kButtons = {
      {BUTTON1_PRESSED, Mouse::kLeft},    {BUTTON1_RELEASED, Mouse::kRelease},
      {BUTTON2_PRESSED, Mouse::kMiddle},  {BUTTON3_PRESSED, Mouse::kRight},
      {BUTTON4_PRESSED, Mouse::kWheelUp}, {BUTTON5_PRESSED, Mouse::kWheelDown}};
  std::deque<Input> clicks;
  for (MEVENT event{}; ::getmouse(&event) == OK;) {
    for (const auto& [mask, button] : kButtons) {
      if ((event.bstate & mask) != 0)
        clicks.emplace_front(Click{.at = {.x = event.x, .y = event.y}, .button = button});
    }
  }
  return clicks;
}

// After an escape: a sequence that the terminal's description lacks must not arrive as typing.
Key read_unknown_sequence() {
  wint_t code = 0;
  const int kind = ::get_wch(&code);
  if (kind == KEY_CODE_YES) ::ungetch(static_cast<int>(code));
  if (kind != OK) return key::kEscape;
  if (code != '[' && code != 'O') {
    ::unget_wch(static_cast<wchar_t>(code));
    return key::kEscape;
  }
  std::u32string sequence;
  while ((sequence.empty() || sequence.back() < '@') && ::get_wch(&code) == OK)
    sequence += static_cast<char32_t>(code);
  if (sequence == U"H" || sequence == U"1~") return key::kHome;
  return sequence == U"F" || sequence == U"4~" ? key::kEnd : key::kNone;
}

// Nothing once all has been read, and kNone for what is no key: a mouse event, which is added to
// `clicks`, a change of size, a request to redraw, or an unknown sequence.
std::optional<Key> read_key(std::deque<Input>& clicks) {
  static const std::map<wint_t, Key> kKeys = {
      {KEY_UP, key::kUp},        {KEY_DOWN, key::kDown},           {KEY_LEFT, key::kLeft},
      {KEY_RIGHT, key::kRight},  {KEY_HOME, key::kHome},           {KEY_END, key::kEnd},
      {KEY_PPAGE, key::kPageUp}, {KEY_NPAGE, key::kPageDown},      {KEY_DC, key::kDelete},
      {KEY_BTAB, key::kBackTab}, {KEY_BACKSPACE, key::kBackspace}, {KEY_ENTER, key::kEnter}};
  constexpr wint_t kRedraw = 'L' - '@';
  wint_t code = 0;
  const int kind = ::get_wch(&code);
  if (kind == ERR) return {};
  if (kind == KEY_CODE_YES) {
    if (code == KEY_MOUSE) clicks = read_clicks();
    return kKeys.contains(code) ? kKeys.at(code) : key::kNone;
  }
  if (code == key::kEscape) return read_unknown_sequence();
  if (code != kRedraw) return code == '\b' ? key::kBackspace : static_cast<Key>(code);
  ::clearok(curscr, true);
  return key::kNone;
}

// Screens get only what the person pressed, since any key may cancel what the mouse has begun.
std::optional<Input> read_input(std::deque<Input>& clicks) {
  while (clicks.empty()) {
    const std::optional<Key> pressed = read_key(clicks);
    if (!pressed) return {};
    if (*pressed != key::kNone) return *pressed;
  }
  const Input click = clicks.front();
  clicks.pop_front();
  return click;
}

}  // namespace

struct Terminal::Curses {
  SCREEN* screen = nullptr;
  bool colour = false;
  std::deque<Input> clicks;
  std::array<attr_t, kPalette.size()> attributes{};
  std::map<int, struct sigaction> earlier_handlers;

  void handle(std::initializer_list<int> signals, void (*handler)(int)) {
    struct sigaction action{};
    action.sa_handler = handler;
    for (const int signal : signals) ::sigaction(signal, &action, &earlier_handlers[signal]);
  }

  void mix_colours() {
    colour = environment("NO_COLOR").empty() && ::has_colors() && ::start_color() == OK;
    if (colour) ::use_default_colors();
    for (std::size_t ink = 0; ink < kPalette.size(); ++ink) {
      const Colours& colours = COLORS >= 256 ? kPalette[ink].rich : kPalette[ink].simple;
      if (colour) ::init_pair(static_cast<short>(ink + 1), colours.ink, colours.paper);
      attributes[ink] = attributes_of(colour ? colours.emphasis : kPalette[ink].bare);
    }
  }

  [[nodiscard]] Canvas blank() const { return {::getmaxx(stdscr), ::getmaxy(stdscr), colour}; }

  void show(const Canvas& canvas) const {
    ::erase();
    for (int y = 0; y < canvas.area().height; ++y) {
      for (int x = 0; x < canvas.area().width; ++x) {
        const Canvas::Cell& cell = canvas.at({.x = x, .y = y});
        const auto ink = static_cast<std::size_t>(cell.ink);
        if (cell.glyph.empty()) continue;
        ::attr_set(attributes[ink], static_cast<short>(colour ? ink + 1 : 0), nullptr);
        ::mvaddwstr(y, x, std::wstring(cell.glyph.begin(), cell.glyph.end()).c_str());
      }
    }
    ::curs_set(canvas.caret ? 1 : 0);
    ::wmove(stdscr, canvas.caret.value_or(Point()).y, canvas.caret.value_or(Point()).x);
    ::refresh();
  }
};

bool Terminal::is_present() {
  return ::isatty(STDIN_FILENO) != 0 && ::isatty(STDOUT_FILENO) != 0 &&
         environment("TERM") != "dumb";
}

Result<std::unique_ptr<Terminal>> Terminal::open() {
  if (!is_present()) return fail("no-terminal", "a full screen needs a terminal");
  std::ignore = std::setlocale(LC_CTYPE, "C.UTF-8");
  auto curses = std::make_unique<Curses>();
  curses->handle({SIGINT, SIGTERM, SIGHUP}, interrupt);
  curses->handle({SIGALRM, SIGQUIT, SIGABRT, SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGPIPE},
                 restore_and_die);
  curses->screen = ::newterm(nullptr, stdout, stdin);
  std::unique_ptr<Terminal> terminal(new Terminal(std::move(curses)));
  if (terminal->curses_->screen == nullptr) {
    return fail("no-terminal",
                "the terminal type in TERM is unknown here; try TERM=xterm-256color, or --plain");
  }
  ::cbreak();
  ::noecho();
  ::keypad(stdscr, true);
  ::nodelay(stdscr, true);
  ::set_escdelay(25);
  // Presses and releases come singly and at once, rather than as clicks after a wait.
  ::mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED | BUTTON2_PRESSED | BUTTON2_RELEASED |
                  BUTTON3_PRESSED | BUTTON3_RELEASED | BUTTON4_PRESSED | BUTTON5_PRESSED,
              nullptr);
  ::mouseinterval(0);
  terminal->curses_->mix_colours();
  return terminal;
}

Terminal::Terminal(std::unique_ptr<Curses> curses) : curses_(std::move(curses)) {}

Terminal::~Terminal() {
  if (curses_->screen != nullptr) {
    ::flushinp();
    ::endwin();
    ::delscreen(curses_->screen);
  }
  ::alarm(0);
  for (const auto& [signal, earlier] : curses_->earlier_handlers)
    ::sigaction(signal, &earlier, nullptr);
}

void Terminal::update(const std::function<void(Canvas&)>& draw) {
  for (;;) {
    const std::optional<Input> input = read_input(curses_->clicks);
    Canvas canvas = curses_->blank();
    draw(canvas);
    if (input) {
      last_input_ = std::chrono::steady_clock::now();
      canvas.deliver(*input);
      continue;
    }
    curses_->show(canvas);
    return;
  }
}

void Terminal::wait(std::chrono::milliseconds limit) {
  pollfd keyboard{.fd = STDIN_FILENO, .events = POLLIN, .revents = 0};
  ::poll(&keyboard, 1, static_cast<int>(limit.count()));
}

bool Terminal::is_interrupted() { return interruption != 0 || ::isatty(STDIN_FILENO) == 0; }

bool Terminal::is_interrupted_by_key() { return interruption == SIGINT; }

void Terminal::ring() { ::beep(); }

}  // namespace wordhall::tui
