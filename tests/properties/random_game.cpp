#include "properties/random_game.hpp"

#include <fmt/ranges.h>

#include "engine/formats/notation.hpp"

namespace wordhall::test {
namespace {

// Longer words often contain shorter ones, so that they can be reached on a board.
Setting make_setting(const std::string& name, std::string_view changes, int word_count) {
  Setting setting{.name = name, .rules = rules_with(changes)};
  const TileSet& tiles = setting.rules.tiles;
  Random random(Secret::from_seed(1));
  std::vector<Word> made;
  WordList list;
  while (std::ssize(made) < word_count) {
    Word word = random_word(random, tiles, 2 + random.below(3));
    if (!made.empty() && random.below(3) > 0) {
      const Word& core = made[random.below(static_cast<int>(made.size()))];
      word.insert(word.begin() + random.below(static_cast<int>(word.size()) + 1), core.begin(),
                  core.end());
    }
    if (word.size() > kMaxBoardSize + 1) continue;
    made.push_back(word);
    list.add(word);
  }
  setting.lexicon = must(Lexicon::compile(std::move(list), tiles, name));
  setting.lexicon.graph().for_each_word(
      [&](WordView word) { setting.words.emplace_back(word.begin(), word.end()); });
  return setting;
}

Placement wild_placement(const Setting& setting, const Rack& rack, int choice) {
  Random random(Secret::from_seed(choice));
  const BoardLayout& layout = setting.rules.layout;
  Placement placement{
      .at = {.direction = static_cast<Direction>(random.below(2)),
             .square = {random.below(layout.rows() + 2) - 1, random.below(layout.columns() + 1)}}};
  for (const Letter tile : some_of(rack, choice)) {
    if (random.below(5) == 0) placement.tiles.push_back(Tile());
    placement.tiles.push_back(tile == kBlank ? Tile::blank_as(Letter{1}) : Tile(tile));
  }
  return placement;
}

std::pair<Seat, crossword::Action> choose_action(const Setting& setting, MoveGenerator& generator,
                                                 const GameState& state, int step) {
  const int kind = step % 64;
  const int choice = step / 64;
  const Seat mover = state.table.to_move;
  const auto anyone = static_cast<Seat>(choice % state.table.seats.size());
  if (state.table.review && kind < 56)
    return {anyone, Verdict{.yes = kind % 4 != 0, .objector = anyone}};
  if (kind == 63) return {anyone, Resign{}};
  if (kind >= 60) return {anyone, Move(Pass{})};
  if (kind >= 56) return {mover, Move(Exchange{some_of(state.rack(mover), choice)})};
  if (kind >= 48) return {mover, Move(wild_placement(setting, state.rack(mover), choice))};
  const auto moves = generator.top(state.view(mover), NoLeaves(), 8);
  return {mover, moves[choice % moves.size()].move};
}

}  // namespace

Rack some_of(const Rack& rack, int choice) {
  Rack chosen;
  for (int i = 0; const Letter tile : rack) {
    if (has_bit(static_cast<unsigned>(choice), i++)) chosen.add(tile);
  }
  return chosen;
}

Word random_word(Random& random, const TileSet& tiles, int length) {
  Word supply;
  for (const Letter letter : tiles.alphabet().letters())
    supply.insert(supply.end(), tiles.counts()[letter], letter);
  Word word(length);
  for (Letter& letter : word) letter = supply[random.below(static_cast<int>(supply.size()))];
  return word;
}

const std::vector<Setting>& settings() {
  static const std::vector<Setting> all = {
      make_setting("classic", "{}", 900),
      make_setting(
          "spanish",
          R"({"tiles":"spanish","end_racks":"double","word_check":"challenge","challenge_penalty":"turn"})",
          900),
      make_setting(
          "catalan",
          R"({"tiles":"catalan","rack_size":5,"exchange_minimum":1,"word_check":"takeback","pass_redraws":true})",
          900),
      make_setting("polish", R"({"tiles":"polish","end_racks":"ignore","scoreless_rounds":1})",
                   900),
      make_setting("super", R"({"board":"super","tiles":"english_super"})", 600),
      make_setting("three letters", R"({"bingo_bonus":35,
        "board":{"start":"C2","rows":["Q..d....t...T..d.....",".D...#.....q.......D.","..t.....d.....#..d...",
                                      "T...d......D........Q"]},
        "tiles":{"name":"abc","blanks":5,"tiles":[{"letter":"A","count":20,"points":1,"vowel":true},
          {"letter":"B","count":12,"points":3},{"letter":"AB","count":5,"points":10}]}})",
                   250)};
  return all;
}

std::ostream& operator<<(std::ostream& out, const Script& script) {
  return out << fmt::format("{}, {} player(s), shuffle {}, steps [{}]",
                            settings()[script.setting].name, script.players, script.seed,
                            fmt::join(script.steps, " "));
}

rc::Gen<Script> scripts() {
  const auto below = [](int low, int end) {
    return rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, end));
  };
  const auto step = rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint16_t>());
  return rc::gen::build<Script>(
      rc::gen::set(&Script::setting, below(0, static_cast<int>(settings().size()))),
      rc::gen::set(&Script::players, below(1, kMaxCrosswordPlayers + 1)),
      rc::gen::set(&Script::seed, below(0, 1'000'000)),
      rc::gen::set(&Script::steps,
                   rc::gen::scale(2, rc::gen::container<std::vector<std::uint16_t>>(step))));
}

std::vector<crossword::Event> play_script(const Script& script,
                                          const std::function<void(const Attempt&)>& observe) {
  const Setting& setting = settings()[script.setting];
  const Alphabet& alphabet = setting.rules.alphabet();
  MoveGenerator generator(setting.rules, setting.lexicon);
  std::vector<crossword::Event> log =
      crossword::start_game(setting.rules, script.players, Secret::from_seed(script.seed));
  GameState state = crossword::replay(setting.rules, log);
  for (const int step : script.steps) {
    const GameState before = state;
    const auto [seat, action] = choose_action(setting, generator, state, step);
    const Move* move = std::get_if<Move>(&action);
    RC_LOG() << fmt::format("seat {} holds {}: {}\n", index(seat), alphabet.write(state.rack(seat)),
                            move != nullptr ? to_string(*move, alphabet)
                                            : fmt::format("action of kind {}", action.index()));
    const auto events = crossword::decide(setting.rules, setting.lexicon, state, seat, action);
    for (const crossword::Event& event : events.value_or(std::vector<crossword::Event>()))
      crossword::evolve(setting.rules, state, log.emplace_back(event));
    if (observe) {
      observe({.setting = setting,
               .before = before,
               .seat = seat,
               .action = action,
               .accepted = events.has_value(),
               .after = state,
               .log = log});
    }
    if (before.table.ending) break;
  }
  return log;
}

}  // namespace wordhall::test
