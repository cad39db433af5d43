#include "protocol/client/client.hpp"

#include "engine/base/text.hpp"
#include "platform/entropy.hpp"
#include "platform/places.hpp"

namespace wordhall::protocol {

Result<Client> Client::connect(const Address& address, Identity identity) {
  Client client(address, std::move(identity), WH_TRY(Channel::open(address)));
  WH_TRY(client.say_hello(false));
  return client;
}

Result<> Client::reconnect() {
  channel_ = WH_TRY(Channel::open(address_));
  notices_.clear();
  return say_hello(true);
}

Result<> Client::say_hello(bool resume) {
  greeting_ = true;
  auto welcome = request("hello", {{"version", kVersion},
                                   {"name", identity_.nick},
                                   {"secret", identity_.secret},
                                   {"password", identity_.password},
                                   {"resume", resume},
                                   {"bot", identity_.bot},
                                   {"language", identity_.language},
                                   {"country", identity_.country},
                                   {"dictionary", identity_.dictionary}});
  greeting_ = false;
  welcome_ = WH_TRY(std::move(welcome));
  identity_.nick = WH_TRY(json::string(welcome_, "name").and_then(check_nick));
  dictionary_ = WH_TRY(DictionaryInfo::from_json(*WH_TRY(json::child(welcome_, "dictionary"))));
  tiles_ =
      WH_TRY(TileSet::from_json(*WH_TRY(json::child(welcome_, "tiles")), UnknownKeys::kIgnore));
  return {};
}

Result<Json> Client::receive() {
  // Something that is not a host may never answer hello. Later silences are players thinking.
  constexpr std::chrono::seconds kHelloPatience{15};
  auto message = channel_.receive(greeting_ ? std::optional(kHelloPatience) : std::nullopt);
  broken_ = !message;
  return message;
}

Result<Json> Client::request(std::string_view type, const Json& fields) {
  constexpr std::size_t kMostNoticesKept = 100'000;
  Json message = {{"id", ++last_id_}, {"type", type}};
  message.update(fields);
  const std::string line = json::line(message);
  if (line.size() > kMaxRequestBytes) {
    return fail("line-too-long", "a request is at most {} bytes", kMaxRequestBytes);
  }
  channel_.send_line(line);
  while (notices_.size() < kMostNoticesKept) {
    Json reply = WH_TRY(receive());
    if (reply.contains("event")) {
      notices_.push_back(std::move(reply));
    } else if (const auto error = json::child(reply, "error")) {
      const std::string code = WH_TRY(json::string(**error, "code"));
      return fail(code, "{}", text::printable(WH_TRY(json::string(**error, "message"))));
    } else {
      return reply;
    }
  }
  broken_ = true;
  return fail("bad-host", "the host keeps talking but does not answer");
}

Result<Json> Client::next_notice() {
  if (notices_.empty()) return receive();
  Json notice = std::move(notices_.front());
  notices_.pop_front();
  return notice;
}

Result<std::string> secret_for(const Address& address, const std::string& nick) {
  if (std::string given = environment("WORDHALL_SECRET"); !given.empty()) return given;
  const Path path = WH_TRY(data_folder()) / "key";
  if (std::error_code ignored; !std::filesystem::exists(path, ignored)) {
    const auto made = write_file(path, "wordhall-key-1 " + hex(fresh_secret().bytes) + '\n',
                                 WriteMode::kNewPrivate);
    if (!made && made.error().code != "exists") return tl::unexpected(made.error());
  }
  const Blob key = WH_TRY(read_file(path, kMegabyte));
  const Secret master{sha256(text::trim(key.bytes()))};
  const std::string host = address.host == "localhost" ? Address().host : text::lower(address.host);
  return hex(master.derive(host + ' ' + text::comparison_key(nick)).bytes);
}

}  // namespace wordhall::protocol
