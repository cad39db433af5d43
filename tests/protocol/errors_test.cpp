#include "support/party.hpp"
#include "support/raw_client.hpp"

namespace wordhall::test {

// A client need have no command line. hall_properties.cpp checks the refusals that it meets too.
TEST_CASE("no error on the wire mentions a command-line flag", "[protocol]") {
  protocol::HallSettings settings = lobby_of();
  settings.password = "sesame";
  settings.share_dictionary = false;
  settings.limits = {.connections = 2,
                     .connections_an_address = 2,
                     .requests_a_second = 0,
                     .tables = 1,
                     .bots = 0};
  settings.bot_levels = {"easy"};
  settings.start_bot = [](const protocol::Player&, const std::string&) {};
  const LoopbackHost host(settings);
  const auto check_refusal = [](const Json& reply, std::string_view code) {
    CAPTURE(reply.dump());
    CHECK(reply.at("error").at("code") == code);
    CHECK(reply.dump().find("--") == std::string::npos);
  };
  const auto hello = [](std::string_view name) {
    return Json{{"type", "hello"}, {"version", 1}, {"name", name}, {"password", "sesame"}}.dump();
  };
  RawClient ann(host);
  check_refusal(ann.say(kHello), "bad-password");
  check_refusal(ann.say(hello("a b")), "bad-name");
  const Json fingerprint = ann.say(hello("ann")).at("dictionary").at("fingerprint");
  check_refusal(ann.say(Json{{"type", "dictionary"}, {"fingerprint", fingerprint}}.dump()),
                "not-shared");
  check_refusal(ann.say(R"({"type":"create","rules":"nonesuch"})"), "unknown-name");
  for (const char* change :
       {R"("tiles":"spanish")", R"("tiles":"nonesuch")", R"("board":"nonesuch")", R"("hints":true)",
        R"("nonesuch":1)", R"("version":99)", R"("rack_size":99)"}) {
    const Json reply = ann.say(fmt::format(R"({{"type":"create","set":{{{}}}}})", change));
    check_refusal(reply, reply.at("error").at("code").get<std::string>());
  }
  ann.say(R"({"type":"create"})");
  check_refusal(ann.say(R"({"type":"add-bot","level":"easy"})"), "too-many-bots");
  check_refusal(ann.say(R"({"type":"add-bot","level":"nonesuch"})"), "no-such-level");

  RawClient bob(host);
  check_refusal(bob.say(hello("ann")), "name-taken");
  bob.say(hello("bob"));
  check_refusal(bob.say(R"({"type":"create"})"), "too-many-tables");
  check_refusal(RawClient(host).next_reply(), "host-full");
}

}  // namespace wordhall::test
