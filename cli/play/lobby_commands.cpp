#include "cli/common/output.hpp"
#include "cli/common/setup.hpp"
#include "cli/display/lobby_view.hpp"
#include "cli/display/narrator.hpp"
#include "cli/play/visitor.hpp"

namespace wordhall::cli {
namespace {

// "club seats=3 private clock=turn": a preset's name or file, and changes to it.
Result<Json> table_request(std::string_view operands) {
  Json fields = {{"set", Json::object()}};
  for (const std::string_view word : text::tokens(operands)) {
    if (word == "private" || word == "public") {
      fields["private"] = word == "private";
    } else if (word.find('=') == std::string_view::npos) {
      fields["rules"] = WH_TRY(load_preset(std::string(word)));
    } else {
      WH_TRY(apply_setting(fields["set"], word));
    }
  }
  for (const char* key : {"seats", "private"}) {
    if (fields["set"].contains(key)) fields[key] = fields["set"][key];
    fields["set"].erase(key);
  }
  return fields;
}

// A request that brings the visitor to a table, which becomes the current one.
Result<> go_by(Visitor& visitor, std::string_view type, const Json& fields) {
  const Json reply = WH_TRY(visitor.ask(type, fields));
  visitor.current_table = reply.value("table", 0);
  if (!reply.value("seated", true)) say("The seats are taken, so you are watching.");
  return {};
}

Result<Json> table_in(std::string_view operand, int usual) {
  if (operand.empty() && usual == 0) return Json::object();
  const int id = operand.empty() ? usual : WH_TRY(number_in(operand, "a table"));
  return Json{{"table", id}};
}

Result<> print_list(Visitor& visitor, const char* type, const Json& fields, const char* key,
                    std::string (*list)(const Json&)) {
  Output::print(list(WH_TRY(visitor.ask(type, fields)).value(key, Json::array())));
  return {};
}

Result<> invite(Visitor& visitor, std::string_view names) {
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

Result<> switch_table(Visitor& visitor, std::string_view operand) {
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

Result<> send_quietly(Visitor& visitor, std::string_view type, const Json& fields) {
  WH_TRY(visitor.ask(type, fields));
  return {};
}

Result<> set_open(Visitor& visitor, bool open) {
  WH_TRY(visitor.ask("open", {{"open", open}}));
  say(open ? "You are open for games." : "Nobody can invite you now.");
  return {};
}

}  // namespace

std::vector<LineCommand> lobby_commands() {
  using Text = std::string_view;
  // NOLINTBEGIN(modernize-use-designated-initializers): a table.
  return {
      {"who users", "", "list who is here",
       [](Visitor& v, Text) {
         return print_list(v, "users", Json::object(), "users", list_users);
       }},
      {"tables", "", "list the tables",
       [](Visitor& v, Text) {
         return print_list(v, "tables", Json::object(), "tables", list_tables);
       }},
      {"shout", "TEXT", "chat to everyone",
       [](Visitor& v, Text text) { return send_quietly(v, "chat", {{"text", text}}); }},
      {"tell", "NAME TEXT", "chat to one person",
       [](Visitor& v, Text text) {
         const Text name = text::take_token(text);
         return send_quietly(v, "chat", {{"to", name}, {"text", text}});
       }},
      {"new", "[RULES] [KEY=VALUE]", "open a table: new club seats=3 private",
       [](Visitor& v, Text operands) -> Result<> {
         return go_by(v, "create", WH_TRY(table_request(operands)));
       }},
      {"invite", "NAME... | all", "invite people, opening a table if need be", invite},
      {"accept", "[N]", "accept an invitation",
       [](Visitor& v, Text table) -> Result<> {
         return go_by(v, "accept", WH_TRY(table_in(table, v.last_invitation)));
       }},
      {"decline", "[N]", "decline it",
       [](Visitor& v, Text table) -> Result<> {
         return send_quietly(v, "decline", WH_TRY(table_in(table, v.last_invitation)));
       }},
      {"set propose", "[RULES] [KEY=VALUE]", "as owner, propose other settings",
       [](Visitor& v, Text operands) -> Result<> {
         return v.tell_table("propose", WH_TRY(table_request(operands)));
       }},
      {"agree", "", "accept the settings",
       [](Visitor& v, Text) -> Result<> {
         const int revision = WH_TRY(v.table())->info().revision;
         return v.tell_table("agree", {{"revision", revision}});
       }},
      {"bot", "[LEVEL]", "as owner, seat a bot",
       [](Visitor& v, Text level) {
         return v.tell_table("add-bot", {{"level", level.empty() ? "strong" : text::lower(level)}});
       }},
      {"start", "", "as owner, start the game",
       [](Visitor& v, Text) { return v.tell_table("start"); }},
      {"sit again restore", "[N]", "take a seat, or yours again",
       [](Visitor& v, Text table) -> Result<> {
         return go_by(v, "sit", WH_TRY(table_in(table, 0)));
       }},
      {"watch", "[N]", "follow a table",
       [](Visitor& v, Text table) -> Result<> {
         return go_by(v, "watch", WH_TRY(table_in(table, 0)));
       }},
      {"table go", "N", "turn to another of your tables", switch_table},
      {"leave", "", "leave this table", [](Visitor& v, Text) { return v.tell_table("leave"); }},
      {"busy", "", "take no invitations", [](Visitor& v, Text) { return set_open(v, false); }},
      {"open", "", "take them again", [](Visitor& v, Text) { return set_open(v, true); }},
      {"games history", "[NAME] [N]", "list finished games, before number N",
       [](Visitor& v, Text operands) {
         Json fields = Json::object();
         for (const Text word : text::tokens(operands)) {
           const auto before = text::to_int(word);
           fields[before ? "before" : "player"] = before ? Json(*before) : Json(word);
         }
         return print_list(v, "history", fields, "games", list_games);
       }},
      {"top leaderboard", "[letters]", "list the highest ratings",
       [](Visitor& v, Text game) {
         return print_list(v, "leaderboard", {{"game", game.empty() ? "crossword" : game}},
                           "players", list_leaders);
       }},
  };
  // NOLINTEND(modernize-use-designated-initializers)
}

}  // namespace wordhall::cli
