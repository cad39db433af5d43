#include <algorithm>
#include <array>
#include <span>

#include <fmt/ranges.h>

#include "engine/base/text.hpp"
#include "engine/crossword/rules.hpp"
#include "engine/formats/gcg.hpp"

namespace wordhall::gcg {
namespace {

constexpr std::size_t kMaxTurns = 10'000;
constexpr int kLargestScore = 100'000;

// "+32", "-10", or Quackle's "+-10".
std::optional<int> parse_score(std::string_view token) {
  const auto score = text::to_int(token);
  return score && std::abs(*score) <= kLargestScore ? score : std::nullopt;
}

bool is_parenthesised(std::string_view token) {
  return token.starts_with('(') && token.ends_with(')');
}

// Reads the action at the front of `fields` and returns the rest.
Result<std::span<const std::string_view>> read_action(std::span<const std::string_view> fields,
                                                      Turn& turn) {
  if (fields.empty()) return fail("", "the move is missing");
  const std::string_view action = fields.front();
  if (const auto at = parse_coordinate(action); at && fields.size() > 1) {
    turn.kind = Kind::kPlay;
    turn.at = *at;
    turn.tiles = fields[1];
    return fields.subspan(2);
  }
  if (action == "-" || action == "-0") {
    turn.kind = Kind::kPass;
  } else if (action == "--") {
    turn.kind = Kind::kWithdrawal;
  } else if (action.starts_with('-')) {
    turn.kind = Kind::kExchange;
    turn.tiles = action.substr(1);
  } else if (text::lower(action) == "(challenge)") {
    turn.kind = Kind::kChallengeBonus;
  } else if (action == "(time)" || action == "(Time)") {  // (TIME) would be four tiles.
    turn.kind = Kind::kTimePenalty;
  } else if (is_parenthesised(action)) {
    turn.kind = turn.rack.empty() ? Kind::kOutBonus : Kind::kRackPenalty;
    turn.tiles = action.substr(1, action.size() - 2);
  } else {
    return fail("", "{} is not a square such as 8D, an exchange, a pass or a bonus",
                text::quote(action));
  }
  return fields.subspan(1);
}

// `text` follows the nickname's colon.
Result<Turn> read_turn(std::string_view text) {
  const std::vector<std::string_view> tokens = text::tokens(text);
  std::span fields(tokens);
  Turn turn;
  if (!fields.empty() && !fields[0].starts_with('(') && !fields[0].starts_with('-') &&
      !parse_coordinate(fields[0])) {
    turn.rack = fields[0];
    fields = fields.subspan(1);
  }
  const auto numbers = WH_TRY(read_action(fields, turn));
  const auto score = numbers.empty() ? std::nullopt : parse_score(numbers[0]);
  if (!score) return fail("", "the move must be followed by its score, such as +32");
  turn.score = *score;
  if (numbers.size() > 1) turn.total = text::to_int(numbers[1]);
  if (turn.kind == Kind::kOutBonus && turn.score < 0) turn.kind = Kind::kRackPenalty;
  return turn;
}

// A #player line can name nobody whose nickname has a space.
std::string as_one_token(std::string_view nick) {
  return fmt::to_string(fmt::join(text::tokens(nick), "_"));
}

void append_line(std::string& text, std::string_view line) {
  if (!text.empty()) text += '\n';
  text += line;
}

class Reader {
 public:
  Result<> read_line(std::string_view line, int number) {
    line_ = number;
    if (line.starts_with('>')) return read_event(line);
    if (line.starts_with('#') && WH_TRY(read_pragma(line))) return {};
    if (note_ != nullptr) {
      append_line(*note_, line);
      const std::size_t colon = line.find(':');
      if (colon != std::string_view::npos && find_player(line.substr(0, colon)) != nullptr &&
          read_turn(line.substr(colon + 1))) {
        warn("this was read as part of a note; if it is a move, put > before it");
      }
    } else if (line.starts_with('#')) {
      record().other_lines.emplace_back(line);
    } else {
      warn(
          fmt::format("{} is neither a move nor a # line, and was passed over", text::quote(line)));
    }
    return {};
  }

  Result<Reading> finish() && {
    std::erase_if(record().players, [](const Player& player) { return player.nick.empty(); });
    if (record().players.empty()) {
      return fail("bad-gcg", "this is not a GCG record: it has no #player lines and no moves");
    }
    return std::move(reading_);
  }

 private:
  Record& record() { return reading_.record; }

  void warn(std::string_view message) {
    constexpr std::size_t kMostWarnings = 100;
    if (reading_.warnings.size() < kMostWarnings) {
      reading_.warnings.push_back(fmt::format("line {}: {}", line_, message));
    }
  }

  Player* find_player(std::string_view nick) {
    auto& players = record().players;
    auto found = std::ranges::find(players, nick, &Player::nick);
    if (found == players.end()) {
      found = std::ranges::find(players, text::lower(nick),
                                [](const Player& player) { return text::lower(player.nick); });
    }
    return nick.empty() || found == players.end() ? nullptr : &*found;
  }

