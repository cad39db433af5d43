#include "cli/screens/table_dialogs.hpp"

#include "bots/levels/strategy.hpp"
#include "cli/display/lobby_view.hpp"
#include "cli/display/move_list.hpp"
#include "cli/display/table_view.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/preset.hpp"

namespace wordhall::cli {
namespace {

tui::Lines votes_on(const protocol::Poll& poll, const Journal::Votes& votes,
                    const protocol::TableMirror& table) {
  tui::Lines lines;
  for (const auto& [nick, yes] : votes.cast)
    lines.push_back(
        {.text = nick + (yes ? ": yes" : ": no"), .ink = yes ? tui::Ink::kGood : tui::Ink::kBad});
  for (const Seat seat : poll.waiting_for)
    lines.push_back({.text = table.nick_of(seat) + ": to vote", .ink = tui::Ink::kFaint});
  return lines;
}

// The same rules and the same company.
Result<> play_again(Visitor& visitor, const protocol::TableMirror& table) {
  const auto& info = table.info();
  if (info.number && visitor.go_by("sit")) return {};
  const Json reply = WH_TRY(visitor.go_by("create", {{"rules", to_json(*table.rules())},
                                                     {"seats", info.players.size()},
                                                     {"private", info.is_private}}));
  for (const std::string& nick : info.players) {
    if (nick == visitor.nick()) continue;
    const std::string level = nick.substr(0, nick.find_first_of("0123456789"));
    const bool is_house_bot =
        std::ranges::count(info.bots, nick) > 0 && level != nick && kLevels.parse("", level);
    WH_TRY(is_house_bot ? visitor.ask("add-bot", {{"table", reply.at("table")}, {"level", level}})
                        : visitor.ask("invite", {{"table", reply.at("table")},
                                                 {"players", Json::array({nick})}}));
  }
  return {};
}

void open_word_check(Stay& stay) {
  if (!stay.attempt(stay.visitor.dictionary_for(Aid::kWordCheck))) return;
  stay.dialogs.fill_in(
      "Check a word", {{.label = "Word"}}, [&stay](const tui::Fields& fields) -> Result<> {
        stay.message = {.text = WH_TRY(stay.visitor.look_up(text::trim(fields[0].value))),
                        .ink = tui::Ink::kStrong};
        return {};
      });
}

void open_hint(Stay& stay, const protocol::TableMirror& table) {
  const auto moves = stay.visitor.best_moves(table, 8);
  if (stay.attempt(moves))
    stay.dialogs.tell("Best moves",
                      tui::lines_of(move_table(*table.rules(), table.view(), *moves)));
}

tui::Buttons players_items(Stay& stay, const protocol::TableMirror& table) {
  const auto poll = [&](tui::Key key, const char* label, const char* subject) {
    return tui::Button{.key = key, .label = label, .action = [&stay, subject] {
                         stay.attempt(stay.visitor.tell_table("poll", {{"subject", subject}}));
                       }};
  };
  const auto drastic = [&](tui::Key key, const char* label, const char* question,
                           const char* request) {
    return tui::Button{.key = key, .label = label, .action = [=, &stay] {
                         stay.dialogs.confirm(question, [=, &stay] {
                           stay.attempt(stay.visitor.tell_table(request));
                         });
                       }};
  };
  tui::Buttons items = {table.state().phase == protocol::Phase::kPaused
                            ? poll('p', "Ask to resume", "resume")
                            : poll('p', "Ask to pause", "pause"),
                        poll('a', "Ask to adjourn to another day", "adjourn"),
                        poll('x', "Ask to abort, with no result", "abort"),
                        drastic('r', "Resign", "Give up this game?", "resign")};
  if (table.rules()->table.owner_ends && table.info().owner == stay.visitor.nick()) {
    items.push_back(
        drastic('e', "End the game", "End the game by the scores as they stand?", "end"));
  }
  items.push_back({.key = 'i', .label = "Invite somebody to watch", .action = [&stay] {
                     open_invitation_list(stay);
                   }});
  items.push_back(
      {.key = 'c', .label = "Check a word", .action = [&stay] { open_word_check(stay); }});
  if (table.rules()->table.hints)
    items.push_back(
        {.key = 'h', .label = "Hint", .action = [&stay, table] { open_hint(stay, table); }});
  items.push_back(drastic('v', "Leave the table",
                          table.rules()->table.leaver == Leaver::kKeepsSeat
                              ? "Leave? Your seat is kept, but a clock runs on."
                              : "Leave? You cannot come back to this game.",
                          "leave"));
  return items;
}

}  // namespace

void draw_poll(tui::Canvas& canvas, tui::Rect dock, Stay& stay, const Journal& journal) {
  const protocol::TableMirror& table = journal.table;
  if (table.state().polls.empty()) return;
  const auto own = table.poll_for_me();
  const auto [number, poll] = own.value_or(*table.state().polls.rbegin());
  if (poll.subject == "check" || (poll.subject == "keep" && !own) ||
      !journal.votes.contains(number))
    return;
  const Journal::Votes& votes = journal.votes.at(number);

  tui::Lines body = tui::lines_of(own || poll.words.empty()
                                      ? question_of(poll)
                                      : fmt::format("Voting on {}.", fmt::join(poll.words, ", ")),
                                  tui::Ink::kStrong);
  if (!own && poll.words.empty())
    body.front().text = fmt::format("Voting on whether to {}.", poll.subject);
  std::ranges::copy(votes_on(poll, votes, table), std::back_inserter(body));

  const auto answer = [&](bool yes, tui::Key key, const char* label) {
    return tui::Button{.key = stay.is_typing() ? tui::key::kNone : key,
                       .label = label,
                       .action = [&stay, yes] { stay.attempt(stay.visitor.vote(yes)); }};
  };
  tui::Buttons answers = {answer(true, 'y', "Yes"), answer(false, 'n', "No")};
  if (poll.subject == "keep")
    answers = {answer(true, 'y', "Keep"), answer(false, 'n', "Take back")};
  if (poll.subject == "challenge")
    answers = {answer(true, 'y', "Accept"), answer(false, '!', "Challenge")};
  tui::draw_question(canvas, votes.asker + (poll.words.empty() ? " asks" : "'s play"), body,
                     own ? answers : tui::Buttons(), dock);
}

tui::Lines result_lines(const Journal& journal) {
  tui::Lines lines = {{.text = why_it_ended(journal.table)},
                      {.text = result_of(journal.table.outcome()), .ink = tui::Ink::kGood}};
  if (!journal.ratings.empty()) lines.push_back({.text = journal.ratings});
  return lines;
}

tui::Buttons after_game_buttons(Stay& stay, const Journal& journal) {
  const protocol::TableMirror& table = journal.table;
  tui::Buttons buttons;
  if (!table.boggle())
    buttons.push_back(
        {.key = 'r', .label = "Review", .action = [&] { stay.game_to_review = table.info().id; }});
  if (table.lists_me() && !stay.host_closed)
    buttons.push_back({.key = 'a', .label = "Play again", .action = [&] {
                         stay.attempt(play_again(stay.visitor, table));
                       }});
  if (!stay.host_closed)
    buttons.push_back({.key = 'l', .label = "Lobby", .action = [&] { stay.go_to_lobby(); }});
  buttons.push_back(stay.quit_button());
  for (tui::Button& button : buttons) {
    if (stay.is_typing()) button.key = tui::key::kNone;
  }
  return buttons;
}

tui::Button menu_button(Stay& stay, const Journal& journal) {
  return {.key = '/', .label = "Menu", .action = [&] {
            const protocol::TableMirror& table = journal.table;
            tui::Buttons items = {{.key = 's',
                                   .label = "Settings in force",
                                   .action = [&stay, table] { open_settings_list(stay, table); }}};
            if (table.is_playing()) {
              std::ranges::copy(players_items(stay, table), std::back_inserter(items));
            } else if (!journal.closed) {
              items.push_back({.key = 'v', .label = "Stop watching", .action = [&stay] {
                                 stay.attempt(stay.visitor.tell_table("leave"));
                               }});
            }
            items.push_back({.key = 'l', .label = "Look into the lobby", .action = [&stay] {
                               stay.go_to_lobby();
                             }});
            items.push_back(stay.quit_button());
            stay.dialogs.choose("Menu", items);
          }};
}

void open_invitation_list(Stay& stay) {
  const auto reply = stay.visitor.ask("users");
  if (!stay.attempt(reply)) return;
  const auto invite = [&stay](const Json& fields) {
    return [&stay, fields] { stay.attempt(stay.visitor.tell_table("invite", fields)); };
  };
  tui::Buttons items;
  for (const Json& user : reply->value("users", Json::array())) {
    const std::string nick = user.value("name", "");
    const std::string status = user.value("status", "");
    if (nick == stay.visitor.nick() || status == "closed" || status == "playing") continue;
    items.push_back({.label = nick + (user.value("bot", false) ? " (bot)" : ""),
                     .action = invite({{"players", Json::array({nick})}})});
  }
  if (items.empty()) {
    stay.message = {.text = "Nobody else is free for a game.", .ink = tui::Ink::kBad};
    return;
  }
  items.push_back({.label = "Everyone who is waiting", .action = invite({{"everyone", true}})});
  stay.dialogs.choose("Invite", items);
}

void open_settings_list(Stay& stay, const protocol::TableMirror& table) {
  stay.dialogs.tell("Settings in force",
                    tui::lines_of(fmt::format(
                        "{}\nOwner: {}. Dictionary: {}.\n\n{}\nShuffle hash:\n{}",
                        fmt::join(explain_rules(*table.rules()), "\n"),
                        table.info().owner.empty() ? "none" : table.info().owner,
                        table.info().dictionary.name, list_settings(*table.rules()),
                        table.started() ? table.info().shuffle_hash : "shown at the start")));
}

}  // namespace wordhall::cli
