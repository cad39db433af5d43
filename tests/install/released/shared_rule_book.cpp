// Release 0.1.0 played the crossword game and letters with one set of types and functions.

#include "engine/boggle/puzzle.hpp"
#include "engine/crossword/ending.hpp"
#include "engine/crossword/game.hpp"
#include "engine/crossword/review.hpp"
#include "engine/crossword/scoring.hpp"
#include "engine/crossword/table_rules.hpp"
#include "engine/formats/gcg_export.hpp"
#include "engine/formats/notation.hpp"
#include "engine/formats/preset.hpp"
#include "engine/letters/letter_game.hpp"
#include "expect.hpp"

using namespace wordhall;

namespace {

struct TwoPlayerGame {
  explicit TwoPlayerGame(std::string_view preset)
      : rules(builtin_rules(preset, TileSet::builtin("english").value()).value()),
        log(start_game(rules, 2, Secret::from_seed(1))),
        state(replay(rules, log)) {
    WordList words;
    words.add(word("AT"));
    lexicon = Lexicon::compile(std::move(words), rules.tiles, "tiny").value();
  }

  [[nodiscard]] Word word(std::string_view text) const {
    return rules.alphabet().read_word(text).value();
  }
  [[nodiscard]] LetterMove letter(std::string_view text) const {
    return parse_letter_move(text, rules.alphabet()).value();
  }
  [[nodiscard]] bool refuses(Seat seat, const Action& action) const {
    return !decide(rules, lexicon, state, seat, action);
  }
  void act(Seat seat, const Action& action) {
    const std::vector<Event> events = decide(rules, lexicon, state, seat, action).value();
    for (const Event& event : events) evolve(rules, state, log.emplace_back(event));
  }

  Rules rules;
  Lexicon lexicon;
  std::vector<Event> log;
  GameState state;
};

void check_whole_game_of_letters() {
  TwoPlayerGame game("letters");
  const TableRules& table_rules = game.rules.table;
  expect(table_rules.leaver == Leaver::kEndsGame);
  expect(game.letter("A1 A none").claim == Claim::kNone);
  game.act(Seat{0}, game.letter("A1 A"));
  expect(game.refuses(Seat{1}, game.letter("A1 T")));
  expect(game.refuses(Seat{1}, parse_move("8H AT", game.rules.alphabet()).value()));

  const std::vector<Event> placed =
      letters::place(game.rules, game.lexicon, game.state.table, game.letter("B1 T")).value();
  expect(std::get<event::Lettered>(placed.at(0)).claims == std::vector<Word>{game.word("AT")});
  game.act(Seat{1}, game.letter("B1 T"));
  expect(game.state.table.review.value_or(Review()).words == std::vector<Word>{game.word("AT")});
  game.act(Seat{0}, Verdict{.yes = true});
  expect(std::get<event::Judged>(game.log.back()).points == 2);
  expect(!reason_to_end(game.rules, game.state.table, Move(Pass{})));

  game.act(Seat{0}, Timeout{});
  game.act(Seat{1}, Move(Pass{}));
  expect(game.state.table.ending ==
         event::Ended{.reason = EndReason::kScoreless, .winners = {Seat{1}}});
  expect(game.state.table.board.tile_count() == 2);
  expect(replay(game.rules, game.log) == game.state);
}

void check_views_and_record(const TwoPlayerGame& game) {
  View view{.seat = Seat{1}};
  PublicState table;
  Rack rack;
  for (const Event& event : game.log) {
    evolve(game.rules, view, seen_by(Seat{1}, event));
    evolve(game.rules, table, seen_by(std::nullopt, event));
    evolve(Seat{0}, rack, event);
  }
  expect(view == game.state.view(Seat{1}));
  expect(table == game.state.table);
  expect(rack == game.state.rack(Seat{0}));
  expect(!std::get<event::Dealt>(seen_by(Seat{1}, game.log.at(1))).drawn.faces);
  expect(replay(game.rules, game.log) == game.state);

  const std::vector<std::string> nicks = {"ann", "bob"};
  const gcg::Record record = gcg::record_of(game.rules, "tiny", nicks, game.log);
  expect(gcg::write(record).find("8H AT +4 4") != std::string::npos);
}

void check_whole_crossword_game() {
  TwoPlayerGame game("tournament");
  // The first seed that deals the first player the one word.
  for (int seed = 2; game.refuses(Seat{0}, parse_move("8H AT", game.rules.alphabet()).value());
       ++seed) {
    expect(seed < 100);
    game.log = start_game(game.rules, 2, Secret::from_seed(seed));
    game.state = replay(game.rules, game.log);
  }
  expect(game.refuses(Seat{0}, game.letter("H8 A")));

  const Move move = parse_move("8H AT", game.rules.alphabet()).value();
  const Play play = check_placement(game.rules, Board(), {}, std::get<Placement>(move)).value();
  const Tally score = tally(game.rules, Board(), play);
  expect(score.total == 4 && score.words.size() == 1);
  const Event offered = submit_play(game.rules, game.lexicon, game.state, play).value();
  game.act(Seat{0}, move);
  expect(game.log.back() == offered);
  const std::vector<Event> answered = answer_review(
      game.rules, game.lexicon, game.state, std::get<event::Offered>(offered).review, Verdict{});
  expect(std::get<event::Played>(answered.at(0)).score == 4);
  game.act(Seat{1}, Verdict{});

  const event::Ended ended = verdict_on(game.state.table, EndReason::kOwner);
  expect(ended.winners == std::vector{Seat{0}});
  expect(reason_to_end(game.rules, game.state.table, Stop{}) == EndReason::kOwner);
  std::vector<Event> ending;
  append_ending(game.rules, game.state.table, game.state.racks, {}, EndReason::kOwner, ending);
  expect(std::get<event::Ended>(ending.back()).reason == EndReason::kOwner);

  game.act(Seat{1}, Resign{});
  expect(game.state.table.ending ==
         event::Ended{.reason = EndReason::kResigned, .winners = {Seat{0}}});
  check_views_and_record(game);
}

void check_boggle_tally() {
  const TwoPlayerGame game("classic");
  const std::vector<std::vector<Word>> found = {{game.word("CAT"), game.word("HORSE")},
                                                {game.word("CAT")}};
  const std::vector<boggle::Tally> tallies = boggle::tally(found);
  expect(tallies.at(0).points == 2 && tallies.at(1).points == 0);
  expect(tallies.at(1).shared == found[1]);
}

}  // namespace

void check_shared_rule_book() {
  check_whole_game_of_letters();
  check_whole_crossword_game();
  check_boggle_tally();
}
