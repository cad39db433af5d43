#include "cli/lines/line_client.hpp"

#include "cli/common/output.hpp"
#include "cli/display/columns.hpp"
#include "cli/display/game_display.hpp"
#include "cli/display/lobby_view.hpp"
#include "cli/display/narrator.hpp"
#include "cli/display/rule_changes.hpp"
#include "cli/display/table_view.hpp"

namespace wordhall::cli {
namespace {

namespace notice = protocol::notice;
using protocol::TableMirror;

constexpr std::string_view kMoveHelp = R"(  8D WORD      play across from row 8, column D
  D8 WORD      play down. Spell the whole word, with any tiles already there
               Among capitals, a small letter is a blank: 8D WOrD
               A word all in small letters takes a blank only where it must
  -ABC         exchange A, B and C (or: swap ABC). The blank is ?
  -            pass (or: pass)
  H8 A         in letters: put A on H8 and claim its words. Add across, down
               or none to claim less
  WORD         in Boggle: one a line, and - to finish
)";

// Reading stops here, so that an endless script costs no memory.
constexpr std::size_t kMostHeldLines = 1000;

}  // namespace

LineClient::LineClient(LineUser person, LineReader& input, Settings settings)
    : person_(std::move(person)), input_(input), settings_(settings) {
  for (const auto& group : {game_commands(), lobby_commands(), study_commands()}) {
    commands_.insert(commands_.end(), group.begin(), group.end());
  }
}

Result<> LineClient::run() {
  WH_TRY(arrive());
  WH_TRY(attend());
  return {};
}

Result<bool> LineClient::attend(const std::function<bool()>& steps_aside) {
  protocol::Client& client = person_.session.client();
  for (;;) {
    // The host answers in order, so after a ping everything that it owed us has arrived.
    if (std::exchange(person_.unsettled, false) && !host_closed_)
      std::ignore = client.ask(request::Ping());
    while ((client.has_notice() || client.broken()) && !host_closed_) WH_TRY(follow_next());
    heed_interruption();
    if (host_closed_) return false;
    if (steps_aside && !person_.unsettled && !person_.quitting && steps_aside()) return true;
    if (person_.unsettled || obey_next_line()) continue;
    if (finished() && person_.quitting && person_.leave_games_that_would_end()) continue;
    if (finished()) break;

    WH_TRY(wait_for_news());
  }
  Output::print(seats_kept(person_));
  return false;
}

// From the host or from the keyboard.
Result<> LineClient::wait_for_news() {
  Output::flush();
  heed_interruption();
  const bool reading = !input_.closed() && !person_.quitting && held_.size() < kMostHeldLines;
  if (person_.session.client().wait(reading ? std::optional(input_.descriptor()) : std::nullopt))
    return follow_next();
  if (reading) input_.fill();
  return {};
}

// Ctrl-C is quitting on purpose. The program still ends by the signal, as a shell expects.
void LineClient::heed_interruption() {
  if (Interruption::happened()) {
    interruption_.reset();
    if (Interruption::signal() == SIGINT) person_.leave_games_that_would_end();
    std::ignore = std::raise(Interruption::signal());
  } else if (person_.games_that_would_end().empty()) {
    interruption_.reset();
  } else if (!interruption_) {
    interruption_.emplace();
  }
}

Result<> LineClient::arrive() {
  const protocol::Client& client = person_.session.client();
  const std::vector<protocol::TableListing> games = client.welcome().tables;
  say(fmt::format("Welcome, {}. Dictionary: {}. Type help for the commands.", client.nick(),
                  client.dictionary().name));
  if (!games.empty()) Output::print("Your games:\n" + list_tables(games));
  for (const protocol::TableListing& game : games) {
    if (game.phase == protocol::Phase::kAdjourned) {
      say(fmt::format("Type sit {} to restore that game once all its players are here.",
                      game.table));
    } else if (person_.current_table == 0 || game.your_turn == true) {
      person_.current_table = game.table;
    }
  }
  const int rejoined = person_.session.rejoin_games();
  if (person_.linked_table) return person_.follow_link();
  if (rejoined > 0) return {};

  const auto last = person_.ask(request::History{.player = client.nick(), .count = 1});
  if (last && !last->games.empty()) Output::print("Your last game:\n" + list_games(last->games));
  if (client.welcome().match) {
    WH_TRY(settings_.watch ? person_.go_by(request::Watch()) : person_.go_by(request::Sit()));
  } else {
    say("You are in the lobby: try who, tables, invite NAME, or new and then bot.");
  }
  return {};
}

bool LineClient::finished() const {
  if (settings_.watch) return person_.quitting;
  return (person_.quitting || (input_.closed() && person_.awaited_analysis == 0)) && held_.empty();
}