  Result<> read_event(std::string_view line) {
    // A nickname may hold a colon, but the rest of the line cannot before its first space.
    std::string_view scan = line.substr(1);
    const std::size_t in_token = text::take_token(scan).rfind(':');
    const std::size_t colon =
        in_token == std::string_view::npos || line[1] == ' ' ? line.find(':') : in_token + 1;
    const std::string nick =
        colon == std::string_view::npos ? "" : as_one_token(line.substr(1, colon - 1));
    const Player* player = find_player(nick);
    auto turn = !nick.empty() ? read_turn(line.substr(colon + 1))
                              : fail("", "a move starts with >NICKNAME: and a space");
    if (!turn && player == nullptr && note_ != nullptr) {
      append_line(*note_, line);
      return {};
    }
    if (!turn) return tl::unexpected(turn.error());
    if (player == nullptr) player = WH_TRY(adopt_player(nick));
    if (record().turns.size() == kMaxTurns)
      return fail("", "a game has at most {} moves", kMaxTurns);
    turn->line = line_;
    turn->nick = player->nick;
    note_ = nullptr;
    record().turns.push_back(std::move(*turn));
    return {};
  }

  Result<const Player*> adopt_player(std::string_view nick) {
    auto& players = record().players;
    const auto seat = std::ranges::find(players, "", &Player::nick) - players.begin();
    if (declared_players_ >= 2 || seat >= kMaxCrosswordPlayers) {
      return fail("", "{} is not one of the players; add or correct a #player line",
                  text::quote(nick));
    }
    warn(fmt::format("no #player line names {}", text::quote(nick)));
    if (seat == std::ssize(players)) players.emplace_back();
    players[seat] = {.nick = std::string(nick), .name = std::string(nick)};
    return &players[seat];
  }

  Result<> read_player(int number, std::string_view operands) {
    const std::string nick(text::take_token(operands));
    auto& players = record().players;
    if (number < 1 || number > kMaxCrosswordPlayers || nick.empty()) {
      return fail("", "write #player1 to #player{}, then a nickname and a name",
                  kMaxCrosswordPlayers);
    }
    if (!record().turns.empty()) {
      return fail("", "a #player line follows the moves; keep each game in a file of its own");
    }
    players.resize(std::max<std::size_t>(players.size(), number));
    players[number - 1] = {};
    if (std::ranges::count(players, nick, &Player::nick) > 0) {
      return fail("", "two players have the nickname {}", text::quote(nick));
    }
    players[number - 1] = {.nick = nick, .name = operands.empty() ? nick : std::string(operands)};
    ++declared_players_;
    return {};
  }

  // False if the pragma is unknown, which within a note makes it more of the note.
  Result<bool> read_pragma(std::string_view operands) {
    constexpr std::array<std::string_view, 3> kIgnored = {"#character-encoding", "#-",
                                                          "#incomplete"};
    constexpr std::array<std::string_view, 3> kKept = {"#tile", "#tile-set", "#game-board"};
    const std::string_view line = operands;
    const std::string name = text::lower(text::take_token(operands));
    Record& game = record();
    const std::array<std::pair<std::string_view, std::string*>, 7> fields = {
        {{"#title", &game.title},
         {"#id", &game.id},
         {"#cgp", &game.start},
         {"#lexicon", &game.lexicon},
         {"#game-type", &game.variant.game_type},
         {"#board-layout", &game.variant.board},
         {"#tile-distribution", &game.variant.tiles}}};
    const auto* field = std::ranges::find(fields, name, [](const auto& f) { return f.first; });
    const auto player = name.starts_with("#player") ? text::to_int(name.substr(7)) : std::nullopt;

    if (name == "#note") {
      note_ = game.turns.empty() ? &game.description : &game.turns.back().note;
      append_line(*note_, operands);
      return true;
    }
    if (field != fields.end()) {
      *field->second = operands;
    } else if (name == "#description") {
      append_line(game.description, operands);
    } else if (name == "#rack-size") {
      game.variant.rack_size = text::to_int(operands);
    } else if (player) {
      WH_TRY(read_player(*player, operands));
    } else if (const int seat =
                   name.starts_with("#rack") ? text::to_int(name.substr(5)).value_or(0) : 0;
               seat >= 1 && seat <= kMaxCrosswordPlayers) {
      game.last_racks.resize(std::max<std::size_t>(game.last_racks.size(), seat));
      game.last_racks[seat - 1] = operands;
    } else if (std::ranges::count(kKept, name) > 0) {
      game.other_lines.emplace_back(line);
    } else if (std::ranges::find(kIgnored, name) == kIgnored.end()) {
      return false;
    }
    note_ = nullptr;
    return true;
  }

  Reading reading_;
  std::string* note_ = nullptr;  // The note that a line of plain text would continue.
  int declared_players_ = 0;
  int line_ = 0;
};

}  // namespace

std::string declared_encoding(std::string_view bytes) {
  if (bytes.starts_with(text::kByteOrderMark)) return "UTF-8";
  bytes = text::trim(bytes);
  std::string_view line = text::take_line(bytes);
  const bool declared = text::lower(text::take_token(line)) == "#character-encoding";
  if (!declared || line.empty()) return "ISO-8859-1";
  std::string name(text::trim(line));
  std::ranges::replace(name, ' ', '-');
  return name;
}

Result<Reading> read(std::string_view bytes, const std::string& encoding) {
  const std::string decoded =
      WH_TRY(text::decode(bytes, encoding.empty() ? declared_encoding(bytes) : encoding));
  if (decoded.find('\0') != std::string::npos) {
    return fail(
        "bad-encoding",
        "it holds zero bytes, so it is no GCG text; if it is UTF-16, add --encoding UTF-16");
  }
  Reader reader;
  std::string_view rest = decoded;
  for (int number = 1; !rest.empty(); ++number) {
    // As it would be written, so that nothing that differs here is the same there.
    const std::string line = text::printable(text::trim(text::take_line(rest)));
    if (line.empty()) continue;
    WH_TRY(
        coded("bad-gcg", located(fmt::format("line {}", number), reader.read_line(line, number))));
  }
  return std::move(reader).finish();
}

}  // namespace wordhall::gcg
