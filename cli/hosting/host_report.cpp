#include "cli/hosting/host_report.hpp"

#include <iostream>

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <unistd.h>

#include "cli/display/qr_code.hpp"
#include "cli/display/table_view.hpp"
#include "cli/hosting/browser.hpp"
#include "engine/base/json.hpp"

namespace wordhall::cli {
namespace {

bool is_every_address(const std::string& bind) { return bind == "0.0.0.0" || bind == "::"; }

std::string how_to_join(const std::string& bind, const protocol::Address& address,
                        bool has_password) {
  const std::string_view flag = address.needs_tls ? " --tls" : "";
  std::string text =
      fmt::format("To play: wordhall join {}{} --name NAME\n", address.to_string(), flag);
  if (has_password) text += "Players must add --password, too.\n";
  if (bind == protocol::Address().host)
    return text + "Only this computer can connect; --bind :: lets friends in.\n";
  if (is_every_address(bind))
    text += fmt::format("Friends type: wordhall join {}{} --name NAME\n",
                        address_for_friends(bind, address.port).to_string(), flag);
  if (!has_password) text += "Anyone who can reach that port may come in; see --password.\n";
  return text + (address.needs_tls ? "" : "Nothing is encrypted; see --tls-cert.\n");
}

// A log should not hold the password.
std::string printed_link(const protocol::Link& link, const std::string& password) {
  return link.with("password", ::isatty(STDOUT_FILENO) != 0 ? password : "").to_string();
}

protocol::Link director_link(const protocol::Link& page, const EventFile& event) {
  return page.with("event", "direct").with("director", event.log().key());
}

std::string event_links(const protocol::Link& page, const protocol::HallSettings& hall) {
  return fmt::format("For the wall:\n{}\nFor a word judge:\n{}\nFor the director alone:\n{}\n",
                     printed_link(page.with("event", "wall"), hall.password),
                     printed_link(page.with("event", "kiosk"), hall.password),
                     printed_link(director_link(page, *hall.event), hall.password));
}

std::string how_to_browse(const protocol::Link& page, const protocol::HallSettings& hall,
                          bool with_code) {
  const std::string link =
      printed_link(hall.event ? page.with("event", "home") : page, hall.password);
  const bool reaches_others = page.host != protocol::Address().host;
  return "In a browser:\n" + (with_code && reaches_others ? link_for_terminal(link) : link + '\n') +
         (hall.event ? event_links(page, hall) : "");
}

Json listening_event(const protocol::HallSettings& hall, const protocol::Address& address,
                     const std::optional<protocol::Link>& page) {
  Json event = {{"event", "listening"}, {"port", address.port}};
  if (address.needs_tls) event["fingerprint"] = address.fingerprint;
  if (page) event["url"] = page->to_string();
  if (page && hall.event) event["director_url"] = director_link(*page, *hall.event).to_string();
  return event;
}

}  // namespace

protocol::Address local_address(const std::string& bind, std::uint16_t port) {
  if (!is_every_address(bind)) return {.host = bind, .port = port};
  return {.port = port};
}

// A number rather than this computer's name, which a home network often cannot look up.
protocol::Address address_for_friends(const std::string& bind, std::uint16_t port) {
  protocol::Address address = local_address(bind, port);
  ifaddrs* interfaces = nullptr;
  if (!is_every_address(bind) || ::getifaddrs(&interfaces) != 0) return address;
  for (const ifaddrs* entry = interfaces; entry != nullptr; entry = entry->ifa_next) {
    const bool usable = (entry->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
    if (!usable || entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != AF_INET) continue;
    address.host = ::inet_ntoa(reinterpret_cast<const sockaddr_in*>(entry->ifa_addr)->sin_addr);
    break;
  }
  ::freeifaddrs(interfaces);
  return address;
}

void HostReport::announce(const protocol::HallSettings& hall, const std::string& bind,
                          const protocol::Address& address,
                          const std::optional<protocol::Link>& page,
                          const std::optional<Path>& store) const {
  if (output_.json) {
    print(json_line(listening_event(hall, address, page)));
  } else {
    const std::string what = hall.match ? fmt::format("{} for {}", hall.rules.name,
                                                      text::counted(hall.match->seats, "player"))
                                        : "a hall";
    print(fmt::format("Hosting {} on port {}. Tiles: {}. Words: {}.\n", what, address.port,
                      hall.rules.tiles.name(), hall.lexicon.name()));
    if (store) print(fmt::format("Games are kept in {}.\n", text::printable(store->string())));
    if (address.needs_tls)
      print(fmt::format("The TLS certificate's fingerprint is {}.\n", address.fingerprint));
    if (!hall.match || std::ssize(hall.match->bot_levels) < hall.match->seats)
      print(how_to_join(bind, address, !hall.password.empty()));
    if (page && has_page()) print(how_to_browse(*page, hall, shows_qr_code));
  }
  Output::flush();
}

void HostReport::conclude(int table, const std::optional<protocol::Outcome>& outcome,
                          const std::optional<std::string>& gcg, bool shown) {
  Json event = outcome ? game_over_json(*outcome) : Json::object();
  event["table"] = table;
  if (outcome && !shown && !output_.json)
    print(fmt::format("Table {}: {}\n", table, result_of(*outcome)));
  if (records_ && gcg) {
    if (const auto path = records_->add(*gcg)) {
      event["gcg"] = path->string();
      if (!output_.json) print(fmt::format("Saved as {}.\n", text::printable(path->string())));
    } else {
      note(tl::unexpected(path.error()));
      std::cerr << *gcg;  // So that the game is not lost.
    }
  }
  if (outcome && output_.json) print(json_line(event));
  Output::flush();
}

bool HostReport::note(const Result<>& result) {
  if (!result) {
    output_.report(result.error());
    status_ = Status::kBadInput;
  }
  return result.has_value();
}

}  // namespace wordhall::cli
