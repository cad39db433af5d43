#include "engine/club/rounds.hpp"

#include <iostream>

#include <unistd.h>

#include "cli/commands/club/club_command.hpp"
#include "engine/club/names.hpp"
#include "engine/club/results.hpp"

// Pairings and results.

namespace wordhall::cli {
namespace {

class ClubPair final : public ClubCommand {
 public:
  explicit ClubPair(CLI::App& group)
      : ClubCommand(group, "pair", "Pair the next round, or change a pairing",
                    R"(  wordhall club pair night.club
  wordhall club pair night.club --pairing king-of-the-hill --bye Ann
  wordhall club pair night.club --round 2 --game Ann Bob)",
                    Use::kChanges) {
    app().add_option("--pairing", method_, "The method, for this round only")->type_name("METHOD");
    app()
        .add_option("--game", games_, "Set by hand, with the starter first; may be repeated")
        ->type_name("FIRST SECOND")
        ->allow_extra_args(false);
    app().add_option("--bye", byes_, "Likewise")->type_name("PLAYER")->allow_extra_args(false);
    add_round_flag("Change a round that is paired, and pair whoever then has no game");
    add_division_flag();
    app().add_flag("--ahead", is_ahead_, "Pair though results are missing");
  }

  Result<Status> run() override {
    EventFile file = WH_TRY(EventFile::open(path()));
    club::PairingOrder order;
    int paired = 0;
    club::Said said = file.change(author(), [&](club::Event& event) -> club::Said {
      order = WH_TRY(order_for(event));
      paired = club::round_to_pair(event, order);
      return club::pair_round(event, order, file.log().lots());
    });
    if (!said && said.error().code == "results-missing")
      said.error().message += " with --ahead; --round changes that round";
    WH_TRY(said);
    Output::print(output().json ? json_line(pairings_as_json(file.event(), paired, order.division))
                                : pairings_as_text(file.event(), paired, order.division));
    return Status::kSuccess;
  }

 private:
  [[nodiscard]] Result<club::PairingOrder> order_for(const club::Event& event) const {
    club::PairingOrder order{
        .round = round(), .division = WH_TRY(division_in(event)), .ahead = is_ahead_};
    if (!method_.empty()) order.method = WH_TRY(club::method_named(method_));
    for (const auto& [first, second] : games_)
      order.games.push_back(
          {WH_TRY(club::find_player(event, first)), WH_TRY(club::find_player(event, second))});
    for (const std::string& name : byes_)
      order.byes.push_back(WH_TRY(club::find_player(event, name)));
    return order;
  }

  std::string method_;
  std::vector<std::pair<std::string, std::string>> games_;
  std::vector<std::string> byes_;
  bool is_ahead_ = false;
};

class ClubUnpair final : public ClubCommand {
 public:
  explicit ClubUnpair(CLI::App& group)
      : ClubCommand(group, "unpair", "Take back the last round's pairings",
                    "  wordhall club unpair night.club", Use::kChanges) {
    add_division_flag();
  }

  Result<Status> run() override {
    return change([&](club::Event& event) -> club::Said {
      return club::unpair_round(event, WH_TRY(division_in(event)));
    });
  }
};

class ClubResult final : public ClubCommand {
 public:
  explicit ClubResult(CLI::App& group)
      : ClubCommand(group, "result", "Enter or correct a result",
                    R"(  wordhall club result night.club Ann 412 Bob 388
  wordhall club result night.club Ann 421 Bob 388 --round 1)",
                    Use::kChanges) {
    app()
        .add_option("RESULT", words_,
                    "Two names, each with its score; or one, with the spread of their bye")
        ->required()
        ->type_name("");
    add_round_flag("To correct an earlier round");
    app().add_flag("--sure,--force", is_sure_, "Accept an unlikely score");
  }

  Result<Status> run() override {
    const std::vector<Side> sides = WH_TRY(read_sides());
    const auto enter = [&](club::Event& event) -> club::Said {
      const int first = WH_TRY(club::find_player(event, sides[0].name));
      if (sides.size() == 1) return club::score_bye(event, first, round(), sides[0].score);
      return club::enter_result(
          event, {.players = {first, WH_TRY(club::find_player(event, sides[1].name))},
                  .scores = {sides[0].score, sides[1].score},
                  .round = round(),
                  .is_sure = is_sure_});
    };
    Result<Status> status = change(enter);
    if (status || status.error().code != "unlikely-score") return status;
    is_sure_ = is_confirmed(status.error().message);
    if (is_sure_) return change(enter);
    return fail("unlikely-score", "{}, so nothing is entered; if it is right, add --sure",
                status.error().message);
  }

