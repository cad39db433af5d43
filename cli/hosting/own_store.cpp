#include "cli/hosting/own_store.hpp"

#include "platform/places.hpp"
#include "protocol/host/requests/lessons.hpp"

namespace wordhall::cli {

Result<std::shared_ptr<protocol::Database>> open_own_store(protocol::Database::Use use) {
  auto database = protocol::Database::open(WH_TRY(data_folder()) / "play.db", use);
  if (!database && database.error().code == "store-in-use")
    return fail("store-in-use", "`wordhall play` is running already; quit that one first");
  return database;
}

Result<std::string> own_password() {
  return WH_TRY(protocol::secret_for({.host = "play"}, "")).substr(0, 8);
}

Result<protocol::Link> own_link(const protocol::Address& address, const std::string& name,
                                const std::string& password) {
  return protocol::Link{.host = address.host, .port = address.port}
      .with("name", name)
      .with("secret", WH_TRY(protocol::secret_for(address, name)))
      .with("password", password);
}

Result<std::vector<OwnGame>> stored_own_games(Setup& setup, const std::string& nick) {
  constexpr int kMostGames = 1000;
  const auto database = WH_TRY(open_own_store(protocol::Database::Use::kShared));
  std::vector<OwnGame> games;
  for (protocol::Tutor::OwnGame& game : protocol::own_games(
           *database, nick, std::make_shared<const Lexicon>(WH_TRY(setup.lexicon())), kMostGames))
    games.push_back({.name = "your games", .game = std::move(game)});
  if (!games.empty()) return games;
  return fail("no-such-game",
              "{} has finished no game with `wordhall play`; name some GCG files instead", nick);
}

Result<std::vector<OwnGame>> games_in_records(Setup& setup, std::span<const std::string> paths,
                                              const std::string& player) {
  std::vector<OwnGame> games;
  for (const std::string& path : paths) {
    const auto [record, warnings, rules, bytes] = WH_TRY(setup.read_record(path, ""));
    WH_TRY(check_crossword(*rules));
    const protocol::Lesson lesson{.rules = protocol::Preset(*rules),
                                  .lexicon = std::make_shared<const Lexicon>(
                                      WH_TRY(located(path, setup.lexicon_for_record(*rules)))),
                                  .record = gcg::write(record)};
    for (std::size_t seat = 0; seat < record.players.size(); ++seat) {
      if (player.empty() || record.players[seat].is_called(player))
        games.push_back(
            {.name = path, .game = {.lesson = lesson, .seat = static_cast<Seat>(seat)}});
    }
  }
  if (!games.empty()) return games;
  return fail("usage", "no player in those records is called {}", text::quote(player));
}

}  // namespace wordhall::cli
