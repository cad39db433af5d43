#include "cli/play/host_report.hpp"

#include <iostream>

#include <unistd.h>

#include "cli/display/narrator.hpp"

namespace wordhall::cli {
namespace {

bool is_every_address(const std::string& bind) { return bind == "0.0.0.0" || bind == "::"; }

std::string how_to_join(const std::string& bind, std::uint16_t port, bool has_password) {
  std::string text =
      fmt::format("To play: wordhall join {} --name NAME\n", local_address(bind, port).to_string());
  if (bind == protocol::Address().host)
    return text + "Only this computer can connect; --bind 0.0.0.0 lets friends in.\n";
  if (std::array<char, 256> name{};
      is_every_address(bind) && ::gethostname(name.data(), name.size() - 1) == 0) {
    text += fmt::format(
        "Friends type: wordhall join {}:{} --name NAME (or this computer's IP address).\n",
        name.data(), port);
  }
  return text +
         (has_password ? "" : "Anyone who can reach that port may come in; see --password. ") +
         "Nothing is encrypted.\n";
}

}  // namespace

protocol::Address local_address(const std::string& bind, std::uint16_t port) {
  if (!is_every_address(bind)) return {.host = bind, .port = port};
  return {.host = bind == "::" ? "::1" : "127.0.0.1", .port = port};
}

void HostReport::announce(const protocol::HallSettings& hall, const std::string& bind,
                          std::uint16_t port, const std::optional<Path>& store) const {
  if (output_.json) {
    Output::print(json_line({{"event", "listening"}, {"port", port}}));
  } else {
    const std::string what = hall.match ? fmt::format("{} for {}", hall.rules.name,
                                                      text::counted(hall.match->seats, "player"))
                                        : "a hall";
    Output::print(fmt::format("Hosting {} on port {}. Tiles: {}. Words: {}.\n", what, port,
                              hall.rules.tiles.name(), hall.lexicon.name()));
    if (store)
      Output::print(fmt::format("Games are kept in {}.\n", text::printable(store->string())));
    if (!hall.match || std::ssize(hall.match->bot_levels) < hall.match->seats)
      Output::print(how_to_join(bind, port, !hall.password.empty()));
  }
  Output::flush();
}

void HostReport::conclude(int table, const std::optional<protocol::Outcome>& outcome,
                          const std::optional<std::string>& gcg, bool shown) {
  Json event = {{"event", "game-over"}};
  if (outcome) event.update(outcome->to_json());
  event["table"] = table;
  if (outcome && !shown && !output_.json)
    Output::print(fmt::format("Table {}: {}\n", table, result_of(*outcome)));
  if (records_ && gcg) {
    if (const auto path = records_->add(*gcg)) {
      event["gcg"] = path->string();
      if (!output_.json)
        Output::print(fmt::format("Saved as {}.\n", text::printable(path->string())));
    } else {
      note(tl::unexpected(path.error()));
      std::cerr << *gcg;  // So that the game is not lost.
    }
  }
  if (outcome && output_.json) Output::print(json_line(event));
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
