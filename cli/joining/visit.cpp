#include "cli/joining/visit.hpp"

#include <list>

#include <unistd.h>

#include "bots/evaluation/hints.hpp"
#include "cli/common/output.hpp"
#include "cli/lines/line_client.hpp"
#include "cli/lines/shared_lines.hpp"
#include "cli/screens/full_screen.hpp"
#include "cli/streaming/batch.hpp"
#include "cli/tui/terminal.hpp"
#include "engine/base/text.hpp"
#include "protocol/client/dictionary_fetch.hpp"
#include "protocol/client/secrets.hpp"

namespace wordhall::cli {
namespace {

protocol::Identity identity_in(const VisitPlan& plan) {
  return {.nick = plan.preferences.name,
          .secret = plan.secret,
          .password = plan.password,
          .language = plan.preferences.language,
          .country = plan.preferences.country};
}

// One of those at this keyboard.
struct Visitor {
  Visitor(protocol::Client connected, const VisitPlan& plan)
      : client(std::move(connected)),
        session(client, plan.patience, remark),
        person{.session = session,
               .lexicon = plan.lexicon,
               .find_moves = find_hints,
               .linked_table = plan.linked_table,
               .is_host = plan.is_host} {}

  protocol::Client client;
  protocol::Session session;
  protocol::Participant person;
};

Result<> visit_on_screen(std::list<Visitor>& visitors, const VisitPlan& plan) {
  std::vector<ScreenContext> contexts;
  for (Visitor& visitor : visitors) {
    contexts.push_back({.person = visitor.person,
                        .preferences = plan.preferences,
                        .invitation = plan.invitation,
                        .link = plan.link});
  }
  return run_hall_screen(contexts, plan.watch, plan.greeting);
}

Result<> visit_in_lines(std::list<Visitor>& visitors, const VisitPlan& plan) {
  if (!plan.greeting.empty()) say(plan.greeting);
  LineReader input(STDIN_FILENO, kMaxInputLineBytes);
  const LineClient::Settings settings{.watch = plan.watch, .scripted = ::isatty(STDIN_FILENO) == 0};
  std::deque<LineClient> clients;
  for (const Visitor& visitor : visitors)
    clients.emplace_back(LineUser{visitor.person, Output::colour()}, input, settings);
  return clients.size() == 1 ? clients.front().run()
                             : run_shared_lines(clients, input, settings.scripted);
}

}  // namespace

Result<protocol::Client> visit_host(const protocol::Address& host, protocol::Identity identity,
                                    bool number_if_taken, const Remark& on_pinning) {
  constexpr int kHighestNumber = 20;

  const std::string nick = WH_TRY(protocol::check_nick(identity.nick));
  const std::string given = identity.secret;
  for (int number = 1;; ++number) {
    identity.nick = number == 1 ? nick : nick + std::to_string(number);
    const auto secret = given.empty() ? protocol::secret_for(host, identity.nick) : given;
    if (!secret) remark(secret.error().message + ", so a lost connection will lose the seat");
    identity.secret = secret.value_or("");
    auto client = protocol::Client::connect(host, identity, on_pinning);
    if (!client && client.error().code == "bad-password")
      client.error().message += "; give it with --password";
    if (client && !given.empty()) WH_TRY(protocol::keep_secret(host, identity.nick, given));
    const bool try_next = !client && client.error().code == "name-taken" && number_if_taken;
    if (!try_next || number == kHighestNumber) return client;
  }
}

Result<protocol::Link> identity_link(const VisitPlan& plan) {
  const protocol::Client client =
      WH_TRY(visit_host(plan.address, identity_in(plan), false, remark));
  const std::optional<std::string>& url = client.welcome().url;
  if (!url) return fail("no-page", "this host serves no page for browsers");
  return WH_TRY(protocol::Link::parse(*url))
      .with("name", client.nick())
      .with("secret", WH_TRY(protocol::secret_for(plan.address, client.nick())))
      .with("password", plan.password);
}

Result<> visit_as_person(VisitPlan plan) {
  protocol::Identity identity = identity_in(plan);
  if (plan.lexicon)
    identity.dictionary = text::utf8(text::characters(plan.lexicon->name()).substr(0, 40));
  const bool is_full_screen = !plan.plain && tui::Terminal::is_present();
  const auto on_pinning = [&](std::string_view note) {
    remark(note);
    if (is_full_screen)
      plan.greeting = "The host's certificate is self-signed, and is trusted from now on.";
  };
  protocol::Client client = WH_TRY(visit_host(plan.address, identity, false, on_pinning));
  if (!plan.lexicon) {
    auto hosts = protocol::obtain_dictionary(client, client.dictionary(), remark);
    if (!hosts && hosts.error().code != "not-shared") return tl::unexpected(hosts.error());
    if (hosts) plan.lexicon = std::move(*hosts);
  }
  std::list<Visitor> visitors;
  visitors.emplace_back(std::move(client), plan);
  for (const std::string& nick : plan.companions) {
    identity.nick = nick;
    visitors.emplace_back(WH_TRY(visit_host(plan.address, identity, false, on_pinning)), plan);
  }
  return is_full_screen ? visit_on_screen(visitors, plan) : visit_in_lines(visitors, plan);
}

}  // namespace wordhall::cli
