#include "support/browser_socket.hpp"
#include "support/party.hpp"
#include "support/raw_client.hpp"

namespace wordhall::test {
namespace {

protocol::Site small_site() {
  return {
      .files = {{.name = "index.html", .type = "text/html", .content = "page", .gzipped = "zip"}},
      .version = "v1",
      .public_url = must(protocol::Link::parse("https://Club.example/words"))};
}

LoopbackHost web_host(protocol::HallSettings settings = lobby_of(),
                      protocol::Site site = small_site()) {
  return LoopbackHost(std::move(settings), {}, 0, "127.0.0.1", std::move(site));
}

std::string status_in(const std::string& head) { return head.substr(9, 3); }

}  // namespace

TEST_CASE("a page is served compressed, cacheable and under a strict policy", "[protocol]") {
  const LoopbackHost host = web_host();
  const auto fetch = [&](std::string_view request, const std::string& headers = "") {
    BrowserSocket browser(host.address());
    const std::string head = browser.ask(request, "Host: localhost\r\n" + headers);
    return head + browser.rest();
  };
  CHECK(fetch("GET /") ==
        Containing{"Content-Security-Policy: default-src 'none'; script-src 'self';"});
  CHECK(fetch("GET /").ends_with("\r\n\r\npage"));
  CHECK(fetch("GET /words/").ends_with("\r\n\r\npage"));
  CHECK(fetch("GET /words") == Containing{"Location: /words/\r\n"});
  CHECK(fetch("HEAD /").ends_with("\r\n\r\n"));
  CHECK(fetch("GET /", "Accept-Encoding: br, gzip;q=0.5\r\n").ends_with("\r\n\r\nzip"));
  CHECK(fetch("GET /", "Accept-Encoding: gzip;q=0\r\n").ends_with("\r\n\r\npage"));
  CHECK(fetch("GET /") == Containing{"Cache-Control: no-cache"});
  CHECK(fetch("GET /index.html?v1") == Containing{"immutable"});
  CHECK(status_in(fetch("GET /", "If-None-Match: \"v1\"\r\n")) == "304");
  CHECK(status_in(fetch("GET /", "If-None-Match: \"v0\"\r\n")) == "200");
  CHECK(status_in(fetch("GET /../index.html")) == "404");
  CHECK(status_in(fetch("POST /")) == "405");
  CHECK(status_in(fetch("GET /ws")) == "400");
  CHECK(status_in(fetch("GET /", "Cookie: " + std::string(40'000, 'x') + "\r\n")) == "400");
}

TEST_CASE("only the host's own page may connect, under a name of the host's", "[protocol]") {
  const LoopbackHost host = web_host();
  const auto status = [&](std::string_view name, std::string_view origin) {
    std::string headers = fmt::format("Host: {}\r\n", name);
    if (!origin.empty()) headers += fmt::format("Origin: {}\r\n", origin);
    const std::string of_socket = status_in(BrowserSocket(host.address()).upgrade(headers));
    const std::string of_page = status_in(BrowserSocket(host.address()).ask("GET /", headers));
    return of_socket + ' ' + of_page;
  };
  CHECK(status("localhost:7426", "") == "101 200");
  CHECK(status("localhost:7426", "http://localhost:7426") == "101 200");
  CHECK(status("[::1]:7426", "http://[::1]:7426") == "101 200");
  CHECK(status("CLUB.example", "https://club.example") == "101 200");
  CHECK(status("127.0.0.1:7426", "https://club.example") == "101 200");
  for (const char* origin : {"http://localhost:8000", "https://club.example.evil.example",
                             "http://club.example", "https://club.example:8443", "null"})
    CHECK(status("localhost:7426", origin) == "403 403");
  for (const char* name :
       {"evil.example", "localhost.evil.example", "203.0.113.9", "", "a@localhost"})
    CHECK(status(name, fmt::format("http://{}", name)) == "403 403");
  CHECK(status("evil.example", "") == "403 403");
}

TEST_CASE("a browser shares a table and the limits with line clients", "[protocol]") {
  const LoopbackHost host = web_host(match_of(2));
  BrowserSocket ann(host.address());
  REQUIRE(status_in(ann.upgrade()) == "101");
  ann.send(BrowserSocket::kText, kHello.substr(0, 10), false);
  ann.send(BrowserSocket::kMore, kHello.substr(10));
  CHECK(ann.next_reply().at("name") == "ann");
  CHECK(ann.say(R"({"type":"sit"})").at("table") == 1);
  Member bob(host, "bob");
  bob.ask("sit");
  CHECK(bob.latest("started").at("players").size() == 2);

  const std::string ping = R"({"type":"ping"})";
  CHECK(ann.say(ping + std::string(protocol::kMaxRequestBytes - ping.size(), ' ')).at("ok") ==
        true);
  CHECK(ann.say(std::string(60'000, ' ')).at("error").at("code") == "line-too-long");
  CHECK(ann.receive().opcode == BrowserSocket::kClose);
  CHECK(ann.receive().opcode == BrowserSocket::kGone);
}

TEST_CASE("a silent WebSocket is pinged, and dropped unless it answers", "[protocol]") {
  LoopbackHost host = web_host();
  BrowserSocket ann(host.address());
  ann.upgrade();
  ann.say(kHello);
  Member bob(host, "bob");
  const auto wait = [&](int times) {
    for (; times > 0; --times) {
      host.pass_seconds(5);
      bob.sync().sync();
    }
  };
  for (int round = 0; round < 3; ++round) {
    wait(2);
    REQUIRE(ann.receive().opcode == BrowserSocket::kPing);
    ann.send(BrowserSocket::kPong, "");
    ann.send(BrowserSocket::kPing, "heard?");
    CHECK(ann.receive().payload == "heard?");
  }
  wait(4);
  CHECK(ann.receive().opcode == BrowserSocket::kPing);
  CHECK(ann.receive().opcode == BrowserSocket::kGone);
  CHECK(bob.ask("ping") == "ok");
}

TEST_CASE("clients behind a trusted proxy count at their own addresses", "[protocol]") {
  const bool is_trusted = GENERATE(true, false);
  protocol::HallSettings settings = lobby_of();
  settings.limits.connections_an_address = 1;
  protocol::Site site = small_site();
  if (is_trusted) site.trusted_proxies = {"127.0.0.1", "10.0.0.1"};
  const LoopbackHost host = web_host(settings, site);
  std::deque<BrowserSocket> browsers;
  const auto come = [&](std::string_view list) {
    return status_in(browsers.emplace_back(host.address())
                         .upgrade(fmt::format("Host: localhost\r\nX-Forwarded-For: {}\r\n", list)));
  };
  const std::string repeated = is_trusted ? "429" : "101";
  CHECK(come("192.0.2.1") == "101");
  CHECK(come("192.0.2.2") == "101");
  CHECK(come("192.0.2.3, 192.0.2.1") == repeated);
  CHECK(come("192.0.2.3, 192.0.2.2,10.0.0.1") == repeated);
  CHECK(come("127.0.0.1") == "101");
  CHECK(come("nonsense") == repeated);
  const Member own_bot(host, "bot1");
  CHECK(Member(host, "bot2").ask("ping") == "ok");
}

TEST_CASE("a host without a site takes HTTP for a bad request", "[protocol]") {
  const LoopbackHost host;
  CHECK(RawClient(host).error_for("GET / HTTP/1.1") == "bad-json");
}

TEST_CASE("a link reads back with its fields, as a browser writes them", "[protocol]") {
  const protocol::Link link =
      must(protocol::Link::parse("HTTP://[::1]:8080/a#name=Zo%C3%AB&password=a+b%2B%26"));
  CHECK(link.host == "::1");
  CHECK(link.field("name") == "Zoë");
  CHECK(link.field("password") == "a b+&");
  CHECK(link.to_string() == "http://[::1]:8080/a/#name=Zo%C3%AB&password=a%20b%2B%26");
  CHECK(must(protocol::Link::parse("https://club.example:443")).to_string() ==
        "https://club.example/");
  for (const char* text :
       {"club.example", "ftp://club.example", "http://", "http://a:99999/", "http://a b"})
    CHECK(code_of(protocol::Link::parse(text)) == "bad-address");
}

}  // namespace wordhall::test
