#include "engine/formats/cgp.hpp"

#include "engine/base/text.hpp"
#include "engine/formats/cgp_equipment.hpp"
#include "engine/formats/preset.hpp"
#include "engine/tiles/language.hpp"

namespace wordhall {
namespace {

struct Fields {
  std::string_view board;
  std::string_view racks;
  std::string_view scores;
  std::string_view scoreless_turns;
  std::string_view operations;
};

Result<Fields> split_fields(std::string_view line) {
  std::string_view rest = text::trim(line);
  if (rest.size() > 1 && rest.starts_with('"') && rest.ends_with('"')) {
    rest = rest.substr(1, rest.size() - 2);
  }
  if (rest.starts_with("cgp ")) text::take_token(rest);  // As MAGPIE and Macondo print it.
  Fields fields;
  for (auto* field : {&fields.board, &fields.racks, &fields.scores, &fields.scoreless_turns}) {
    *field = text::take_token(rest);
  }
  fields.operations = rest;
  // A board of one row has no slash, but the racks after it have.
  const auto has_slash = [](std::string_view field) {
    return field.find('/') != std::string_view::npos;
  };
  if (fields.scoreless_turns.empty() || !(has_slash(fields.board) || has_slash(fields.racks))) {
    return fail("bad-position",
                "{} is not a CGP position, which has a board, racks, scores and scoreless turns: "
                "\"15/15/15/15/15/15/15/3WINDY7/15/15/15/15/15/15/15 ADEEGIL/ 0/32 0\"",
                text::quote(line));
  }
  return fields;
}

Result<> read_row(std::string_view text, int row, const Rules& rules, Spelling spelling,
                  Board& board) {
  int column = 0;
  int gap = 0;
  for (const Glyph& glyph : rules.alphabet().read(text, spelling)) {
    if (glyph.other >= U'0' && glyph.other <= U'9') {
      gap = std::min((gap * 10) + static_cast<int>(glyph.other - U'0'), 999);
      continue;
    }
    if (glyph.tile.empty()) return tl::unexpected(Alphabet::not_a_tile(glyph.other, text));
    column = std::min(column + std::exchange(gap, 0), 999);
    const Square square(row, column++);
    if (!rules.layout.contains(square)) continue;
    if (rules.layout[square].blocked) return fail("", "{} is blocked", to_string(square));
    board.set(square, glyph.tile);
  }
  if (column + gap == rules.layout.columns()) return {};
  return fail("", "{} adds up to {} squares, not {}", text::quote(text), column + gap,
              rules.layout.columns());
}

// People leave out the brackets of [CH], which shows when the row is then too long.
Result<> read_row(std::string_view text, int row, const Rules& rules, Board& board) {
  Board exact = board;
  const Result<> read = read_row(text, row, rules, Spelling::kExact, exact);
  if (!read) return read_row(text, row, rules, Spelling::kLoose, board) ? Result<>() : read;
  board = exact;
  return {};
}

// Likewise.
Result<Rack> read_position_rack(std::string_view text, const Rules& rules) {
  const Rack exact = WH_TRY(rules.alphabet().read_rack(text, Spelling::kExact));
  return exact.size() > rules.rack_size ? rules.alphabet().read_rack(text) : exact;
}

Result<std::array<std::string_view, 2>> pair_of(std::string_view field, std::string_view example) {
  const auto parts = text::split(field, '/');
  if (parts.size() == 2) return std::array{parts[0], parts[1]};
  return fail("", "{} must be two parts joined by /, as in {}", text::quote(field), example);
}

Result<> check_tile_supply(const Position& position, const Rules& rules) {
  TileCounts left = position.board.rest_of(rules.tiles.counts());
  for (const Rack& rack : position.racks) left.remove(rack);
  for (const Letter tile : rules.tiles.faces()) {
    if (left[tile] >= 0) continue;
    const int supply = rules.tiles.counts()[tile];
    return fail("", "the board and racks hold {} of {}, but the {} tile set has {}",
                supply - left[tile],
                tile == kBlank ? "the blank (? or lower case)" : rules.alphabet().label(tile),
                rules.tiles.name(), supply);
  }
  return {};
}

Result<Position> read_position(const Fields& fields, const Rules& rules) {
  Position position;
  const auto rows = text::split(fields.board, '/');
  if (std::ssize(rows) != rules.layout.rows()) {
    return fail("", "the board has {} rows, not {}", rows.size(), rules.layout.rows());
  }
  for (int row = 0; row < rules.layout.rows(); ++row) {
    WH_TRY(
        located(fmt::format("row {}", row + 1), read_row(rows[row], row, rules, position.board)));
  }
  const auto racks = WH_TRY(located("racks", pair_of(fields.racks, "AEINRST/")));
  const auto scores = WH_TRY(located("scores", pair_of(fields.scores, "0/32")));
  for (const int player : {0, 1}) {
    position.racks[player] = WH_TRY(located("racks", read_position_rack(racks[player], rules)));
    if (position.racks[player].size() > rules.rack_size) {
      return fail("", "the rack {} has more than {} tiles; for racks of 8, add rs 8;",
                  text::quote(racks[player]), rules.rack_size);
    }
    const auto score = text::to_int(scores[player]);
    if (!score) return fail("", "the score {} is not a number", text::quote(scores[player]));
    position.scores[player] = *score;
  }
  position.scoreless_turns = text::to_int(fields.scoreless_turns).value_or(-1);
  if (position.scoreless_turns < 0) {
    return fail("", "{} is not a number of scoreless turns", text::quote(fields.scoreless_turns));
  }
  WH_TRY(check_tile_supply(position, rules));
  return position;
}

std::string write_row(const Board::Row& squares, const Rules& rules) {
  std::string row;
  const auto* end = squares.begin() + rules.layout.columns();
  for (const auto* at = squares.begin(); at != end;) {
    const auto* stop =
        std::find_if(at, end, [&](Tile tile) { return tile.empty() != at->empty(); });
    row += at->empty() ? std::to_string(stop - at)
                       : rules.alphabet().write(std::span(at, stop), Spelling::kExact);
    at = stop;
  }
  return row;
}

Result<> follow_operation(std::string_view opcode, std::string_view operand, Variant& variant) {
  if (opcode == "lex") variant.lexicon = operand;
  if (opcode == "bdef") variant.own_board = WH_TRY(read_board_definition(operand));
  if (opcode == "ldef") variant.own_tiles = WH_TRY(read_tiles_definition(operand));
  if (opcode == "ld") variant.tiles = operand;
  if (opcode == "bdn") variant.board = operand;
  if (opcode == "var") variant.game_type = operand;
  if (opcode != "bb" && opcode != "etl" && opcode != "rs") return {};
  const auto number = text::to_int(operand);
  if (!number)
    return fail("bad-position", "{} takes a number, not {}", opcode, text::quote(operand));
  if (opcode == "bb") variant.bingo_bonus = number;
  if (opcode == "etl") variant.exchange_minimum = number;
  if (opcode == "rs") variant.rack_size = number;
  return {};
}

}  // namespace

Result<Variant> cgp_variant(std::string_view line) {
  const Fields fields = WH_TRY(split_fields(line));
  Variant variant{.rows = static_cast<int>(std::ranges::count(fields.board, '/')) + 1};
  // Token by token, so that MAGPIE's "-ld french" and a forgotten semicolon read the same.
  std::string operations(fields.operations);
  std::ranges::replace(operations, ';', ' ');
  for (std::string_view rest = operations; !rest.empty();) {
    std::string opcode = text::lower(text::take_token(rest));
    if (opcode.starts_with('-')) opcode.erase(0, 1);
    std::string_view ahead = rest;
    const std::string_view operand = text::take_token(ahead);
    if (opcode == "lex" || opcode == "gid") rest = ahead;  // A name that may look like an opcode.
    WH_TRY(follow_operation(opcode, operand, variant));
  }
  return variant;
}

Result<Position> parse_cgp(std::string_view line, const Rules& rules) {
  return coded("bad-position", read_position(WH_TRY(split_fields(line)), rules));
}

std::string to_cgp(const Board& board, const Rules& rules) {
  std::string field;
  for (int row = 0; row < rules.layout.rows(); ++row) {
    field += (row == 0 ? "" : "/") + write_row(board.row(row), rules);
  }
  return field;
}

std::string to_cgp(const Position& position, const Rules& rules, std::string_view lexicon) {
  std::string line = to_cgp(position.board, rules);
  line +=
      fmt::format(" {}/{} {}/{} {}", rules.alphabet().write(position.racks[0], Spelling::kExact),
                  rules.alphabet().write(position.racks[1], Spelling::kExact), position.scores[0],
                  position.scores[1], position.scoreless_turns);
  const auto add = [&](std::string_view opcode, std::string operand, std::string_view usual) {
    std::ranges::replace_if(operand, [](char c) { return c == ' ' || c == ';'; }, '_');
    if (operand != usual) line += fmt::format(" {} {};", opcode, operand);
  };
  add("lex", std::string(lexicon), "");
  const Language* implied = language_of_lexicon(lexicon);
  const Equipment tiles = equipment_of(rules.tiles);
  const Equipment board = equipment_of(rules.layout);
  add("ld", tiles.name, implied == nullptr || implied->tiles == "english" ? "english" : "");
  add("ldef", tiles.definition, "");
  add("bdn", board.name, "CrosswordGame");
  add("bdef", board.definition, "");
  add("rs", std::to_string(rules.rack_size), "7");
  add("bb", std::to_string(rules.bingo_bonus), "50");
  add("etl", std::to_string(rules.exchange_minimum),
      usual_exchange_minimum(rules.tiles) == kUsualRack ? "7" : "");
  add("mcnz", std::to_string(2 * rules.scoreless_rounds), "6");
  return line;
}

}  // namespace wordhall