Result<> LineClient::follow_next() {
  Output::flush();  // Reconnecting may take a while, and Ctrl-C gives it up.
  interruption_.reset();
  const protocol::Update update = WH_TRY(person_.session.next());
  host_closed_ = update.is<notice::Closing>();
  if (update.reconnected) prompted_.clear();
  if (const int game = person_.awaited_analysis; person_.ends_wait_for_analysis(update)) {
    obey(fmt::format("analyze {}", game));
    return {};
  }
  if (const auto* invitation = update.as<notice::Invitation>())
    person_.last_invitation = invitation->listing.table;
  if (update.table == nullptr) {
    Output::print(narrate(update, person_.colour));
    return {};
  }

  const TableMirror& table = *update.table;
  const int id = table.info().id;
  if (!person_.table()) person_.current_table = id;
  if (table.started() && !table.has_ended())
    person_.shuffle_hashes.try_emplace(id, table.info().shuffle_hash);
  // Of other tables, only what wants attention is told.
  if (id == person_.current_table) {
    // The host sends a restored game from its start, and what was told is not told again.
    int& told = events_told_[id];
    if (!update.is<protocol::TableEvent>() || table.state().events > told)
      Output::print(narrate(update, person_.colour));
    told = std::max(told, table.state().events);
  } else if (update.is<notice::Chat>()) {
    Output::print(fmt::format("Table {}: {}", id, narrate(update, person_.colour)));
  } else if (update.is<notice::Ended>()) {
    say(fmt::format("Table {}: {}", id, result_of(table.outcome())));
  }
  if (update.is<notice::Table>() && id == person_.current_table) introduce(table);
  if (update.is<notice::TableClosed>()) after_table(table);
  if (update.has_caught_up()) prompt(table);
  return {};
}

void LineClient::introduce(const TableMirror& table) {
  const auto& info = table.info();
  if (table.started()) return;
  show_after_move_ = !table.lists_me() || table.takes_turns();
  say(fmt::format("Table {}: {}, with {} seated.", info.id, table.rules()->name,
                  fmt::join(info.players, ", ")));
  const bool must_agree = std::ranges::count(info.undecided, person_.nick()) > 0;
  if ((info.number && !must_agree) || !info.waiting || !table.lists_me()) return;
  const bool owns = info.owner == person_.nick() && !info.number;
  const Start start = table.rules()->table.start;
  const auto earlier = std::exchange(rules_shown_, table.rules());
  if (std::exchange(table_shown_, info.id) == info.id) {
    Output::print("The settings have changed:\n" + describe_changes(*table.rules(), *earlier));
  } else if (must_agree || (!owns && info.revision > 0)) {
    Output::print(describe_proposal(*table.rules()));
  }
  if (must_agree) say("Type agree to accept these settings, or leave. Type settings to see all.");
  if (owns)
    say(fmt::format("You own it: type invite NAME, bot, or set KEY=VALUE{}.",
                    start == Start::kOwner ? ", and then start" : ""));
}

void LineClient::prompt(const TableMirror& table) {
  const int id = table.info().id;
  if (person_.answer_silent_check(table)) return;
  const auto poll = table.poll_for_me();
  const bool wanted = poll || table.has_turn();
  const std::pair occasion(wanted ? table.players().turns_taken : -1, poll ? poll->number : 0);
  const bool is_new =
      std::exchange(prompted_.try_emplace(id, -1, 0).first->second, occasion) != occasion;
  if (id != person_.current_table) {
    if (wanted && is_new) say(fmt::format("Table {0} is waiting for you. Type table {0}.", id));
    return;
  }
  if (poll && is_new) {
    if (!poll->words.empty()) Output::print(draw_table(table, person_.colour));
    say(ask_about(*poll));
  } else if (table.has_turn() && is_new) {
    Output::print(draw_table(table, person_.colour));
    say(display_of(*table.rules()).how_to_move(*table.rules()));
  } else if (!wanted && (table.state().polls.empty() || !table.seat()) &&
             (std::exchange(show_after_move_, false) ||
              (!table.seat() && table.state().polls.empty() && table.takes_turns()))) {
    // Between a player's turns the board would only push the moves off the screen.
    Output::print(draw_table(table, person_.colour));
    say(what_is_awaited(table));
  }
}

