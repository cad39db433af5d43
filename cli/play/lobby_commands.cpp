#include "cli/common/output.hpp"
#include "cli/common/setup.hpp"
#include "cli/display/lobby_view.hpp"
#include "cli/display/table_view.hpp"
#include "cli/play/line_command.hpp"

namespace wordhall::cli {
namespace {

Result<> go_by(LineVisitor& visitor, std::string_view type, const Json& fields) {
  const Json reply = WH_TRY(visitor.go_by(type, fields));
  if (!reply.value("seated", true)) say("The seats are taken, so you are watching.");
  return {};
}

Result<Json> table_in(std::string_view operand, int usual) {
  if (operand.empty() && usual == 0) return Json::object();
  const int id = operand.empty() ? usual : WH_TRY(number_in(operand, "a table"));
  return Json{{"table", id}};
}

Result<> print_list(LineVisitor& visitor, const char* type, const Json& fields, const char* key,
                    std::string (*list)(const Json&)) {
  const Json reply = WH_TRY(visitor.ask(type, fields));
  Output::print(list(reply.value(key, Json::array())));
  if (const Json next = reply.value("next", Json()); !next.is_null())
    say(fmt::format("For more, type: {} {}", std::string_view(type) == "users" ? "who" : type,
                    next.is_string() ? text::printable(next.get<std::string>()) : next.dump()));
  return {};
}

Result<> invite(LineVisitor& visitor, std::string_view names) {
  std::string list(names);
  std::ranges::replace(list, ',', ' ');
  if (text::tokens(list).empty())
    return fail("usage", "name the people to invite, or type invite all");
  Json fields = text::lower(names) == "all" ? Json{{"everyone", true}}
                                            : Json{{"players", text::tokens(list)}};
  if (const auto table = visitor.table(); table && (*table)->lists_me())
    fields["table"] = visitor.current_table;
  return go_by(visitor, "invite", fields);
}

Result<> switch_table(LineVisitor& visitor, std::string_view operand) {
  const auto* table = visitor.session.table(WH_TRY(number_in(operand, "a table")));
  if (table == nullptr)
    return fail("no-such-table", "you are not at that table; sit or watch first");
  visitor.current_table = table->info().id;
  say(fmt::format("You are at table {}.", visitor.current_table));
  if (table->started()) {
    Output::print(draw_table(*table, visitor.colour));
    say(what_is_awaited(*table));
  }
  return {};
}

Result<> send_quietly(LineVisitor& visitor, std::string_view type, const Json& fields) {
  WH_TRY(visitor.ask(type, fields));
  return {};
}

Result<> set_open(LineVisitor& visitor, bool open) {
  WH_TRY(visitor.ask("open", {{"open", open}}));
  say(open ? "You are open for games." : "Nobody can invite you now.");
  return {};
}

}  // namespace

std::vector<LineCommand> lobby_commands() {
  using Text = std::string_view;
  // NOLINTBEGIN(modernize-use-designated-initializers): a table.
  return {
      {"who users", "[NAME]", "list who is here, from that name on",
       [](LineVisitor& v, Text name) {
         return print_list(v, "users", {{"from", name}}, "users", list_users);
       }},
      {"tables", "[N]", "list the tables, after that number",
       [](LineVisitor& v, Text number) -> Result<> {
         const int after = number.empty() ? 0 : WH_TRY(number_in(number, "a table"));
         return print_list(v, "tables", {{"after", after}}, "tables", list_tables);
       }},
      {"shout", "TEXT", "chat to everyone",
       [](LineVisitor& v, Text text) { return send_quietly(v, "chat", {{"text", text}}); }},
      {"tell", "NAME TEXT", "chat to one person",
       [](LineVisitor& v, Text text) {
         const Text name = text::take_token(text);
         return send_quietly(v, "chat", {{"to", name}, {"text", text}});
       }},
      {"new", "[RULES] [KEY=VALUE]", "open a table: new club seats=3 private",
       [](LineVisitor& v, Text operands) -> Result<> {
         return go_by(v, "create", WH_TRY(table_request(text::tokens(operands))));
       }},
      {"invite", "NAME... | all", "invite people, opening a table if need be", invite},
      {"accept", "[N]", "accept an invitation",
       [](LineVisitor& v, Text table) -> Result<> {
         return go_by(v, "accept", WH_TRY(table_in(table, v.last_invitation)));
       }},
      {"decline", "[N]", "decline it",
       [](LineVisitor& v, Text table) -> Result<> {
         return send_quietly(v, "decline", WH_TRY(table_in(table, v.last_invitation)));
       }},
      {"set propose", "[RULES] [KEY=VALUE]", "as owner, propose other settings",
       [](LineVisitor& v, Text operands) -> Result<> {
         return v.tell_table("propose", WH_TRY(table_request(text::tokens(operands))));
       }},
      {"agree", "", "accept the settings",
       [](LineVisitor& v, Text) -> Result<> {
         const int revision = WH_TRY(v.table())->info().revision;
         return v.tell_table("agree", {{"revision", revision}});
       }},
      {"bot", "[LEVEL]", "as owner, seat a bot",
       [](LineVisitor& v, Text level) {
         return v.tell_table("add-bot", {{"level", level.empty() ? "strong" : text::lower(level)}});
       }},
      {"start", "", "as owner, start the game",
       [](LineVisitor& v, Text) { return v.tell_table("start"); }},
      {"sit again restore", "[N]", "take a seat, or yours again",
       [](LineVisitor& v, Text table) -> Result<> {
         return go_by(v, "sit", WH_TRY(table_in(table, 0)));
       }},
      {"watch", "[N]", "follow a table",
       [](LineVisitor& v, Text table) -> Result<> {
         return go_by(v, "watch", WH_TRY(table_in(table, 0)));
       }},
      {"table go", "N", "turn to another of your tables", switch_table},
      {"leave", "", "leave this table", [](LineVisitor& v, Text) { return v.tell_table("leave"); }},
      {"busy", "", "take no invitations", [](LineVisitor& v, Text) { return set_open(v, false); }},
      {"open", "", "take them again", [](LineVisitor& v, Text) { return set_open(v, true); }},
      {"games history", "[NAME] [N]", "list finished games, before number N",
       [](LineVisitor& v, Text operands) {
         Json fields = Json::object();
         for (const Text word : text::tokens(operands)) {
           const auto before = text::to_int(word);
           fields[before ? "before" : "player"] = before ? Json(*before) : Json(word);
         }
         return print_list(v, "history", fields, "games", list_games);
       }},
      {"top leaderboard", "[letters | boggle]", "list the highest ratings",
       [](LineVisitor& v, Text game) {
         return print_list(v, "leaderboard", {{"game", game.empty() ? "crossword" : game}},
                           "players", list_leaders);
       }},
  };
  // NOLINTEND(modernize-use-designated-initializers)
}

}  // namespace wordhall::cli
