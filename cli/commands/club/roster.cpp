#include "cli/commands/club/club_command.hpp"
#include "engine/club/names.hpp"

// Who takes part.

namespace wordhall::cli {
namespace {

// `add` and `edit`.
class ClubPlayerDetails final : public ClubCommand {
 public:
  enum class Player : bool { kNew, kListed };

  ClubPlayerDetails(CLI::App& group, Player player)
      : ClubCommand(
            group, player == Player::kNew ? "add" : "edit",
            player == Player::kNew ? "Enter a player, at any time" : "Change a player's details",
            player == Player::kNew
                ? "  wordhall club add night.club \"Zoë Marsh\" --rating 1350"
                : "  wordhall club edit night.club Zoe --name \"Zoë March\" --online",
            Use::kChanges),
        is_new_(player == Player::kNew) {
    app().add_option("PLAYER", name_, "Their name")->required()->type_name("");
    app().add_option("--rating", details_.rating, "0 for none")->type_name("N");
    app().add_option("--division", details_.division, "Where they play")->type_name("NAME");
    app().add_flag("--online,!--no-online", details_.online, "Their games are played in the hall");
    if (is_new_) return;
    app().add_option("--name", details_.name, "A new name")->type_name("TEXT");
    app()
        .add_option("--nick", details_.nick, "Who they are in the hall; \"\" lets them say afresh")
        ->type_name("NICK");
  }

  Result<Status> run() override {
    return change([&](club::Event& event) -> club::Said {
      if (!is_new_)
        return club::change_player(event, WH_TRY(club::find_player(event, as_one_name(name_))),
                                   details_);
      return club::add_players(event, {{.name = as_one_name(name_),
                                        .division = details_.division.value_or(""),
                                        .rating = details_.rating.value_or(0),
                                        .online = details_.online.value_or(false)}});
    });
  }

 private:
  bool is_new_;
  std::vector<std::string> name_;
  club::PlayerChange details_;
};

// `withdraw`, `rejoin` and `remove`.
class ClubAttendance final : public ClubCommand {
 public:
  using Deed = club::Said (*)(club::Event&, int id);

  ClubAttendance(CLI::App& group, const std::string& name, const std::string& summary, Deed deed)
      : ClubCommand(group, name, summary, fmt::format("  wordhall club {} night.club Ann", name),
                    Use::kChanges),
        deed_(deed) {
    add_player_operand(name_);
  }

  Result<Status> run() override {
    return change([&](club::Event& event) -> club::Said {
      return deed_(event, WH_TRY(club::find_player(event, as_one_name(name_))));
    });
  }

 private:
  Deed deed_;
  std::vector<std::string> name_;
};

}  // namespace

void add_roster_commands(CLI::App& group, ClubCommands& commands) {
  using enum ClubPlayerDetails::Player;
  commands.push_back(std::make_unique<ClubPlayerDetails>(group, kNew));
  commands.push_back(std::make_unique<ClubPlayerDetails>(group, kListed));
  commands.push_back(std::make_unique<ClubAttendance>(
      group, "withdraw", "Pair a player no more, but keep their results", club::withdraw));
  commands.push_back(std::make_unique<ClubAttendance>(
      group, "rejoin", "Pair a player who had withdrawn", club::rejoin));
  commands.push_back(std::make_unique<ClubAttendance>(
      group, "remove", "Strike off a player who has not played", club::remove_player));
}

}  // namespace wordhall::cli
