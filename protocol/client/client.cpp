#include "protocol/client/client.hpp"

#include "engine/base/text.hpp"
#include "platform/entropy.hpp"
#include "platform/places.hpp"

namespace wordhall::protocol {

Result<Client> Client::connect(const Address& address, const std::string& nick,
                               const std::string& secret) {
  Client client(WH_TRY(Channel::open(address)));
  const Json welcome =
      WH_TRY(client.request("hello", {{"version", kVersion}, {"name", nick}, {"secret", secret}}));
  client.nick_ = WH_TRY(json::string(welcome, "name").and_then(check_nick));
  client.dictionary_ =
      WH_TRY(DictionaryInfo::from_json(*WH_TRY(json::child(welcome, "dictionary"))));
  client.tiles_ =
      WH_TRY(TileSet::from_json(*WH_TRY(json::child(welcome, "tiles")), UnknownKeys::kIgnore));
  return client;
}

Result<Json> Client::receive() {
  // Something that is not a host may never answer hello. Later silences are players thinking.
  constexpr std::chrono::seconds kHelloPatience{15};
  auto message = channel_.receive(nick_.empty() ? std::optional(kHelloPatience) : std::nullopt);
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
  return hex(master.derive(host + ' ' + text::comparison_key(nick), address.port).bytes);
}

}  // namespace wordhall::protocol
