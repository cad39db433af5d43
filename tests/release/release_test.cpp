#include <filesystem>
#include <fstream>
#include <map>

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <nlohmann/json.hpp>
#include <sys/socket.h>
#include <unistd.h>

#include "engine/base/text.hpp"
#include "support/sandbox.hpp"

// Replays what release 0.1.0 said (README.md). It uses nothing of protocol/, so that a change there
// cannot move both ends of the wire at once.
namespace wordhall::test {
namespace {

using Message = nlohmann::json;

std::string pinned(const std::string& name) { return WORDHALL_SOURCE_DIR "/tests/release/" + name; }

class Socket {
 public:
  explicit Socket(std::uint16_t port) : descriptor_(::socket(AF_INET, SOCK_STREAM, 0)) {
    const timeval patience{.tv_sec = kPatience.count(), .tv_usec = 0};
    const int on = 1;
    ::setsockopt(descriptor_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    ::setsockopt(descriptor_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    const sockaddr_in host{
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast)
    REQUIRE(::connect(descriptor_, reinterpret_cast<const sockaddr*>(&host), sizeof host) == 0);
  }
  Socket(const Socket&) = delete;
  Socket& operator=(const Socket&) = delete;
  ~Socket() { ::close(descriptor_); }

  void send(const std::string& line) const {
    const std::string bytes = line + '\n';
    REQUIRE(::send(descriptor_, bytes.data(), bytes.size(), MSG_NOSIGNAL) == std::ssize(bytes));
  }

  // All that the host owes, since its reply to a ping comes after that.
  std::vector<Message> drain() {
    send(R"({"id":"sync","type":"ping"})");
    std::vector<Message> messages;
    for (;;) {
      while (unread_.find('\n') == std::string::npos) {
        if (!read_more()) throw std::runtime_error("the host has hung up or is silent");
      }
      const std::size_t end = unread_.find('\n');
      Message message = Message::parse(unread_.substr(0, end));
      unread_.erase(0, end + 1);
      if (message.value("id", Message()) == "sync") return messages;
      messages.push_back(std::move(message));
    }
  }

  // Returns once the host has noticed.
  void hang_up() {
    ::shutdown(descriptor_, SHUT_WR);
    while (read_more()) {
    }
  }

 private:
  bool read_more() {
    std::array<char, 4096> buffer{};
    const ssize_t count = ::recv(descriptor_, buffer.data(), buffer.size(), 0);
    if (count > 0) unread_.append(buffer.data(), count);
    return count > 0;
  }

  int descriptor_;
  std::string unread_;
};

bool differs_only_by_more_notes(std::string_view recorded, std::string_view actual) {
  while (!actual.empty()) {
    const std::string_view line = text::take_line(actual);
    std::string_view rest = recorded;
    if (text::take_line(rest) == line) {
      recorded = rest;
    } else if (!line.starts_with("#note ")) {
      return false;
    }
  }
  return recorded.empty();
}

// Where `actual` departs from the record, or nothing. Objects may gain fields, a game record may
// gain notes, and "*" is any value.
std::string departure(const Message& recorded, const Message& actual, const std::string& path) {
  if (recorded == "*") return "";
  if (path.ends_with("/gcg") &&
      differs_only_by_more_notes(recorded.get<std::string>(), actual.get<std::string>()))
    return "";
  const bool both_objects = recorded.is_object() && actual.is_object();
  const bool like_arrays =
      recorded.is_array() && actual.is_array() && recorded.size() == actual.size();
  if (!both_objects && !like_arrays)
    return recorded == actual ? "" : path + " is " + actual.dump() + ", not " + recorded.dump();
  for (const auto& [key, value] : recorded.items()) {
    const std::string place = fmt::format("{}/{}", path, key);
    if (both_objects && !actual.contains(key)) return place + " is missing";
    std::string found =
        departure(value, both_objects ? actual.at(key) : actual.at(std::stoul(key)), place);
    if (!found.empty()) return found;
  }
  return "";
}

void replay_transcript(const Sandbox& home, const std::string& name) {
  std::vector<Message> lines;
  std::ifstream file(pinned(name + ".jsonl"));
  for (std::string line; std::getline(file, line);) lines.push_back(Message::parse(line));
  REQUIRE(lines.size() > 1);

  Strings arguments = {"host", "--json", "--port=0", "--max-rate=0", "--idle-days=0"};
  arguments.push_back("--dict=" + pinned("words.txt"));
  arguments.push_back("--store=" + home.path("store.db"));
  for (const Message& argument : lines.front().at("host")) arguments.push_back(argument);
  Running host(home, arguments);
  const std::uint16_t port = Message::parse(must(host.next_line())).at("port");

  std::map<std::string, Socket> sockets;
  for (std::size_t next = 1; next < lines.size();) {
    const Message& step = lines[next++];
    INFO(name << ".jsonl:" << next << ": " << step.dump());
    Message heard = Message::object();
    const std::string sender = step.value("from", "");
    if (sender.empty()) {
      sockets.at(step.at("hangs_up")).hang_up();
      sockets.erase(step.at("hangs_up").get<std::string>());
    } else {
      Socket& socket = sockets.try_emplace(sender, port).first->second;
      const Message& request = step.at("message");
      socket.send(request.is_string() ? request.get<std::string>() : request.dump());
      heard[sender] = socket.drain();
    }
    Message recorded = Message::object();
    for (auto& [nick, socket] : sockets) {
      if (nick != sender) heard[nick] = socket.drain();
      recorded[nick] = Message::array();
    }
    for (; next < lines.size() && lines[next].contains("to"); ++next)
      recorded.at(lines[next].at("to").get<std::string>()).push_back(lines[next].at("message"));
    const std::string difference = departure(recorded, heard, "");
    INFO(difference);
    REQUIRE(difference.empty());
  }
}

}  // namespace

TEST_CASE("the host still says what the release said", "[release]") {
  const std::string name = GENERATE("crossword", "match", "letters", "boggle", "lobby");
  replay_transcript(Sandbox(), name);
}

TEST_CASE("a store that the release wrote opens whole, and its games go on", "[release]") {
  const Sandbox home;
  std::filesystem::copy_file(pinned("store.db"), home.path("store.db"));
  replay_transcript(home, "store");
}

}  // namespace wordhall::test
