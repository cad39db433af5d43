#include "bots/load/crowd.hpp"

namespace wordhall::load {
namespace {

namespace request = protocol::request;

// Asks for what the full-screen client's lobby shows, and returns the wait that the host suggests.
Task<Span> look_round(Crowd& crowd, AsyncClient& client, bool& watches) {
  request::Users first_page;
  const protocol::reply::Users users = co_await client.demand(std::move(first_page));
  const protocol::reply::Tables listed = co_await client.demand(request::Tables());
  if (crowd.random.below(20) == 0) {
    request::Chat chat{.text = "Anyone for a game?"};
    std::ignore = co_await client.ask(std::move(chat));
  }
  if (!watches && !listed.tables.empty() && crowd.random.below(20) == 0) {
    watches = true;
    const int table =
        listed.tables[crowd.random.below(static_cast<int>(listed.tables.size()))].table;
    std::ignore = co_await client.ask(request::Watch{.table = table});
  }
  client.forget_notices();
  crowd.counts.lobby_bytes += client.take_byte_count();
  co_return Span(users.refresh_seconds);
}

Task<> browse(Crowd& crowd, AsyncClient& client) {
  bool watches = false;
  for (int looks = 1 + crowd.random.below(4); looks > 0; --looks) {
    const Span wait = co_await look_round(crowd, client, watches);
    co_await crowd.pause(wait * (0.5 + crowd.random.fraction()));
  }
}

Task<> trickle(Crowd& crowd, AsyncClient& client) {
  for (;;) {
    client.write_bytes("{");
    co_await crowd.pause(Span(0.01));
  }
}

Task<> flood_chat(Crowd& crowd, AsyncClient& client) {
  for (;;) {
    request::Chat chat{.text = "Me, me, me!"};
    const Result<protocol::reply::Done> reply = co_await client.ask(std::move(chat));
    client.forget_notices();
    if (!reply) ++crowd.counts.pests_refused;
  }
}

Task<> ask_without_reading(Crowd& crowd, AsyncClient& client, std::string fingerprint) {
  const std::string line =
      protocol::encode_request(nullptr, request::Dictionary{.fingerprint = std::move(fingerprint)});
  for (;;) {
    client.write(line);
    co_await crowd.pause(Span(0.01));
  }
}

Task<> pester_once(Crowd& crowd, AsyncClient& client, int number) {
  if (number % 4 < 2) {
    co_await client.connect(crowd.host.port());
    if (number % 4 == 0) co_await trickle(crowd, client);
    for (;;) co_await client.next_notice();
  }
  const protocol::reply::Welcome welcome = co_await client.arrive(crowd.host.port());
  if (number % 4 == 2) co_await flood_chat(crowd, client);
  co_await ask_without_reading(crowd, client, welcome.dictionary.fingerprint);
}

}  // namespace

Task<> idle_in_lobby(Crowd& crowd, int number) {
  const std::string name = fmt::format("idler{}", number);
  // Half are regulars, and half are guests with a new name each time.
  const bool is_guest = number % 2 == 1;
  // It outlasts a visit, since a client that resumes must not use its request ids again.
  AsyncClient client = crowd.client(name, is_guest ? "" : name);
  for (int visit = 0;; ++visit) {
    if (is_guest) client.rename(fmt::format("{}.{}", name, visit));
    try {
      co_await client.arrive(crowd.host.port());
      ++crowd.counts.arrivals;
      if (visit == 0) ++crowd.arrived;
      // A real crowd would have gathered over a longer time.
      if (visit == 0)
        co_await crowd.pause(Span(crowd.random.fraction() * crowd.plan.connections / 200));
      co_await browse(crowd, client);
    } catch (const boost::system::system_error& cause) {
      crowd.note_lost_connection(name, cause);
    }
    co_await crowd.pause(Span(0.02));
  }
}

Task<> pester(Crowd& crowd, int number) {
  AsyncClient client = crowd.client(fmt::format("pest{}", number), "pest");
  for (;;) {
    try {
      co_await pester_once(crowd, client, number);
    } catch (const boost::system::system_error&) {
      ++crowd.counts.pests_refused;
    }
    co_await crowd.pause(Span(0.1));
  }
}

}  // namespace wordhall::load
