#pragma once

#include "engine/base/text.hpp"
#include "protocol/client/address.hpp"
#include "support/sandbox.hpp"

namespace wordhall::test {

// `wordhall host --json`, on a free port unless the arguments name one.
class HostProcess : public Running {
 public:
  HostProcess(const Sandbox& home, Strings arguments)
      : Running(home, with_basics(std::move(arguments))) {
    listening = next_event();
    address = "127.0.0.1:" + listening.at("port").dump();
  }

  Json next_event() { return must(json::parse_object(must(next_line()))); }

  [[nodiscard]] std::vector<pid_t> children() const {
    const Blob list =
        must(read_file(fmt::format("/proc/{0}/task/{0}/children", process().id()), kMegabyte));
    std::vector<pid_t> ids;
    for (const std::string_view id : text::tokens(list.bytes()))
      ids.push_back(must(text::to_int(id)));
    return ids;
  }

  [[nodiscard]] protocol::Address at(const std::string& host = "127.0.0.1") const {
    return {.host = host, .port = listening.at("port")};
  }

  Json listening;
  std::string address;

 private:
  static Strings with_basics(Strings arguments) {
    if (std::ranges::count(arguments, "--port") == 0)
      arguments.insert(arguments.end(), {"--port", "0"});
    arguments.insert(arguments.begin(), {"host", "--json"});
    return arguments;
  }
};

}  // namespace wordhall::test
