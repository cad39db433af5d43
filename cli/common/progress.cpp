#include "cli/common/progress.hpp"

#include <cmath>
#include <cstdio>

#include <unistd.h>

#include "engine/base/text.hpp"

namespace wordhall::cli {

Progress::Progress(bool enabled) : enabled_(enabled), on_terminal_(::isatty(STDERR_FILENO) != 0) {}

Progress::~Progress() { clear(); }

void Progress::begin(std::string_view step) {
  step_ = text::printable(step);
  first_.reset();
  drawn_at_ = std::chrono::steady_clock::now();
  draw(step_);
}

void Progress::advance(double fraction, const std::function<std::string()>& news) {
  constexpr int kBarWidth = 12;
  const auto now = std::chrono::steady_clock::now();
  if (now - drawn_at_ < std::chrono::milliseconds(on_terminal_ ? 100 : 5000)) return;
  drawn_at_ = now;
  if (!first_) first_ = {now, fraction};
  const double done = fraction - first_->second;
  const double left = std::chrono::duration<double>(now - first_->first).count() * (1 - fraction) /
                      std::max(done, 1e-9);
  draw(fmt::format(
      "{} [{:<{}}] {:.0f}%{}{}", step_, std::string(static_cast<int>(fraction * kBarWidth), '#'),
      kBarWidth, 100 * fraction,
      done > 0 ? fmt::format(", {}:{:02} left", std::lround(left) / 60, std::lround(left) % 60)
               : "",
      news ? ". " + news() : ""));
}

void Progress::clear() const {
  if (on_terminal_) draw("");
}

void Progress::draw(std::string_view line) const {
  if (!enabled_) return;
  // On a terminal a long line is cut off, since one that wrapped could not be rewritten.
  const std::string framed =
      on_terminal_ ? fmt::format("\r\x1B[K\x1B[?7l{}\x1B[?7h", line) : fmt::format("{}\n", line);
  std::ignore = std::fputs(framed.c_str(), stderr);
}

}  // namespace wordhall::cli
