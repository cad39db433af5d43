#include "cli/play/line_client.hpp"

#include "cli/common/output.hpp"
#include "cli/display/narrator.hpp"
#include "cli/play/typed_move.hpp"
#include "engine/base/text.hpp"

namespace wordhall::cli {
namespace {

constexpr std::string_view kHelp =
    R"(  8D WORD      play across from row 8, column D
  D8 WORD      play down. Spell the whole word, with any tiles already there
               Among capitals, a small letter is a blank: 8D WOrD
               A word all in small letters takes a blank only where it must
  -ABC         exchange A, B and C (or: swap ABC). The blank is ?
  -            pass (or: pass)
  say TEXT     chat
  check WORD   look a word up
  board        show the board, the scores and your rack
  unseen       show the tiles in the bag and on other racks
  resign       give up this game
  again        sit down for the next game
  quit         leave. Your seat is kept: join again under the same name
)";

// Reading stops here, so that an endless script costs no memory.
constexpr std::size_t kMostHeldLines = 1000;

void say(std::string_view line) { Output::print(text::printable(line) + '\n'); }

}  // namespace

LineClient::LineClient(protocol::Client& client, LineReader& input, Settings settings)
    : client_(client), input_(input), settings_(std::move(settings)), table_(client.nick()) {}

Result<> LineClient::run() {
  WH_TRY(client_.request(settings_.watch ? "watch" : "sit"));
  while (!table_.rules() && !host_closed_) WH_TRY(follow(WH_TRY(client_.next_notice())));
  for (;;) {
    // The host answers in order, so after a ping everything that it owed us has arrived.
    if (std::exchange(unsettled_, false) && !host_closed_) std::ignore = client_.request("ping");
    while (client_.has_notice() && !host_closed_) WH_TRY(follow(WH_TRY(client_.next_notice())));
    if (host_closed_) return {};
    if (unsettled_ || obey_next_line()) continue;
    if (finished()) {
      if (table_.view().seat && !table_.view().table.ending) {
        say("Your seat is kept. Run the same command to come back.");
      }
      return {};
    }

    Output::flush();
    const bool reading = !input_.closed() && !quitting_ && held_.size() < kMostHeldLines;
    if (client_.wait(reading ? std::optional(input_.descriptor()) : std::nullopt)) {
      WH_TRY(follow(WH_TRY(client_.next_notice())));
    } else {
      input_.fill();
    }
  }
}

bool LineClient::finished() const {
  if (settings_.watch) return quitting_;
  return (quitting_ || input_.closed()) && held_.empty();
}

Result<> LineClient::follow(const Json& message) {
  const protocol::Notice notice = WH_TRY(table_.apply(message));
  Output::print(narrate(notice, table_, settings_.colour));
  const auto* event = std::get_if<Event>(&notice);
  if (event != nullptr) turn_announced_ = false;
  if (event != nullptr && std::holds_alternative<event::Ended>(*event)) after_game();
  if (std::holds_alternative<protocol::notice::Turn>(notice)) show_turn();
  if (std::holds_alternative<protocol::notice::NewTable>(notice) &&
      !std::exchange(welcomed_, true)) {
    say(fmt::format("Welcome, {}. Rules: {}. Dictionary: {}. Type help for the commands.",
                    client_.nick(), table_.rules()->name, table_.info().dictionary.name));
  }
  host_closed_ = std::holds_alternative<protocol::notice::Closing>(notice);
  return {};
}

void LineClient::show_turn() {
  turn_announced_ = true;
  const View& view = table_.view();
  // Between a player's turns the board would only push the moves off the screen.
  if (!view.has_turn() && view.seat && table_shown_) return;
  table_shown_ = true;
  Output::print(draw_table(table_, settings_.colour));
  say(view.has_turn()
          ? "Your turn: 8D WORD (across), D8 WORD (down), -ABC (exchange), pass, or help."
          : fmt::format("Waiting for {}.", table_.nick_of(view.table.to_move)));
}

