#include "cli/display/board_view.hpp"

#include <algorithm>
#include <array>

#include "cli/display/columns.hpp"
#include "cli/display/game_display.hpp"

namespace wordhall::cli {
namespace {

constexpr int kSquareWidth = 3;

// Numbers in the 256-colour palette. Both are always set, so that light and dark terminals agree.
struct Paint {
  int ink;
  int paper;
};

constexpr Paint kTilePaint{.ink = 16, .paper = 223};
constexpr Paint kBlankPaint{.ink = 124, .paper = 223};
constexpr int kMarkedPaper = 220;

struct SquareStyle {
  Premium premium;
  std::string_view sign;   // Without colour, where letters would pass for tiles.
  std::string_view label;  // With colour.
  std::string_view meaning;
  Paint paint;
};

// NOLINTBEGIN(modernize-use-designated-initializers): a table.
constexpr std::array<SquareStyle, 8> kStyles = {{
    {{}, ".", ".", "", {244, 236}},
    {{.letter = 2}, "'", "2L", "letter x2", {153, 31}},
    {{.letter = 3}, "\"", "3L", "letter x3", {153, 19}},
    {{.letter = 4}, "^", "4L", "letter x4", {153, 55}},
    {{.word = 2}, "-", "2W", "word x2", {224, 132}},
    {{.word = 3}, "=", "3W", "word x3", {224, 124}},
    {{.word = 4}, "~", "4W", "word x4", {224, 130}},
    {{.blocked = true}, "#", "#", "blocked", {240, 16}},
}};
// NOLINTEND(modernize-use-designated-initializers)

std::string painted(std::string_view text, Paint paint, bool bold) {
  return fmt::format("\x1B[{}38;5;{};48;5;{}m{}\x1B[0m", bold ? "1;" : "", paint.ink, paint.paper,
                     text);
}

std::string centred(std::string_view label) {
  return pad(text::width(label) < kSquareWidth ? " " + std::string(label) : label, kSquareWidth);
}

bool is_among_new_tiles(const Play& play, Square square) {
  const Square start = play.word.at.square;
  const int position = (square.row - start.row) + (square.column - start.column);
  return position >= 0 && position < play.word.tiles.size() && play.word.at + position == square &&
         has_bit(play.fresh, position);
}

std::string tile_text(const Alphabet& alphabet, Tile tile, bool marked, bool colour) {
  const std::string& label = alphabet.label(tile);
  if (!colour && marked && text::width(label) == 2) return label + ')';
  if (!colour) return marked && text::width(label) == 1 ? '(' + label + ')' : centred(label);
  Paint paint = tile.is_blank() ? kBlankPaint : kTilePaint;
  if (marked) paint.paper = kMarkedPaper;
  return painted(centred(label), paint, true);
}

std::string draw_key(const std::array<bool, kStyles.size()>& shown) {
  std::string key;
  for (std::size_t style = 1; style < kStyles.size(); ++style) {
    if (shown[style]) key += fmt::format("  {} {}", kStyles[style].sign, kStyles[style].meaning);
  }
  return key.empty() ? key : "  " + key + '\n';
}

}  // namespace

std::string draw_board(const Rules& rules, const Board& board, const std::optional<Play>& marked,
                       bool colour) {
  const BoardLayout& layout = rules.layout;
  std::string picture = "   ";
  for (int column = 0; column < layout.columns(); ++column) {
    picture += centred(std::string(1, static_cast<char>('A' + column)));
  }
  picture += '\n';
  const std::string letters = picture;
  std::array<bool, kStyles.size()> shown{};
  for (int row = 0; row < layout.rows(); ++row) {
    picture += fmt::format("{:>2} ", row + 1);
    for (int column = 0; column < layout.columns(); ++column) {
      const Square square(row, column);
      if (!board[square].empty()) {
        picture += tile_text(rules.alphabet(), board[square],
                             marked && is_among_new_tiles(*marked, square), colour);
        continue;
      }
      const auto* style = std::ranges::find(kStyles, layout[square], &SquareStyle::premium);
      shown[style - kStyles.begin()] = true;
      const std::string_view sign = colour ? style->label : style->sign;
      const std::string content =
          centred(square == layout.start() && display_of(rules).has_tiles ? "*" : sign);
      picture += colour ? painted(content, style->paint, false) : content;
    }
    picture += '\n';
  }
  // The top of a large board scrolls off a small screen.
  if (layout.rows() > 15) picture += letters;
  return colour ? picture : picture + draw_key(shown);
}

std::string draw_rack(const TileSet& tiles, const Rack& rack, bool colour) {
  std::string faces;
  std::string values;
  for (const Letter tile : rack) {
    const std::string& label = tiles.alphabet().label(tile);
    faces += (colour ? painted(centred(label), kTilePaint, true) : label) + ' ';
    values += fmt::format(" {}", tiles.points(tile));
  }
  return rack.empty() ? "(empty)" : fmt::format("{} (points:{})", faces, values);
}

std::string_view sign_of(Premium premium, bool colour) {
  const auto* style = std::ranges::find(kStyles, premium, &SquareStyle::premium);
  return colour ? style->label : style->sign;
}

}  // namespace wordhall::cli
