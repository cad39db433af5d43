#include "cli/common/output.hpp"

#include <cerrno>
#include <cstdio>
#include <system_error>

#include <unistd.h>

#include "engine/base/json.hpp"
#include "engine/base/text.hpp"
#include "platform/places.hpp"

namespace wordhall::cli {
namespace {

void check_written(bool written) {
  if (!written) throw std::system_error(errno, std::generic_category(), "cannot write the output");
}

}  // namespace

bool Output::colour() {
  return ::isatty(STDOUT_FILENO) != 0 && environment("NO_COLOR").empty() &&
         environment("TERM") != "dumb";
}

void Output::print(std::string_view text) {
  check_written(std::fwrite(text.data(), 1, text.size(), stdout) == text.size());
}

void Output::flush() { check_written(std::fflush(stdout) == 0); }

void Output::report(const Error& error) const {
  if (json) print(json_line({{"error", json::from_error(error)}}));
  remark(error.message);
}

Status Output::deliver(const Result<Answer>& answer) const {
  if (!answer) {
    report(answer.error());
    return Status::kBadInput;
  }
  print(answer->text);
  return answer->status;
}

std::string json_line(const Json& object) { return json::line(object) + '\n'; }

Result<> write_output(const std::string& destination, std::string_view bytes) {
  if (destination != "-") return write_file(destination, bytes);
  Output::print(bytes);
  return {};
}

void remark(std::string_view message) {
  // Keeps the two streams in order where they share a screen.
  std::ignore = std::fflush(stdout);
  std::ignore = std::fputs(fmt::format("wordhall: {}\n", text::printable(message)).c_str(), stderr);
}

}  // namespace wordhall::cli
