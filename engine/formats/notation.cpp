#include "engine/formats/notation.hpp"

#include "engine/base/choice.hpp"
#include "engine/base/overloaded.hpp"
#include "engine/base/text.hpp"

namespace wordhall {
namespace {

constexpr Choices<Claim, 4> kClaims{{"both", "across", "down", "none"}};

Result<Move> parse_exchange(std::string_view tiles, const Alphabet& alphabet, Spelling spelling) {
  if (text::to_int(tiles)) {
    return fail("bad-move", "an exchange names its tiles rather than their number, as in -ABC");
  }
  const Rack rack = WH_TRY(alphabet.read_rack(tiles, spelling));
  if (rack.empty()) return fail("bad-move", "name the tiles to exchange, as in -ABC");
  return Exchange{rack};
}

}  // namespace

Result<Move> parse_move(std::string_view text, const Alphabet& alphabet, Spelling spelling) {
  std::string_view rest = text::trim(text);
  if (rest.starts_with('(') && rest.ends_with(')')) rest = rest.substr(1, rest.size() - 2);
  if (rest == "-") return Pass{};
  if (rest.starts_with('-')) return parse_exchange(text::trim(rest.substr(1)), alphabet, spelling);

  std::string_view head = text::take_token(rest);
  if (const std::size_t dot = head.find('.'); rest.empty() && dot != std::string_view::npos) {
    rest = head.substr(dot + 1);
    head = head.substr(0, dot);
  }
  const std::string keyword = text::lower(head);
  if (keyword == "pass" && rest.empty()) return Pass{};
  if (keyword == "ex" || keyword == "exch" || keyword == "exchange" || keyword == "swap") {
    return parse_exchange(rest, alphabet, spelling);
  }
  const auto at = parse_coordinate(head);
  const std::string_view word = text::take_token(rest);
  if (!at || word.empty() || !rest.empty()) {
    return fail("bad-move",
                "{} is not a move; write 8D WORD (across), D8 WORD (down), -ABC (exchange) or - "
                "(pass)",
                text::quote(text));
  }
  return Placement{.at = *at, .tiles = WH_TRY(parse_word(word, alphabet, spelling))};
}

Result<TileRun> parse_word(std::string_view text, const Alphabet& alphabet, Spelling spelling) {
  TileRun tiles;
  for (const Glyph& glyph : alphabet.read(text, spelling)) {
    if (glyph.other == U'(' || glyph.other == U')') continue;
    if (glyph.other == U'?') {
      return fail("bad-move", "in {}, write the blank as its letter in lower case, or as in [?{}]",
                  text::quote(text), alphabet.label(Letter{1}));
    }
    if (glyph.tile.empty() && glyph.other != U'.') {
      return tl::unexpected(Alphabet::not_a_tile(glyph.other, text));
    }
    if (tiles.full()) return fail("bad-move", "{} is longer than any board", text::quote(text));
    tiles.push_back(glyph.tile);
  }
  if (tiles.empty()) return fail("bad-move", "{} has no letters", text::quote(text));
  return tiles;
}

Result<LetterMove> parse_letter_move(std::string_view text, const Alphabet& alphabet) {
  std::string_view rest = text;
  const auto at = parse_coordinate(text::take_token(rest));
  const auto letters = alphabet.read_word(text::take_token(rest));
  const auto claim = kClaims.parse("", rest.empty() ? "both" : rest);
  if (at && letters && letters->size() == 1 && claim) {
    return LetterMove{.at = at->square, .letter = letters->front(), .claim = *claim};
  }
  return fail("bad-move",
              "{} is not a move; write a square and a letter, as in H8 A, then across, down or "
              "none to claim less",
              text::quote(text));
}

std::string to_string(const LetterMove& move, const Alphabet& alphabet) {
  return fmt::format("{} {} {}", to_string(move.at), alphabet.label(move.letter),
                     kClaims.name(move.claim));
}

std::string dotted_word(const Play& play, const Alphabet& alphabet) {
  TileRun tiles;
  tiles.resize(play.word.tiles.size());
  for (const int position : play.fresh_positions()) tiles[position] = play.word.tiles[position];
  return to_string(tiles, alphabet, Spelling::kExact);
}

std::string_view kind_of(const Move& move) {
  return match(
      move, [](const Placement&) { return "play"; }, [](const Exchange&) { return "exchange"; },
      [](Pass) { return "pass"; });
}

std::string to_string(const Move& move, const Alphabet& alphabet) {
  return match(
      move,
      [&](const Placement& p) { return to_string(p.at) + ' ' + to_string(p.tiles, alphabet); },
      [&](const Exchange& e) { return '-' + alphabet.write(e.tiles); },
      [](Pass) { return std::string("-"); });
}

std::string to_string(const TileRun& tiles, const Alphabet& alphabet, Spelling spelling) {
  return alphabet.write(std::span(tiles.begin(), tiles.end()), spelling);
}

}  // namespace wordhall
