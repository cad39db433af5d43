#include "engine/formats/preset.hpp"
#include "protocol/client/dictionary_fetch.hpp"
#include "support/mirrors.hpp"
#include "support/raw_client.hpp"
#include "support/sandbox.hpp"

namespace wordhall::test {
namespace {

Json table_notice() {
  return {{"event", "table"},
          {"table", 1},
          {"seats", 2},
          {"seated", Json::array()},
          {"game", "crossword"},
          {"dictionary",
           {{"name", "test"},
            {"fingerprint", lexicon_of("CAT").fingerprint()},
            {"words", 1},
            {"shared", true}}},
          {"rules", to_json(classic())}};
}

constexpr int kLargeAnswers = 100;

// More than the system's buffers and the host's queue hold together.
void ask_for_too_much(RawClient& client) {
  const Json request = {{"type", "dictionary"}, {"fingerprint", default_lexicon().fingerprint()}};
  for (int i = 0; i < kLargeAnswers; ++i) client.channel().send_line(request.dump());
}

}  // namespace

TEST_CASE("a bad request gets one error, and the connection goes on", "[protocol]") {
  const LoopbackHost host;
  RawClient client(host);
  CHECK(client.error_for("not json") == "bad-json");
  CHECK(client.error_for("[1]") == "bad-json");
  CHECK(client.error_for("{\"a\":\"\xFF\"}") == "bad-json");
  CHECK(client.error_for("{\"a\":" + std::string(4000, '[')) == "bad-json");
  CHECK(client.error_for(R"({"id":1,"type":"sit"})") == "hello-first");
  CHECK(client.error_for(R"({"id":{},"type":"hello"})") == "bad-field");
  CHECK(client.error_for(R"({"type":"hello","name":"ann"})") == "bad-field");
  CHECK(client.say(std::string(kHello) + '\r').at("ok") == true);
  CHECK(client.error_for(R"({"type":"dance"})") == "unknown-request");
  CHECK(client.error_for(R"({"type":7})") == "bad-field");
  CHECK(client.say(R"({"id":"x","type":"ping"})") == Json{{"id", "x"}, {"ok", true}});
}

TEST_CASE("a newer client is told which version to speak", "[protocol]") {
  const LoopbackHost host;
  CHECK(RawClient(host).say(R"({"type":"hello","version":9,"name":"ann"})").at("version") == 1);
}

TEST_CASE("a retried request acts once, even over a new connection", "[protocol]") {
  const LoopbackHost host(match_of(1));
  JsonClient spectator = must(host.connect("cy"));
  must(spectator.request("watch"));
  {
    RawClient client(host);
    client.say(kHello);
    client.say(R"({"id":1,"type":"sit"})");
    const Json reply = client.say(R"({"id":2,"type":"move","move":"-"})");
    CHECK(client.say(R"({"move":"-","id":2,"type":"move"})") == reply);
    CHECK(client.error_for(R"({"id":2,"type":"resign"})") == "id-reused");
  }
  int passes = 0;
  for (Json notice; !notice.contains("status") || notice.at("status") != "away";) {
    notice = must(spectator.next_notice());
    passes += notice.at("event") == "passed" ? 1 : 0;
  }
  CHECK(passes == 1);

  RawClient again(host);
  again.say(R"({"type":"hello","version":1,"name":"ann","secret":"s","resume":true})");
  CHECK(again.say(R"({"id":2,"type":"move","move":"-"})").at("ok") == true);
  CHECK(pending_notices(spectator).empty());
}

TEST_CASE("an overlong line ends that connection only", "[protocol]") {
  const LoopbackHost host;
  JsonClient bystander = host.seat("bob");
  RawClient client(host);
  CHECK(client.error_for(std::string(100'000, 'x')) == "line-too-long");
  CHECK(code_of(client.channel().receive()) == "connection-lost");
  CHECK(code_of(bystander.request("ping")) == "ok");
}

TEST_CASE("a client that is slow to read gets every answer", "[protocol]") {
  const LoopbackHost host;
  JsonClient bystander = host.seat("bob");
  RawClient client(host);
  client.say(kHello);
  ask_for_too_much(client);
  for (int i = 0; i < kLargeAnswers; ++i) must(bystander.request("ping"));
  for (int i = 0; i < kLargeAnswers; ++i)
    CHECK(must(receive_json(client.channel())).contains("data"));
}

TEST_CASE("a client that never reads is dropped", "[protocol]") {
  const LoopbackHost host(lobby_of());
  JsonClient owner = must(host.connect("bob"));
  must(owner.request("create", {{"seats", 3}}));
  RawClient client(host);
  client.say(kHello);
  client.say(R"({"type":"sit","table":1})");
  ask_for_too_much(client);
  // Each proposal sends the whole rules to everyone at the table.
  const auto online = [&] { return must(owner.request("users")).at("total"); };
  for (int i = 0; i < 20'000 && online() == 2; ++i) {
    must(owner.request("propose"));
    pending_notices(owner);
  }
  CHECK(online() == 1);
}

TEST_CASE("a dictionary that is not shared cannot be downloaded", "[protocol]") {
  protocol::HallSettings settings = match_of(2);
  settings.share_dictionary = false;
  const LoopbackHost host(settings);
  JsonClient client = must(host.connect("ann"));
  const Json fingerprint = client.welcome().at("dictionary").at("fingerprint");
  CHECK(code_of(client.request("dictionary", {{"fingerprint", fingerprint}})) == "not-shared");
}

TEST_CASE("a fingerprint cannot name a file outside the cache", "[protocol]") {
  const LoopbackHost host;
  protocol::Client client = must(protocol::Client::connect(host.address(), {.nick = "ann"}));
  protocol::DictionaryInfo info = client.dictionary();
  info.fingerprint = "../" + std::string(61, 'a');
  CHECK(code_of(protocol::obtain_dictionary(client, info, [](std::string_view) {})) == "bad-host");
}

TEST_CASE("a client refuses events that cannot be, and passes over what it does not know",
          "[protocol]") {
  protocol::TableMirror mirror("ann");
  Json table = table_notice();
  table["rules"]["later_rule"] = 1;
  must(tell(mirror, table));
  const auto apply = [&](std::string_view fields) {
    protocol::TableMirror copy = mirror;
    return code_of(
        tell(copy, must(json::parse_object(fmt::format(R"({{"table":1,{}}})", fields)))));
  };
  CHECK(apply(R"("seq":1,"event":"passed","cause":"choice","seat":0)") == "bad-host");
  must(
      tell(mirror,
           {{"event", "started"}, {"table", 1}, {"seq", 1}, {"players", Strings{"ann", "b\x1B"}}}));
  CHECK(mirror.nick_of(Seat{1}) == "b\uFFFD");
  CHECK(apply(R"("seq":2,"event":"passed","cause":"choice","seat":1)") == "ok");
  CHECK(apply(R"("seq":2,"event":"fireworks")") == "ok");
  CHECK(apply(R"("seq":3,"event":"passed","cause":"choice","seat":1)") == "bad-host");
  CHECK(apply(R"("seq":2,"event":"passed","cause":"choice","seat":2)") == "bad-host");
  CHECK(apply(R"("seq":2,"event":"dealt","seat":0,"drew":7,"drawn":"AAAAAAAA")") == "bad-host");
  CHECK(apply(R"("seq":2,"event":"played","seat":0,"move":"99Z CAT","score":1,"drew":0)") ==
        "bad-host");
}

TEST_CASE("addresses and base64 are read in their usual forms", "[protocol]") {
  const auto read = [](std::string_view text) {
    return protocol::Address::parse(text).map(&protocol::Address::to_string).value_or("refused");
  };
  CHECK(read("localhost:80") == "localhost:80");
  CHECK(read("localhost") == "localhost:7426");
  CHECK(read("80") == "127.0.0.1:80");
  CHECK(read("[::1]:80") == "[::1]:80");
  CHECK(read("::1") == "[::1]:7426");
  CHECK(read("localhost:65536") == "refused");
  CHECK(protocol::to_base64("hall") == "aGFsbA==");
  for (const std::string bytes : {"", "a", "ab", "abc"})
    CHECK(must(protocol::from_base64(protocol::to_base64(bytes))) == bytes);
  CHECK(code_of(protocol::from_base64("*")) == "bad-field");
}

}  // namespace wordhall::test