void LineClient::after_table(const TableMirror& table) {
  const int id = table.info().id;
  prompted_.erase(id);
  if (table.state().phase != protocol::Phase::kAdjourned) events_told_.erase(id);
  if (id != person_.current_table) return;
  person_.current_table = 0;
  for (const auto& [other_id, other] : person_.session.tables()) {
    if (other_id != id && (person_.current_table == 0 || other.has_turn()))
      person_.current_table = other_id;
  }
  const bool played_match = table.info().number && table.lists_me() && table.has_ended();
  if (table.is_last_game() || (person_.quitting && held_.empty())) return;
  if (played_match && table.info().games) {
    std::ignore = person_.ask(request::Sit());
    return;
  }
  held_.clear();
  if (played_match) {
    say("Type again for another game, or quit.");
  } else if (table.state().phase == protocol::Phase::kAdjourned) {
    say(fmt::format("Type sit {} to restore it, when all its players are here.", id));
  } else if (person_.current_table != 0) {
    say(fmt::format("You are at table {}.", person_.current_table));
  } else if (!table.info().number || !settings_.watch) {
    say(table.has_ended() ? fmt::format("You are in the lobby. Type replay {} to look back.", id)
                          : "You are in the lobby.");
  }
}

bool LineClient::obey_next_line() {
  if (!held_.empty() && !must_wait(held_.front())) {
    const std::string line = std::move(held_.front());
    held_.pop_front();
    obey(line);
    return true;
  }
  const auto input =
      person_.quitting || held_.size() >= kMostHeldLines ? std::nullopt : input_.take();
  if (!input) return false;
  const std::string text = input->value_or("");
  const std::string_view line = text::trim(text);
  if (!*input) say("Refused: " + input->error().message + '.');
  const bool in_sequence = text::lower(line) == "resign" && !held_.empty();
  if (in_sequence || must_wait(line)) {
    if (held_.empty()) say(fmt::format("It is not your turn yet, so {} waits.", text::quote(line)));
    held_.emplace_back(line);
  } else if (!line.empty()) {
    obey(line);
  }
  return true;
}

const LineCommand* LineClient::find_command(std::string_view line) const {
  const std::string name = text::lower(text::take_token(line));
  const auto found = std::ranges::find_if(commands_, [&](const LineCommand& command) {
    return std::ranges::count(text::tokens(command.names), name) > 0;
  });
  return found == commands_.end() ? nullptr : &*found;
}

// Many commands are words too, so while all may type words they need their slash.
bool LineClient::is_bare_word(std::string_view line) const {
  const auto table = person_.table();
  return table && !(*table)->takes_turns() && (*table)->has_turn() && !(*table)->poll_for_me() &&
         (*table)->looks_like_move(line) && !line.starts_with('/');
}

bool LineClient::must_wait(std::string_view line) const {
  const auto found = person_.table();
  if (!settings_.scripted || !found || !(*found)->lists_me()) return false;
  const TableMirror& table = **found;
  if (text::lower(line) == "resign") return !table.started();
  const bool is_move = table.looks_like_move(line);
  if (!table.takes_turns())
    return is_move && !table.started() && !line.starts_with('/') && find_command(line) == nullptr;
  const auto poll = table.poll_for_me();
  const bool may_accept = poll && poll->subject == protocol::PollSubject::kChallenge;
  return is_move && !table.has_turn() && !may_accept;
}

void LineClient::obey(std::string_view line) {
  const Result<> done = carry_out(line);
  if (done || done.error().code == "connection-lost") return;
  say("Refused: " + done.error().message + '.');
  if (done.error().code == "bad-move") say("Type help for the commands.");
}

Result<> LineClient::carry_out(std::string_view line) {
  if (is_bare_word(line)) return make_move(line);
  if (line.starts_with('/')) line.remove_prefix(1);
  std::string_view operands = line;
  const std::string name = text::lower(text::take_token(operands));
  if (const LineCommand* command = find_command(line)) return command->run(person_, operands);
  if (name == "help" || name == "?") {
    show_help(operands);
  } else if (name == "quit" || name == "exit") {
    person_.quitting = true;
  } else {
    return make_move(line);
  }
  return {};
}

Result<> LineClient::make_move(std::string_view line) {
  const auto found = person_.table();
  if (!found)
    return fail("bad-move", "{} is no command, and you are at no table", text::quote(line));
  const TableMirror& table = **found;
  WH_TRY(person_.move(WH_TRY(table.read_typed(line, !settings_.scripted))));
  show_after_move_ = table.takes_turns();
  return {};
}

void LineClient::show_help(std::string_view topic) const {
  // At a game the moves matter most, and in the lobby they do not matter yet.
  const bool all = text::lower(topic) == "all";
  const auto table = person_.table();
  const bool at_game = table && (*table)->started();
  if (all || at_game) Output::print(kMoveHelp);
  const std::vector<LineCommand> here = at_game ? game_commands() : lobby_commands();
  for (const LineCommand& command : all ? commands_ : here) {
    say(fmt::format(
        "  {} {}",
        pad(fmt::format("{} {}", text::tokens(command.names).front(), command.operands), 24),
        command.help));
  }
  say("  quit                     go offline; join under the same name to come back");
  if (!all) say("  help all                 every command, with word look-up and replays");
}

}  // namespace wordhall::cli
