#include "bots/load/host_process.hpp"

#include "engine/base/json.hpp"
#include "engine/base/text.hpp"

namespace wordhall::load {

Result<Start> HostProcess::restart() {
  kill();
  const auto begun = std::chrono::steady_clock::now();
  Pipe output;
  ChildProcess::Command command{
      .program = plan_.program,
      .arguments = {"host", "--json", "--port=0", "--store=" + store().string(),
                    "--max-connections=1000000", "--max-tables=1000000"},
      .environment = {"WORDHALL_PASSWORD="},
      .output = output.writing.get()};
  if (plan_.tls) {
    command.arguments.push_back("--tls-cert=" + certificate().string());
    command.arguments.push_back("--tls-key=" + certificate().string());
  }
  if (plan_.match) command.arguments.emplace_back("--games=1000000000");
  running_ =
      std::make_unique<Running>(WH_TRY(TetheredProcess::start(command)), std::move(output.reading));
  output.writing = Descriptor();

  LineReader reader(running_->output.get(), kMegabyte);
  std::optional<Result<std::string>> line;
  for (; !line && !reader.closed(); line = reader.take()) reader.fill();
  const auto port = line.value_or("").and_then(json::parse_object).and_then([](const Json& event) {
    return json::integer(event, "port", 1, UINT16_MAX);
  });
  if (!port)
    return fail("host-failed", "the host did not start: {}", running_->process.how_it_ended());
  port_ = static_cast<std::uint16_t>(*port);
  ::fcntl(running_->output.get(), F_SETFL, O_NONBLOCK);
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - begun;
  return Start{.seconds = taken.count(), .megabytes = megabytes()};
}

Result<> HostProcess::tend() {
  // It would block once the pipe was full of results.
  for (std::array<char, 4096> unread{};
       ::read(running_->output.get(), unread.data(), unread.size()) > 0;) {
  }
  running_->process.take_errors();
  if (!running_->process.wait_for({})) return {};
  return fail("host-failed", "the host stopped: {}", running_->process.how_it_ended());
}

double HostProcess::status_figure(std::string_view label) const {
  const Blob status =
      read_file(fmt::format("/proc/{}/status", running_->process.process().id()), kMegabyte)
          .value_or(Blob());
  for (std::string_view rest = status.bytes(); !rest.empty();) {
    if (text::take_token(rest) == label)
      return text::to_number(text::take_token(rest)).value_or(0) / 1024;
  }
  return 0;
}

}  // namespace wordhall::load