 private:
  struct Side {
    std::string name;
    int score = 0;
  };

  [[nodiscard]] Result<std::vector<Side>> read_sides() const {
    std::vector<Side> sides;
    std::span<const std::string> rest = words_;
    while (!rest.empty()) {
      auto score = std::ranges::find_if(
          rest.subspan(1), [](const std::string& word) { return text::to_int(word).has_value(); });
      // A name may end in a number.
      while (score != rest.end() && score + 1 != rest.end() && text::to_int(score[1])) ++score;
      if (score == rest.end()) break;
      sides.push_back(
          {.name = as_one_name({rest.begin(), score}), .score = text::to_int(*score).value_or(0)});
      rest = {score + 1, rest.end()};
    }
    if (rest.empty() && sides.size() <= 2) return sides;
    return fail("usage", "a result is NAME SCORE NAME SCORE, such as Ann 412 Bob 388, not {}",
                text::quote(as_one_name(words_)));
  }

  [[nodiscard]] bool is_confirmed(const std::string& doubt) const {
    if (output().json || ::isatty(STDIN_FILENO) == 0 || ::isatty(STDERR_FILENO) == 0) return false;
    std::cerr << doubt << ". Is it right? [y/N] " << std::flush;
    std::string answer;
    std::getline(std::cin, answer);
    return text::lower(text::trim(answer)).starts_with('y');
  }

  std::vector<std::string> words_;
  bool is_sure_ = false;
};

// `forfeit` and `clear`.
class ClubGameChange final : public ClubCommand {
 public:
  using Deed = club::Said (*)(club::Event&, int id, std::optional<int> round);

  ClubGameChange(CLI::App& group, const std::string& name, const std::string& summary, Deed deed)
      : ClubCommand(group, name, summary, fmt::format("  wordhall club {} night.club Ann", name),
                    Use::kChanges),
        deed_(deed) {
    add_player_operand(name_);
    add_round_flag("Default: their first with no result, or else their last");
  }

  Result<Status> run() override {
    return change([&](club::Event& event) -> club::Said {
      return deed_(event, WH_TRY(club::find_player(event, as_one_name(name_))), round());
    });
  }

 private:
  Deed deed_;
  std::vector<std::string> name_;
};

class ClubClock final : public ClubCommand {
 public:
  explicit ClubClock(CLI::App& group)
      : ClubCommand(group, "clock", "Work the round's clock, which the hall's wall display shows",
                    "  wordhall club clock night.club start", Use::kChanges) {
    app().add_option("ORDER", order_, "start, pause, resume or clear")->required()->type_name("");
  }

  Result<Status> run() override {
    const club::ClockOrder order = WH_TRY(club::kClockOrders.parse("the order", order_));
    return change([&](club::Event& event) { return club::set_clock(event, order, author().time); });
  }

 private:
  std::string order_;
};

class ClubUndo final : public ClubCommand {
 public:
  explicit ClubUndo(CLI::App& group)
      : ClubCommand(group, "undo", "Undo the last change, or any other",
                    "  wordhall club undo night.club\n  wordhall club undo night.club 12",
                    Use::kChanges) {
    app().add_option("N", number_, "The change's number in `club log`")->type_name("");
  }

  Result<Status> run() override {
    EventFile file = WH_TRY(EventFile::open(path()));
    return report(file, file.undo(author(), number_));
  }

 private:
  std::optional<int> number_;
};

}  // namespace

void add_round_commands(CLI::App& group, ClubCommands& commands) {
  commands.push_back(std::make_unique<ClubPair>(group));
  commands.push_back(std::make_unique<ClubUnpair>(group));
  commands.push_back(std::make_unique<ClubResult>(group));
  commands.push_back(std::make_unique<ClubGameChange>(
      group, "forfeit", "Record that a player forfeits a game", club::forfeit));
  commands.push_back(std::make_unique<ClubGameChange>(
      group, "clear", "Take back the result of a player's game", club::clear_result));
  commands.push_back(std::make_unique<ClubClock>(group));
  commands.push_back(std::make_unique<ClubUndo>(group));
}

}  // namespace wordhall::cli
