#include "platform/line_reader.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <utility>

#include <poll.h>
#include <unistd.h>

namespace wordhall {

std::optional<Result<std::string>> LineReader::wait_for_line() {
  auto line = take();
  for (; !line && !closed_; line = take()) fill();
  return line;
}

void LineReader::fill() {
  std::array<char, 65536> chunk;  // NOLINT(*-member-init): read() fills what is used.
  const ssize_t count = ::read(descriptor_, chunk.data(), chunk.size());
  if (count > 0) {
    feed({chunk.data(), static_cast<std::size_t>(count)});
  } else if (count < 0 && errno == EAGAIN) {
    pollfd wanted{.fd = descriptor_, .events = POLLIN, .revents = 0};
    ::poll(&wanted, 1, -1);
  } else if (count == 0 || errno != EINTR) {
    closed_ = true;
  }
}

void LineReader::feed(std::string_view bytes) {
  buffer_.erase(0, std::exchange(taken_, 0));
  buffer_ += bytes;
  closed_ = bytes.empty();
}

std::optional<Result<std::string>> LineReader::take() {
  while (taken_ < buffer_.size()) {
    if (std::exchange(after_carriage_return_, false) && buffer_[taken_] == '\n') {
      ++taken_;
      continue;
    }
    const std::string_view rest = std::string_view(buffer_).substr(taken_);
    const auto* end = std::ranges::find_if(rest, [](char c) { return c == '\n' || c == '\r'; });
    const std::string_view line(rest.begin(), end);
    const bool whole = end != rest.end();
    if (!whole && !closed_ && !dropping_ && line.size() <= line_limit_) break;
    taken_ += line.size() + (whole ? 1 : 0);
    after_carriage_return_ = whole && *end == '\r';
    if (std::exchange(dropping_, !whole)) continue;
    ++line_number_;
    if (line.size() <= line_limit_) return std::string(line);
    return fail("line-too-long", "the line is longer than the limit of {} bytes", line_limit_);
  }
  return {};
}

}  // namespace wordhall
