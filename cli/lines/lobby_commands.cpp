#include "cli/common/output.hpp"
#include "cli/common/table_settings.hpp"
#include "cli/display/lobby_view.hpp"
#include "cli/display/table_view.hpp"
#include "cli/lines/line_command.hpp"

namespace wordhall::cli {
namespace {

using Text = std::string_view;

// Sends a request about the table of that number, or else about `usual` if that is not 0.
template <class Kind>
Result<> go_to_table(LineUser& person, Text number, int usual = 0) {
  const int id = number.empty() ? usual : WH_TRY(number_in(number, "a table"));
  const Kind wish{.table = number.empty() && id == 0 ? std::nullopt : std::optional(id)};
  if (!WH_TRY(person.go_by(wish)).seated.value_or(true))
    say("The seats are taken, so you are watching.");
  return {};
}

Result<> show_users(LineUser& person, Text from) {
  const auto page = WH_TRY(person.ask(request::Users{.from = std::string(from)}));
  Output::print(list_users(page.users));
  if (page.next) say("For more, type: who " + *page.next);
  return {};
}

Result<> show_tables(LineUser& person, Text number) {
  const int after = number.empty() ? 0 : WH_TRY(number_in(number, "a table"));
  const auto page = WH_TRY(person.ask(request::Tables{.after = after}));
  Output::print(list_tables(page.tables));
  if (page.next) say(fmt::format("For more, type: tables {}", *page.next));
  return {};
}

Result<> show_games(LineUser& person, Text operands) {
  request::History history;
  for (const Text word : text::tokens(operands)) {
    const auto before = text::to_int(word);
    if (before) history.before = *before;
    if (!before) history.player = word;
  }
  Output::print(list_games(WH_TRY(person.ask(history)).games));
  return {};
}

Result<> show_leaders(LineUser& person, Text game) {
  request::Leaderboard leaderboard;
  if (!game.empty()) leaderboard.game = WH_TRY(kGameKinds.parse("game", game));
  Output::print(list_leaders(WH_TRY(person.ask(leaderboard)).players));
  return {};
}

Result<> invite(LineUser& person, Text names) {
  std::string list(names);
  std::ranges::replace(list, ',', ' ');
  const std::vector<Text> nicks = text::tokens(list);
  if (nicks.empty()) return fail("usage", "name the people to invite, or type invite all");
  request::Invite invitation{.everyone = text::lower(names) == "all"};
  if (!invitation.everyone) invitation.players.emplace(nicks.begin(), nicks.end());
  if (const auto table = person.table(); table && (*table)->lists_me())
    invitation.table = person.current_table;
  WH_TRY(person.go_by(invitation));
  return {};
}

// The names, and then any settings.
Result<> seat_others(LineUser& person, Text operands) {
  request::Arrange arrangement;
  std::vector<Text> settings;
  for (const Text word : text::tokens(operands)) {
    if (word.find('=') == Text::npos) {
      arrangement.players.emplace_back(word);
    } else {
      settings.push_back(word.starts_with("rules=") ? word.substr(6) : word);
    }
  }
  if (arrangement.players.empty())
    return fail("usage", "name the people to seat, in their order of play");
  arrangement.settings = WH_TRY(table_settings(settings));
  WH_TRY(person.go_by(arrangement));
  return {};
}

Result<> decline(LineUser& person, Text number) {
  const int id = number.empty() ? person.last_invitation : WH_TRY(number_in(number, "a table"));
  WH_TRY(person.ask(request::Decline{.table = id > 0 ? std::optional(id) : std::nullopt}));
  return {};
}

Result<> switch_table(LineUser& person, Text operand) {
  const auto* table = person.session.table(WH_TRY(number_in(operand, "a table")));
  if (table == nullptr)
    return fail("no-such-table", "you are not at that table; sit or watch first");
  person.current_table = table->info().id;
  say(fmt::format("You are at table {}.", person.current_table));
  if (table->started()) {
    Output::print(draw_table(*table, person.colour));
    say(what_is_awaited(*table));
  }
  return {};
}

Result<> chat(LineUser& person, Text words, std::optional<std::string> to = {}) {
  WH_TRY(person.ask(request::Chat{.text = std::string(words), .to = std::move(to)}));
  return {};
}

Result<> set_open(LineUser& person, bool open) {
  WH_TRY(person.ask(request::SetOpen{.open = open}));
  say(open ? "You are open for games." : "Nobody can invite you now.");
  return {};
}

}  // namespace

std::vector<LineCommand> lobby_commands() {
  // NOLINTBEGIN(modernize-use-designated-initializers): a table.
  return {
      {"who users", "[NAME]", "list who is here, from that name on", show_users},
      {"tables", "[N]", "list the tables, after that number", show_tables},
      {"shout", "TEXT", "chat to everyone", [](LineUser& p, Text text) { return chat(p, text); }},
      {"tell", "NAME TEXT", "chat to one person",
       [](LineUser& p, Text text) {
         const std::string name(text::take_token(text));
         return chat(p, text, name);
       }},
      {"new", "[RULES] [KEY=VALUE]", "open a table: new club seats=3 private",
       [](LineUser& p, Text operands) -> Result<> {
         const request::Create create{.settings = WH_TRY(table_settings(text::tokens(operands)))};
         WH_TRY(p.go_by(create));
         return {};
       }},
      {"invite", "NAME... | all", "invite people, opening a table if need be", invite},
      {"seat", "NAME... [KEY=VALUE]", "open a table for others: seat ann bob rules=club",
       seat_others},
      {"accept", "[N]", "accept an invitation",
       [](LineUser& p, Text n) { return go_to_table<request::Accept>(p, n, p.last_invitation); }},
      {"decline", "[N]", "decline it", decline},
      {"set propose", "[RULES] [KEY=VALUE]", "as owner, propose other settings",
       [](LineUser& p, Text operands) -> Result<> {
         const request::TableSettings settings = WH_TRY(table_settings(text::tokens(operands)));
         return p.ask_at_table(request::Propose{.settings = settings});
       }},
      {"agree", "", "accept the settings",
       [](LineUser& p, Text) -> Result<> {
         const int revision = WH_TRY(p.table())->info().revision;
         return p.ask_at_table(request::Agree{.revision = revision});
       }},
      {"bot", "[LEVEL]", "as owner, seat a bot",
       [](LineUser& p, Text level) {
         return p.ask_at_table(level.empty() ? request::AddBot()
                                             : request::AddBot{.level = text::lower(level)});
       }},
      {"start", "", "as owner, start the game",
       [](LineUser& p, Text) { return p.ask_at_table(request::Start()); }},
      {"sit again restore", "[N]", "take a seat, or yours again",
       [](LineUser& p, Text number) { return go_to_table<request::Sit>(p, number); }},
      {"watch", "[N]", "follow a table",
       [](LineUser& p, Text number) { return go_to_table<request::Watch>(p, number); }},
      {"table go", "N", "turn to another of your tables", switch_table},
      {"leave", "", "leave this table",
       [](LineUser& p, Text) { return p.ask_at_table(request::Leave()); }},
      {"busy", "", "take no invitations", [](LineUser& p, Text) { return set_open(p, false); }},
      {"open", "", "take them again", [](LineUser& p, Text) { return set_open(p, true); }},
      {"games history", "[NAME] [N]", "list finished games, before number N", show_games},
      {"top leaderboard", "[letters | boggle]", "list the highest ratings", show_leaders},
  };
  // NOLINTEND(modernize-use-designated-initializers)
}

}  // namespace wordhall::cli
