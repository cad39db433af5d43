#include "cli/screens/table_dialogs.hpp"

#include "bots/levels/strategy.hpp"
#include "cli/display/help_view.hpp"
#include "cli/display/lobby_view.hpp"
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

void open_word_check(ScreenContext& context) {
  if (!context.attempt(context.person.dictionary_for(protocol::Help::kWordCheck))) return;
  context.dialogs.fill_in(
      "Check a word", {{.label = "Word"}}, [&context](const tui::Fields& fields) -> Result<> {
        const std::string_view typed = text::trim(fields[0].value);
        const bool is_word = WH_TRY(context.person.is_word(typed));
        context.message = {.text = verdict_on_word(typed, is_word), .ink = tui::Ink::kStrong};
        return {};
      });
}

void open_hint(ScreenContext& context, const protocol::TableMirror& table) {
  const Result<std::string> moves = hint_table(context.person, table, 8);
  if (context.attempt(moves)) context.dialogs.tell("Best moves", tui::lines_of(*moves));
}

tui::Buttons players_items(ScreenContext& context, const protocol::TableMirror& table) {
  const auto poll = [&](tui::Key key, const char* label, protocol::PollSubject subject) {
    return tui::Button{
        .key = key, .label = label, .action = [&context, subject] {
          context.attempt(context.person.ask_at_table(request::CallPoll{.subject = subject}));
        }};
  };
  const auto drastic = [&](tui::Key key, const char* label, const char* question,
                           const auto& wish) {
    return tui::Button{.key = key, .label = label, .action = [=, &context] {
                         context.dialogs.confirm(question, [=, &context] {
                           context.attempt(context.person.ask_at_table(wish));
                         });
                       }};
  };
  tui::Buttons items = {table.state().phase == protocol::Phase::kPaused
                            ? poll('p', "Ask to resume", protocol::PollSubject::kResume)
                            : poll('p', "Ask to pause", protocol::PollSubject::kPause),
                        poll('a', "Ask to adjourn to another day", protocol::PollSubject::kAdjourn),
                        poll('x', "Ask to abort, with no result", protocol::PollSubject::kAbort),
                        drastic('r', "Resign", "Give up this game?", request::Resign())};
  if (table.rules()->table.owner_ends && table.info().owner == context.person.nick()) {
    items.push_back(
        drastic('e', "End the game", "End the game by the scores as they stand?", request::End()));
  }
  items.push_back({.key = 'i', .label = "Invite somebody to watch", .action = [&context] {
                     open_invitation_list(context);
                   }});
  items.push_back(
      {.key = 'c', .label = "Check a word", .action = [&context] { open_word_check(context); }});
  if (table.rules()->table.undo && table.takes_turns())
    items.push_back(poll('u', "Ask to take back your last move", protocol::PollSubject::kUndo));
  if (table.rules()->table.gives_hints_to(context.person.nick()))
    items.push_back(
        {.key = 'h', .label = "Hint", .action = [&context, table] { open_hint(context, table); }});
  items.push_back(drastic('v', "Leave the table",
                          table.rules()->table.leaver == Leaver::kKeepsSeat
                              ? "Leave? Your seat is kept, but a clock runs on."
                              : "Leave? You cannot come back to this game.",
                          request::Leave()));
  return items;
}

}  // namespace

