#include "cli/common/progress.hpp"

#include <cstdio>

#include <unistd.h>

#include "engine/base/text.hpp"

namespace wordhall::cli {

Progress::Progress(bool enabled) : enabled_(enabled), on_terminal_(::isatty(STDERR_FILENO) != 0) {}

Progress::~Progress() {
  if (on_terminal_) draw("");
}

void Progress::begin(std::string_view step) {
  step_ = text::printable(step);
  drawn_at_ = std::chrono::steady_clock::now();
  draw(step_);
}

void Progress::advance(double fraction) {
  constexpr int kBarWidth = 24;
  const auto now = std::chrono::steady_clock::now();
  if (now - drawn_at_ < std::chrono::milliseconds(on_terminal_ ? 100 : 5000)) return;
  drawn_at_ = now;
  draw(fmt::format("{} [{:<{}}] {:.0f}%", step_,
                   std::string(static_cast<int>(fraction * kBarWidth), '#'), kBarWidth,
                   100 * fraction));
}

void Progress::draw(std::string_view line) const {
  if (!enabled_) return;
  if (on_terminal_) std::ignore = std::fputs("\r\x1B[K", stderr);
  std::ignore = std::fwrite(line.data(), 1, line.size(), stderr);
  if (!on_terminal_) std::ignore = std::fputc('\n', stderr);
}

}  // namespace wordhall::cli
