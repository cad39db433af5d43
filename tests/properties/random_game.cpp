#include "properties/random_game.hpp"

#include "bots/fuzzing/shrinking.hpp"

namespace wordhall::test {

// Longer words often contain shorter ones, so that they can be reached on a board.
Setting make_setting(const Rules& rules, int word_count) {
  const TileSet& tiles = rules.tiles;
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
  return must(Setting::make(rules, must(Lexicon::compile(std::move(list), tiles, "made-up"))));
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
      make_setting(rules_with(R"({"name":"classic"})"), 900),
      make_setting(
          rules_with(
              R"({"name":"spanish","tiles":"spanish","end_racks":"double","word_check":"challenge","challenge_penalty":"turn"})"),
          900),
      make_setting(
          rules_with(
              R"({"name":"catalan","tiles":"catalan","rack_size":5,"exchange_minimum":1,"word_check":"takeback","pass_redraws":true})"),
          900),
      make_setting(
          rules_with(
              R"({"name":"polish","tiles":"polish","end_racks":"ignore","scoreless_rounds":1})"),
          900),
      make_setting(rules_with(R"({"name":"eight","tiles":"hebrew","rack_size":8})"), 600),
      make_setting(rules_with(R"({"name":"super","board":"super","tiles":"english_super"})"), 600),
      make_setting(rules_with(R"({"name":"three letters","bingo_bonus":35,
        "board":{"start":"C2","rows":["Q..d....t...T..d.....",".D...#.....q.......D.","..t.....d.....#..d...",
                                      "T...d......D........Q"]},
        "tiles":{"name":"abc","blanks":5,"tiles":[{"letter":"A","count":20,"points":1,"vowel":true},
          {"letter":"B","count":12,"points":3},{"letter":"AB","count":5,"points":10}]}})"),
                   250)};
  return all;
}

std::ostream& operator<<(std::ostream& out, const Script& script) {
  return out << fmt::format("setting {}, game {}", script.setting, to_string(script));
}

rc::Gen<Script> scripts_for(const Rules& rules, int setting) {
  const auto made = [&rules, setting](std::uint64_t seed) {
    return Script{fuzzing::random_script(rules, seed, 0), setting};
  };
  const auto simpler = [&rules, setting](const Script& script) {
    return rc::seq::map(fuzzing::simpler_scripts(script, rules.min_players),
                        [setting](fuzzing::Script cut) { return Script{std::move(cut), setting}; });
  };
  const auto seeds = rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>());
  return rc::gen::shrink(rc::gen::map(rc::gen::noShrink(seeds), made), simpler);
}

rc::Gen<Script> scripts() {
  const auto places = rc::gen::inRange(0, static_cast<int>(settings().size()));
  return rc::gen::mapcat(rc::gen::resize(rc::kNominalSize, places),
                         [](int place) { return scripts_for(settings()[place].rules, place); });
}

std::vector<GameState> play_script(const Script& script) {
  std::vector<GameState> states;
  const auto keep = [&](const fuzzing::Attempt& attempt) {
    if (states.empty()) states.push_back(must(attempt.before.secrets));
    if (attempt.events) states.push_back(must(attempt.after.secrets));
  };
  const fuzzing::PlayedGame game = fuzzing::play_checked(
      settings()[script.setting], script, {.only = fuzzing::Property::kCrash, .observe = keep});
  if (game.breach) RC_FAIL(game.breach->message);
  if (states.empty()) states.push_back(must(game.last.secrets));
  return states;
}

}  // namespace wordhall::test
