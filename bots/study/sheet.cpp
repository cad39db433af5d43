#include "bots/study/sheet.hpp"

#include "bots/study/tried_moves.hpp"
#include "engine/crossword/fitting.hpp"
#include "engine/crossword/game.hpp"
#include "engine/formats/notation.hpp"
#include "protocol/games/common/translation.hpp"
#include "protocol/games/crossword/laid_tiles.hpp"
#include "protocol/games/crossword/view.hpp"
#include "protocol/messages/word_details.hpp"

namespace wordhall {
namespace {

using protocol::Edit;
using protocol::reply::Sheet;
using StudyRequest = protocol::request::Study;

Result<Rack> rack_in(const StudyRequest& request, const Alphabet& alphabet) {
  std::string typed = request.rack.value_or("");
  std::erase(typed, ' ');
  return coded("bad-rack", alphabet.read_rack(typed));
}

// From its tiles or its text.
Result<Move> move_in(const StudyRequest& request, const OpenLesson& lesson, const View& view) {
  const protocol::CrosswordView game(lesson.rules.rules(), view, {});
  return parse_move(WH_TRY(request.tiles ? game.read_tiles(*request.tiles)
                                         : game.read_typed(request.move.value_or(""), true)),
                    lesson.rules->alphabet());
}

// Only the number of an exchange's tiles may be known. Zero for any other move.
int tiles_exchanged(const StudyRequest& request) {
  const std::string_view typed = request.move ? text::trim(*request.move) : "";
  return typed.starts_with('-') ? -text::to_int(typed).value_or(0) : 0;
}

Result<EditedGame::Entry> entry_in(const StudyRequest& request, const OpenLesson& lesson) {
  View view = lesson.game.decision_at(request.turn).view;
  view.rack = WH_TRY(rack_in(request, lesson.rules->alphabet()));
  EditedGame::Entry entry{.rack = view.rack, .score = request.score};
  entry.exchanged = tiles_exchanged(request);
  if (entry.exchanged == 0) entry.move = WH_TRY(move_in(request, lesson, view));
  return entry;
}

Result<gcg::Record> edited_record(const OpenLesson& lesson, const StudyRequest& request,
                                  Edit edit) {
  constexpr int kUsualBonus = 5;
  constexpr int kUsualPenalty = 10;
  const EditedGame& game = lesson.game;
  const int line = request.turn;
  const auto with_move = [&](EditedGame::Place place) {
    return entry_in(request, lesson).and_then([&](const auto& entry) {
      return game.with_move(line, entry, place);
    });
  };
  switch (edit) {
    case Edit::kMove: return with_move(EditedGame::Place::kReplace);
    case Edit::kInsert: return with_move(EditedGame::Place::kInsert);
    case Edit::kBranch: return with_move(EditedGame::Place::kBranch);
    case Edit::kDelete: return game.without_turn(line);
    case Edit::kRack:
      return game.with_rack(line, WH_TRY(rack_in(request, lesson.rules->alphabet())));
    case Edit::kNote: return game.with_note(line, request.note);
    case Edit::kWithdraw: return game.with_sequel(line, gcg::Kind::kWithdrawal, 0);
    case Edit::kBonus:
      return game.with_sequel(line, gcg::Kind::kChallengeBonus,
                              request.score.value_or(kUsualBonus));
    case Edit::kTimePenalty:
      return game.with_sequel(line, gcg::Kind::kTimePenalty, request.score.value_or(kUsualPenalty));
    case Edit::kNames: break;
  }
  return game.with_names(request.names);
}

void describe_record(const OpenLesson& lesson, bool gives_help, Sheet& sheet) {
  const gcg::Record& record = lesson.game.record();
  const Alphabet& alphabet = lesson.rules->alphabet();
  sheet.gcg = gcg::write(record);
  sheet.rules = lesson.rules;
  sheet.note = record.description;
  sheet.playable = lesson.game.playable();
  sheet.warnings = lesson.warnings;
  std::ranges::copy(lesson.game.replay().warnings, std::back_inserter(sheet.warnings));
  if (const std::optional<Error>& problem = lesson.game.problem())
    sheet.problem = protocol::ErrorInfo::of(*problem);
  for (const gcg::Player& player : record.players) sheet.players.push_back(player.name);
  std::vector<int> totals(record.players.size());
  for (const gcg::Turn& turn : record.turns) {
    const auto seat =
        std::ranges::find(record.players, turn.nick, &gcg::Player::nick) - record.players.begin();
    totals[seat] = turn.total.value_or(totals[seat] + turn.score);
    sheet.lines.push_back({.seat = static_cast<Seat>(seat),
                           .kind = static_cast<protocol::LineKind>(turn.kind),
                           .rack = turn.rack,
                           .move = gcg::action_of(turn),
                           .score = turn.score,
                           .total = totals[seat],
                           .note = turn.note});
  }
  for (const gcg::Decision& decision : lesson.game.replay().decisions) {
    protocol::reply::SheetLine& line = sheet.lines[decision.turn];
    if (decision.move) line.move = to_string(*decision.move, alphabet);
    if (decision.score != line.score) line.true_score = decision.score;
    if (gives_help && !decision.unknown_words.empty())
      line.phonies = protocol::written(decision.unknown_words, alphabet);
  }
}

void describe_position(const OpenLesson& lesson, const gcg::Decision& decision, Sheet& sheet) {
  const View& view = decision.view;
  sheet.turn = static_cast<int>(decision.turn) + 1;
  sheet.seat = view.table.to_move;
  for (const Standing& standing : view.table.seats) sheet.scores.push_back(standing.score);
  sheet.is_over = sheet.turn > sheet.playable && lesson.game.replay().is_over;
  sheet.has_whole_rack = decision.rack_is_known;
  sheet.position =
      protocol::CrosswordView(lesson.rules.rules(), view, decision.clues.last.play).full_position();
  sheet.shown = lesson.rules->alphabet().write(decision.clues.shown);
  if (const auto cgp = gcg::cgp_of(decision, *lesson.rules, lesson.game.record().lexicon))
    sheet.cgp = *cgp;
}

void describe_moves(const OpenLesson& lesson, const gcg::Decision& decision,
                    const StudyRequest& request, bool gives_help, Sheet& sheet) {
  const Rules& rules = *lesson.rules;
  StaticEvaluator evaluator(rules, *lesson.lexicon, *lesson.values.leaves);
  View view = decision.view;
  const bool is_searchable = !sheet.is_over && check_can_be_searched(rules, view);
  if (!is_searchable) view.rack = {};
  std::optional<Candidate> played;
  if (decision.move) {
    played = evaluator.appraise(view, *decision.move);
    sheet.played = protocol::hinted(*played, view, rules.alphabet());
  }
  if (!is_searchable || !gives_help || request.count == 0) return;
  std::vector<Candidate> moves = evaluator.top(view, 2 * request.count);
  drop_mirror_images(view, moves);
  moves.resize(std::min<std::size_t>(moves.size(), request.count));
  if (played && decision.rack_is_known) add_move(moves, *played, view.table.board);
  // One that no longer suits the rack or the board is left out.
  for (const std::string& typed : request.tries) {
    if (const auto tried = read_tried_move(typed, lesson.rules.rules(), view, evaluator))
      add_move(moves, *tried, view.table.board);
  }
  std::ranges::sort(moves, better_equity);
  std::vector<protocol::reply::HintedMove>& listed = sheet.moves.emplace();
  listed.reserve(moves.size());
  for (const Candidate& move : moves) {
    listed.push_back(protocol::hinted(move, view, rules.alphabet()));
    if (!phonies_in(move.move, rules, view.table.board, *lesson.lexicon).empty())
      listed.back().is_phony = true;
  }
}

// The rack need not be known.
Result<> describe_preview(const OpenLesson& lesson, View view, const StudyRequest& request,
                          bool checks_words, Sheet& sheet) {
  const Rules& rules = *lesson.rules;
  if (const int count = tiles_exchanged(request); count > 0) {
    sheet.preview = {.move = std::to_string(-count)};
    return {};
  }
  const Move move = WH_TRY(move_in(request, lesson, view));
  if (const auto* placement = std::get_if<Placement>(&move)) {
    const Play play = WH_TRY(
        check_placement(rules, view.table.board, {}, *placement).map_error([&](const Refusal& why) {
          return describe(why, rules.alphabet());
        }));
    view.rack = play.tiles_used();
    if (checks_words) {
      sheet.unknown_words = protocol::written(
          unknown_words(*lesson.lexicon, score_play(rules, view.table.board, play)),
          rules.alphabet());
    }
  }
  sheet.preview = WH_TRY(protocol::CrosswordView(lesson.rules.rules(), view, {})
                             .preview(to_string(move, rules.alphabet())));
  return {};
}

}  // namespace

Result<Sheet> sheet_for(OpenLesson lesson, const StudyRequest& request, bool gives_help) {
  int line = request.turn;
  if (request.edit) {
    const bool moves_on = *request.edit <= Edit::kBranch;
    if (moves_on) line = static_cast<int>(lesson.game.decision_at(line).turn) + 2;
    lesson.game = WH_TRY(EditedGame::open(WH_TRY(edited_record(lesson, request, *request.edit)),
                                          *lesson.rules, *lesson.lexicon));
  }
  const gcg::Decision& decision = lesson.game.decision_at(line);
  Sheet sheet;
  describe_record(lesson, gives_help, sheet);
  describe_position(lesson, decision, sheet);
  describe_moves(lesson, decision, request, gives_help, sheet);
  if (request.edit || (!request.tiles && !request.move)) return sheet;
  const Result<> previewed =
      describe_preview(lesson, decision.view, request, gives_help && request.count > 0, sheet);
  if (!previewed) sheet.refusal = protocol::ErrorInfo::of(previewed.error());
  if (sheet.preview) {
    sheet.laid = sheet.preview->tiles.value_or(protocol::TilesBySquare());
  } else if (request.tiles && protocol::read_laid_tiles(*request.tiles, *lesson.rules)) {
    sheet.laid = *request.tiles;
  }
  return sheet;
}

}  // namespace wordhall