void draw_poll(tui::Canvas& canvas, tui::Rect dock, ScreenContext& context,
               const Journal& journal) {
  const protocol::TableMirror& table = journal.table;
  if (table.state().polls.empty()) return;
  const auto own = table.poll_for_me();
  const protocol::Poll poll = own.value_or(table.state().polls.rbegin()->second);
  if (poll.subject == protocol::PollSubject::kCheck ||
      (poll.subject == protocol::PollSubject::kKeep && !own) ||
      !journal.votes.contains(poll.number))
    return;
  const Journal::Votes& votes = journal.votes.at(poll.number);

  tui::Lines body = tui::lines_of(own || poll.words.empty()
                                      ? question_of(poll)
                                      : fmt::format("Voting on {}.", fmt::join(poll.words, ", ")),
                                  tui::Ink::kStrong);
  if (!own && poll.words.empty())
    body.front().text =
        fmt::format("Voting on whether to {}.", protocol::kPollSubjects.name(poll.subject));
  std::ranges::copy(votes_on(poll, votes, table), std::back_inserter(body));

  const auto answer = [&](bool yes, tui::Key key, const char* label) {
    return tui::Button{.key = context.is_typing() ? tui::key::kNone : key,
                       .label = label,
                       .action = [&context, yes] { context.attempt(context.person.vote(yes)); }};
  };
  tui::Buttons answers = {answer(true, 'y', "Yes"), answer(false, 'n', "No")};
  if (poll.subject == protocol::PollSubject::kKeep)
    answers = {answer(true, 'y', "Keep"), answer(false, 'n', "Take back")};
  if (poll.subject == protocol::PollSubject::kChallenge)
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

tui::Buttons after_game_buttons(ScreenContext& context, const Journal& journal) {
  const protocol::TableMirror& table = journal.table;
  tui::Buttons buttons;
  if (table.takes_turns())
    buttons.push_back({.key = 'r', .label = "Review", .action = [&] {
                         context.game_to_review = table.info().id;
                       }});
  if (table.lists_me() && !context.host_closed)
    buttons.push_back({.key = 'a', .label = "Play again", .action = [&] {
                         context.attempt(context.person.play_again(table, kLevels.names));
                       }});
  if (!context.host_closed)
    buttons.push_back({.key = 'l', .label = "Lobby", .action = [&] { context.go_to_lobby(); }});
  buttons.push_back(context.quit_button());
  for (tui::Button& button : buttons) {
    if (context.is_typing()) button.key = tui::key::kNone;
  }
  return buttons;
}

tui::Button menu_button(ScreenContext& context, const Journal& journal) {
  return {.key = '/', .label = "Menu", .action = [&] {
            const protocol::TableMirror& table = journal.table;
            tui::Buttons items = {
                {.key = 's', .label = "Settings in force", .action = [&context, table] {
                   open_settings_list(context, table);
                 }}};
            if (table.is_playing()) {
              std::ranges::copy(players_items(context, table), std::back_inserter(items));
            } else if (!journal.closed) {
              items.push_back({.key = 'v', .label = "Stop watching", .action = [&context] {
                                 context.attempt(context.person.ask_at_table(request::Leave()));
                               }});
            }
            items.push_back({.key = 'l', .label = "Look into the lobby", .action = [&context] {
                               context.go_to_lobby();
                             }});
            items.push_back(context.quit_button());
            context.dialogs.choose("Menu", items);
          }};
}

void open_invitation_list(ScreenContext& context) {
  const auto page = context.person.ask(request::Users());
  if (!context.attempt(page)) return;
  const auto invite = [&context](const request::Invite& invitation) {
    return [&context, invitation] { context.attempt(context.person.ask_at_table(invitation)); };
  };
  tui::Buttons items;
  for (const protocol::UserListing& user : page->users) {
    if (user.name == context.person.nick() || user.status == protocol::UserStatus::kClosed ||
        user.status == protocol::UserStatus::kPlaying)
      continue;
    items.push_back({.label = user.name + (user.bot ? " (bot)" : ""),
                     .action = invite({.players = std::vector{user.name}})});
  }
  if (items.empty()) {
    context.message = {.text = "Nobody else is free for a game.", .ink = tui::Ink::kBad};
    return;
  }
  items.push_back({.label = "Everyone who is waiting", .action = invite({.everyone = true})});
  context.dialogs.choose("Invite", items);
}

void open_settings_list(ScreenContext& context, const protocol::TableMirror& table) {
  context.dialogs.tell("Settings in force",
                       tui::lines_of(fmt::format(
                           "{}\nOwner: {}. Dictionary: {}.\n\n{}\nShuffle hash:\n{}",
                           fmt::join(explain_rules(*table.rules()), "\n"),
                           table.info().owner.empty() ? "none" : table.info().owner,
                           table.info().dictionary.name, list_settings(*table.rules()),
                           table.started() ? table.info().shuffle_hash : "shown at the start")));
}

}  // namespace wordhall::cli
