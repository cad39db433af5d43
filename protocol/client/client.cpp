#include "protocol/client/client.hpp"

#include "engine/base/text.hpp"
#include "platform/entropy.hpp"

namespace wordhall::protocol {

Client::Client(Address address, Identity identity)
    : address_(std::move(address)),
      identity_(std::move(identity)),
      device_(hex(fresh_secret().bytes).substr(0, 16)) {}

Result<Client> Client::connect(const Address& address, Identity identity, const Remark& remark) {
  Client client(address, std::move(identity));
  WH_TRY(client.dial(remark));
  WH_TRY(client.say_hello(false));
  return client;
}

Result<> Client::reconnect(const Remark& remark) {
  const Result<> dialled = dial(remark);
  broken_ = !dialled;
  WH_TRY(dialled);
  notices_.clear();
  return say_hello(true);
}

Result<> Client::dial(const Remark& remark) {
  if (address_.needs_tls || is_known_to_use_tls(address_)) return dial_securely(remark);
  const Result<> plain = dial_plainly();
  return !plain && plain.error().code == "tls-required" ? dial_securely(remark) : plain;
}

// A harmless request shows whether the host wants TLS, before any secret has been sent.
Result<> Client::dial_plainly() {
  channel_ = WH_TRY(Channel::open(address_));
  broken_ = false;
  const auto reply = ask(request::Ping{});
  if (reply || reply.error().code == "hello-first") return {};
  return tl::unexpected(reply.error());
}

Result<> Client::dial_securely(const Remark& remark) {
  Channel channel = WH_TRY(Channel::open(address_));
  const Result<Certificate> certificate = channel.secure(address_);
  if (!certificate) {
    // A host says in the clear why it turns somebody away.
    const Result<> plain = dial_plainly();
    if (plain) return tl::unexpected(lacks_tls(address_));
    return tl::unexpected(plain.error().code == "tls-required" ? certificate.error()
                                                               : plain.error());
  }
  const std::string note = WH_TRY(check_certificate(address_, *certificate));
  if (remark && !note.empty()) remark(note);
  channel_ = std::move(channel);
  address_.needs_tls = true;
  broken_ = false;
  return {};
}

Result<> Client::say_hello(bool resume) {
  auto welcome = ask(request::Hello{.name = identity_.nick,
                                    .secret = identity_.secret,
                                    .password = identity_.password,
                                    .resume = resume,
                                    .device = device_,
                                    .bot = identity_.bot,
                                    .language = identity_.language,
                                    .country = identity_.country,
                                    .dictionary = identity_.dictionary});
  welcome_ = WH_TRY(std::move(welcome));
  identity_.nick = WH_TRY(check_nick(welcome_.name));
  tiles_ = WH_TRY(tiles_in(welcome_.tiles));
  return {};
}

Result<HostMessage> Client::receive(Reply blank) {
  auto message = channel_.receive().and_then([&](const std::string& line) {
    return coded("bad-host", located("the host's message cannot be read",
                                     decode_from_host(line, std::move(blank))));
  });
  broken_ = !message;
  return message;
}

// A host answers at once, so silence means that it is gone or that this is no host.
Result<> Client::await_reply() {
  const auto give_up = std::chrono::steady_clock::now() + std::chrono::seconds(15);
  while (!channel_.wait({}, std::chrono::milliseconds(500))) {
    if (std::chrono::steady_clock::now() < give_up && (!while_overdue || while_overdue())) continue;
    broken_ = true;
    return fail("connection-lost", "the host does not answer; is it a Wordhall host?");
  }
  return {};
}

Result<Reply> Client::send(const Request& request, std::int64_t id) {
  constexpr std::size_t kMostNoticesKept = 100'000;
  const std::string line = encode_request(id, request);
  if (line.size() > kMaxRequestBytes)
    return fail("line-too-long", "a request is at most {} bytes", kMaxRequestBytes);
  if (broken_) return fail("connection-lost", "the connection to the host was lost");
  channel_.send_line(line);
  while (notices_.size() < kMostNoticesKept) {
    WH_TRY(await_reply());
    HostMessage message = WH_TRY(receive(blank_reply_to(request)));
    if (auto* answer = std::get_if<Answer>(&message)) return std::move(answer->reply);
    notices_.push_back(std::get<Notice>(std::move(message)));
  }
  broken_ = true;
  return fail("bad-host", "the host keeps talking but does not answer");
}

Result<Notice> Client::next_notice() {
  if (!notices_.empty()) {
    Notice notice = std::move(notices_.front());
    notices_.pop_front();
    return notice;
  }
  if (broken_) return fail("connection-lost", "the connection to the host was lost");
  HostMessage message = WH_TRY(receive());
  auto* notice = std::get_if<Notice>(&message);
  return notice != nullptr ? std::move(*notice) : Notice();
}

}  // namespace wordhall::protocol
