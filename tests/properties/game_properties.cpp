#include "bots/fuzzing/transcript.hpp"
#include "engine/formats/notation.hpp"
#include "properties/random_game.hpp"

namespace wordhall::test {
namespace {

// Rules that no crossword setting has, and the other two games.
const std::vector<Setting>& further_settings() {
  constexpr std::string_view kSmallBoard =
      R"("board":{"start":"B2","rows":["d...#","..T..","#...."]})";
  const auto on_small_board = [&](std::string_view preset, std::string_view changes) {
    return make_setting(preset_with(preset, fmt::format("{{{},{}}}", kSmallBoard, changes)), 600);
  };
  static const std::vector<Setting> all = {
      on_small_board("house", R"("word_check":"approve","rack_size":2,"timeout_submits":true)"),
      on_small_board("club", R"("word_check":"challenge","clock":"game","overtime_seconds":120,
                                "leaver":"removed")"),
      on_small_board("club", R"("word_check":"poll","leaver":"ends_game","rated":false)"),
      on_small_board("letters", R"("tiles":"catalan")"),
      on_small_board("letters", R"("word_check":"speller","min_players":1,"leaver":"removed",
                                   "clock":"game","overtime_seconds":120)"),
      make_setting(preset_with("boggle", R"({"wrap":true})"), 900),
      make_setting(preset_with("boggle", R"({"tiles":"spanish","grid_size":5})"), 900)};
  return all;
}

void check_every_property(const Setting& setting, const fuzzing::Script& script) {
  const fuzzing::PlayedGame game = fuzzing::play_checked(setting, script, {.to_the_end = true});
  if (!game.breach) return;
  for (const fuzzing::Entry& entry : fuzzing::transcribe(setting, game.script).entries) {
    RC_LOG() << fmt::format("seat {} with {}: {} {} {}\n", index(entry.seat), entry.tiles,
                            fuzzing::kKinds.name(entry.kind), entry.detail, entry.refusal);
  }
  RC_FAIL(fmt::format("{}: {}", fuzzing::kProperties.name(game.breach->property),
                      game.breach->message));
}

}  // namespace

TEST_CASE("every property of wordhall fuzz holds in random crossword games", "[property]") {
  CHECK(rc::check([] {
    const Script script = *scripts();
    check_every_property(settings()[script.setting], script);
  }));
}

TEST_CASE("every property holds under the other table rules, in letters and in Boggle",
          "[property]") {
  for (int place = 0; const Setting& setting : further_settings()) {
    CHECK(rc::check([&] { check_every_property(setting, *scripts_for(setting.rules, place)); }));
    ++place;
  }
}

TEST_CASE("a move survives its notation, and a script its text", "[property]") {
  CHECK(rc::check([] {
    const Script script = *scripts();
    const Setting& setting = settings()[script.setting];
    const bool same_script =
        must(fuzzing::parse_script(to_string(script), setting.rules)) == script;
    RC_ASSERT(same_script);
    MoveGenerator generator(setting.rules, setting.lexicon);
    for (const GameState& state : play_script(script)) {
      for (const Candidate& top : generator.top(state.view(state.table.to_move), NoLeaves(), 3))
        RC_ASSERT(move_of(to_string(top.move, setting.rules.alphabet()), setting.rules) ==
                  top.move);
    }
  }));
}

}  // namespace wordhall::test
