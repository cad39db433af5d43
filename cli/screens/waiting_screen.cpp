#include "cli/screens/waiting_screen.hpp"

#include "bots/levels/strategy.hpp"
#include "cli/display/lobby_view.hpp"
#include "cli/display/qr_code.hpp"
#include "cli/display/rule_changes.hpp"
#include "cli/screens/forms.hpp"
#include "cli/screens/score_pane.hpp"
#include "cli/screens/table_dialogs.hpp"
#include "engine/base/text.hpp"

namespace wordhall::cli {
namespace {

constexpr std::string_view kWaitingKeys = R"(i	invite somebody
b	seat a bot (for the owner)
p	propose other settings (for the owner)
g	start the game with those seated (for the owner)
s	read all the settings
v	leave the table
l	look into the lobby, keeping your seat
Tab	chat. Begin with @NAME for one person, or "@ " for everyone
)";

tui::Lines seat_lines(const protocol::TableMirror& table) {
  const auto& info = table.info();
  tui::Lines lines;
  for (const std::string& nick : info.players) {
    const bool undecided = std::ranges::count(info.undecided, nick) > 0;
    const TableRules& rules = table.rules()->table;
    std::string state = rules.start == Start::kAgreed || rules.is_uneven() ? ": accepts" : "";
    if (undecided) state = ": to accept";
    lines.push_back(
        {.text = fmt::format("{}{}{}", nick, nick == info.owner ? " (owner)" : "", state),
         .ink = undecided ? tui::Ink::kText : tui::Ink::kGood});
  }
  for (const std::string& nick : info.invited) lines.push_back({.text = nick + ": invited"});
  while (std::ssize(lines) < info.seats)
    lines.push_back({.text = "(a free seat)", .ink = tui::Ink::kFaint});
  return lines;
}

std::string what_the_start_needs(const protocol::TableMirror& table, const std::string& nick) {
  const auto& info = table.info();
  const bool owns = info.owner == nick;
  const int free = info.seats - static_cast<int>(info.players.size());
  if (free > 0)
    return fmt::format("Waiting for {}.{}", text::counted(free, "more player"),
                       owns ? " Invite somebody, or seat a bot." : "");
  if (std::ranges::count(info.undecided, nick) > 0) return "Do you accept these settings?";
  if (!info.undecided.empty())
    return fmt::format("Waiting for {} to accept the settings.", fmt::join(info.undecided, ", "));
  return owns ? "Press g to start." : fmt::format("Waiting for {} to start the game.", info.owner);
}

tui::Buttons waiting_buttons(ScreenContext& context, const protocol::TableMirror& table) {
  const auto asks = [&context](const auto& wish) {
    return [&context, wish] { context.attempt(context.person.ask_at_table(wish)); };
  };
  tui::Buttons buttons;
  if (table.info().owner == context.person.nick()) {
    tui::Buttons levels;
    for (const std::string_view level : kLevels.names)
      levels.push_back({.label = std::string(level),
                        .action = asks(request::AddBot{.level = std::string(level)})});
    buttons = {{.key = 'g', .label = "Start", .action = asks(request::Start())},
               {.key = 'b',
                .label = "Bot",
                .action = [&context, levels] { context.dialogs.choose("Seat a bot", levels); }},
               {.key = 'p', .label = "Propose settings", .action = [&] {
                  open_table_form(context, &table, false);
                }}};
  }
  if (table.lists_me()) {
    buttons.push_back(
        {.key = 'i', .label = "Invite", .action = [&] { open_invitation_list(context); }});
  } else {
    buttons.push_back({.key = 'j', .label = "Take a seat", .action = asks(request::Sit())});
  }
  buttons.push_back(
      {.key = 's', .label = "Settings", .action = [&] { open_settings_list(context, table); }});
  buttons.push_back({.key = 'v', .label = "Leave", .action = asks(request::Leave())});
  buttons.push_back({.key = 'l', .label = "Lobby", .action = [&] { context.go_to_lobby(); }});
  return buttons;
}

void draw_proposal(tui::Canvas& canvas, tui::Rect dock, ScreenContext& context,
                   const protocol::TableMirror& table) {
  const Rules& rules = *table.rules();
  tui::Lines body = tui::lines_of(
      fmt::format("{}Words: {}.", describe_proposal(rules), table.info().dictionary.name));
  body.emplace_back();
  std::ranges::copy(seat_lines(table), std::back_inserter(body));
  const auto agree = [&] {
    context.attempt(context.person.ask_at_table(request::Agree{.revision = table.info().revision}));
  };
  tui::draw_question(
      canvas,
      fmt::format("{} proposes {}", table.info().owner.empty() ? "The host" : table.info().owner,
                  rules.name),
      body,
      {{.key = 'y', .label = "Accept", .action = agree},
       {.key = 'n',
        .label = "Leave",
        .action = [&] { context.attempt(context.person.ask_at_table(request::Leave())); }}},
      dock);
}

// Takes its room from the right of `area`, if it fits. True if it does.
bool draw_qr_code(tui::Canvas& canvas, tui::Rect& area, const std::string& link) {
  constexpr int kLeastWidthLeft = 40;
  const std::vector<std::string> rows = qr_code_rows(link);
  const int width = rows.empty() ? 0 : static_cast<int>(text::characters(rows.front()).size());
  if (rows.empty() || std::ssize(rows) > area.height || width + kLeastWidthLeft > area.width)
    return false;
  tui::Rect place = area.take_right(width);
  area.take_right(1);
  for (const std::string& row : rows) canvas.write(place.take_top(1), row, tui::Ink::kQrCode);
  return true;
}

}  // namespace

void draw_waiting_table(tui::Canvas& canvas, ScreenContext& context, const Journal& journal,
                        ChatPane& chat) {
  const protocol::TableMirror& table = journal.table;
  tui::Rect area = canvas.area();
  tui::draw_title(canvas, area, title_of(table), context.person.nick());
  tui::Buttons buttons = waiting_buttons(context, table);
  buttons.insert(buttons.end(), {chat.button(), keys_button(context.dialogs, kWaitingKeys),
                                 context.quit_button()});
  tui::draw_buttons(canvas, area, buttons);
  const tui::Line needs{.text = what_the_start_needs(table, context.person.nick()),
                        .ink = tui::Ink::kAccent};
  tui::write_lines(canvas, area.take_bottom(2),
                   {context.message.text.empty() ? &needs : &context.message, 1});
  // The link must stay on one line, to be copied.
  if (!context.link.empty()) canvas.write(area.take_top(1), context.link, tui::Ink::kStrong);
  const bool shows_code = draw_qr_code(canvas, area, context.link);
  if (!context.invitation.empty()) {
    const tui::Lines command = tui::wrapped(tui::lines_of(context.invitation), area.width);
    tui::write_lines(canvas, area.take_top(static_cast<int>(command.size()) + 1), command);
  }

  chat.draw(canvas,
            shows_code ? area.take_bottom(area.height / 3) : area.take_right(area.width * 2 / 5),
            context, journal.talk, table.info().id);
  area.take_right(1);
  const tui::Rect dock = area;
  tui::draw_heading(canvas, area, "Seats");
  const tui::Lines seats = seat_lines(table);
  tui::write_lines(canvas, area.take_top(static_cast<int>(seats.size()) + 1), seats);
  draw_rules(canvas, area, table);
  if (std::ranges::count(table.info().undecided, context.person.nick()) > 0) {
    canvas.fill(dock);
    draw_proposal(canvas, dock, context, table);
  }
}

}  // namespace wordhall::cli