void LineClient::after_game() {
  table_shown_ = false;
  if (settings_.watch || table_.is_last_game()) return;
  if (table_.info().games) {
    ask("sit");
    return;
  }
  held_.clear();
  say("Type again for another game, or quit.");
}

bool LineClient::obey_next_line() {
  if (!held_.empty() && turn_announced_ && table_.view().has_turn()) {
    const std::string line = std::move(held_.front());
    held_.pop_front();
    take_turn(line);
    return true;
  }
  const auto line = quitting_ || held_.size() >= kMostHeldLines ? std::nullopt : input_.take();
  if (line && *line) obey(text::trim(**line));
  if (line && !*line) say("Refused: " + line->error().message + '.');
  return line.has_value();
}

void LineClient::obey(std::string_view line) {
  std::string_view rest = line.starts_with('/') ? line.substr(1) : line;
  const std::string command = text::lower(text::take_token(rest));
  if (command.empty()) return;
  if (command == "help" || command == "?") {
    Output::print(kHelp);
  } else if (command == "say" || command == "chat") {
    ask("chat", {{"text", rest}});
  } else if (command == "check") {
    rest.empty() ? say("Type check and a word.") : check_words(rest);
  } else if (command == "quit" || command == "exit") {
    quitting_ = true;
  } else if (command == "again" || command == "sit") {
    if (ask("sit")) settings_.watch = false;
  } else if (command == "board" || command == "rack" || command == "score" || command == "unseen") {
    show(command);
  } else if (const std::string_view move = line.substr(line.starts_with('/') ? 1 : 0);
             must_wait(move)) {
    if (held_.empty()) say(fmt::format("It is not your turn yet, so {} waits.", text::quote(move)));
    held_.emplace_back(move);
  } else {
    take_turn(move);
  }
}

bool LineClient::must_wait(std::string_view line) const {
  if (!settings_.scripted || settings_.watch || table_.view().table.ending) return false;
  if (text::lower(line) == "resign") return !held_.empty() || !table_.started();
  return !table_.view().has_turn() && read_typed_move(line, *table_.rules(), table_.view());
}

void LineClient::take_turn(std::string_view line) {
  if (text::lower(line) == "resign") {
    ask("resign");
  } else if (table_.view().table.ending) {
    say("Refused: the game is over. Type again for another, or quit.");
  } else if (const auto move =
                 read_typed_move(line, *table_.rules(), table_.view(), !settings_.scripted)) {
    if (ask("move", table_.move_request(*move))) table_shown_ = false;
  } else {
    say(fmt::format("Refused: {}.", move.error().message));
    say("Type help for the commands.");
  }
}

bool LineClient::ask(std::string_view type, const Json& fields) {
  const auto reply = client_.request(type, fields);
  if (!reply && !client_.broken()) say("Refused: " + reply.error().message + '.');
  unsettled_ = true;
  return reply.has_value();
}

void LineClient::check_words(std::string_view words) const {
  if (!settings_.lexicon) {
    say("The host does not share its dictionary; join with --dict to look words up.");
    return;
  }
  for (const std::string_view typed : text::tokens(words)) {
    const auto word = settings_.lexicon->alphabet().read_word(typed);
    const bool valid = word && settings_.lexicon->contains(*word);
    say(fmt::format("{} is {}a word.", text::upper(typed), valid ? "" : "not "));
  }
}

void LineClient::show(std::string_view what) const {
  if (!table_.started()) {
    say("The game has not started.");
  } else if (what != "unseen") {
    Output::print(draw_table(table_, settings_.colour));
  } else {
    const TileSet& tiles = table_.rules()->tiles;
    const TileCounts unseen = table_.view().unseen(tiles);
    std::string line = fmt::format("Unseen ({}):", unseen.total());
    for (const Letter tile : tiles.faces()) {
      if (unseen[tile] > 0)
        line += fmt::format(" {}{}", tiles.alphabet().label(tile), unseen[tile]);
    }
    say(line);
  }
}

}  // namespace wordhall::cli
