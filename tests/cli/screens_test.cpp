#include "bots/evaluation/hints.hpp"
#include "cli/screens/hall_screen.hpp"
#include "cli/screens/solo_boggle_screen.hpp"
#include "engine/formats/notation.hpp"
#include "engine/formats/preset.hpp"
#include "protocol/client/draft.hpp"
#include "support/party.hpp"
#include "support/tmux.hpp"

namespace wordhall::test {
namespace {

using namespace tui::key;

// A screen with no terminal, and a hand to work it.
class Hand {
 public:
  explicit Hand(std::function<void(tui::Canvas&)> draw) : draw_(std::move(draw)) {}

  [[nodiscard]] tui::Canvas frame(int width = 80, int height = 24) const {
    tui::Canvas canvas(width, height, true);
    draw_(canvas);
    return canvas;
  }
  [[nodiscard]] std::string sees() const { return frame().text(); }

  Hand& types(std::u32string_view keys) {
    for (const tui::Key pressed : keys) frame().deliver(pressed);
    return *this;
  }
  Hand& presses(tui::Key pressed) { return types({&pressed, 1}); }
  Hand& clicks(tui::Point point, tui::Mouse button = tui::Mouse::kLeft) {
    frame().deliver(tui::Click{.at = point, .button = button});
    return *this;
  }
  Hand& clicks(std::string_view label) { return clicks(point_of(label)); }
  [[nodiscard]] tui::Point point_of(std::string_view label) const {
    const auto [x, y] = place_of(sees(), label);
    return {.x = x, .y = y};
  }

 private:
  std::function<void(tui::Canvas&)> draw_;
};

// A person at the full-screen client, for whom a second passes between any two frames.
struct Guest : Hand {
  Guest(const LoopbackHost& host, const std::string& nick)
      : Hand([this](tui::Canvas& canvas) {
          now += pace;
          person.unsettled = true;
          must(screen.catch_up());
          screen.draw(canvas);
        }),
        client(must(protocol::Client::connect(host.address(), {.nick = nick, .secret = nick}))) {
    session.rejoin_games();
    must(screen.arrive(false));
  }

  protocol::Client client;
  protocol::Session session{client, std::chrono::seconds(0), [](std::string_view) {}};
  cli::ScreenContext::Time now;
  std::chrono::milliseconds pace{1000};
  protocol::Participant person{
      .session = session, .lexicon = default_lexicon(), .find_moves = find_hints};
  cli::ScreenContext context{.person = person, .clock = [this] { return now; }};
  cli::HallScreen screen{context};
};

// Every tile is an A.
Rules rules_of_tiles(std::string_view preset, std::string_view changes) {
  Json json = to_json(preset_with(preset, changes));
  for (Json& tile : json["tiles"]["tiles"]) tile["count"] = tile.at("letter") == "A" ? 100 : 0;
  json["tiles"]["blanks"] = 0;
  return must(rules_from_json(json, TileSet()));
}

protocol::Draft draft_of(std::string_view rack, const Board& board = {},
                         const Rules& rules = classic()) {
  protocol::Draft draft;
  draft.follow(std::make_shared<const Rules>(rules),
               {.table = {.board = board}, .rack = rack_of(rack, rules)});
  return draft;
}

std::string typed_into(protocol::Draft draft, std::u32string_view keys,
                       const Rules& rules = classic()) {
  for (const char32_t key : keys) must(draft.type(key));
  return to_string(Move(must(draft.placement())), rules.alphabet());
}

}  // namespace

TEST_CASE("a canvas lets no control code through, and never shows half a wide character", "[cli]") {
  tui::Canvas canvas(9, 2, true);
  canvas.write(canvas.area(), "\x1B[2J\a\u009B\u202E\u202Cx");
  canvas.write(canvas.area().row(1), "日本語です");
  canvas.write({.x = 1, .y = 1, .width = 1, .height = 1}, "a");
  CHECK(canvas.text() == text::printable("\x1B[2J\a\u009B\u202E\u202C") + "x\n a本語で\n");
}

TEST_CASE("typing lays tiles, takes a blank only where it must, and may spell the board's letters",
          "[cli]") {
  const Board board = board_after({"I8 AH"});
  CHECK(typed_into(draft_of("CT?", board), U"cats") == "8H C.Ts");
  CHECK(typed_into(draft_of("CT?", board), U"cté") == "8H C.Te");
  CHECK(code_of(draft_of("CT").type('z')) == "not-on-rack");
  const Rules spanish = rules_with(R"({"tiles":"spanish"})");
  CHECK(typed_into(draft_of("[CH]COO", {}, spanish), U"ocho", spanish) == "8H O[CH]O");
  CHECK(typed_into(draft_of("[CH]OO", {}, spanish), U"ocho", spanish) == "8H O[CH]O");
}

TEST_CASE("the preview scores a blank as nothing, whatever its letter", "[cli]") {
  protocol::Draft draft = draft_of("?O", board_after({"8G CAT"}));
  draft.point_at({7, 9});
  draft.turn_cursor();
  must(draft.type('s'));
  must(draft.type('o'));
  CHECK(must(draft.preview()).total == 6);
}

TEST_CASE("a rack keeps its order when tiles come and go", "[cli]") {
  protocol::Draft draft = draft_of("ABCD");
  must(draft.arrange("dc"));
  draft.follow(std::make_shared<const Rules>(classic()), {.rack = rack_of("ABDE")});
  Word order;
  for (const protocol::Draft::Slot& slot : draft.slots()) order.push_back(slot.face);
  CHECK(classic().alphabet().spell(order) == "DABE");
  CHECK(code_of(draft.arrange("dd")) == "not-on-rack");
}

TEST_CASE("the review asks for an analysis, and shows it beside each turn", "[cli]") {
  protocol::HallSettings settings = match_of(2);
  settings.analyse = [](const Rules&, const Lexicon&, const std::string&, const std::stop_token&) {
    const protocol::Analysis::Turn turn{.line = 1,
                                        .played = {.move = "-", .win = 0.25},
                                        .best = {{.move = "8H \x1B[2JQI", .score = 22, .win = 0.5}},
                                        .judged = true,
                                        .equity_lost = 31,
                                        .win_lost = 0.25};
    return protocol::Analysis{.players = {{.name = "ann"}}, .turns = {turn}};
  };
  const LoopbackHost host(settings);
  Member bob(host, "bob");
  bob.ask("sit");
  Guest ann(host, "ann");
  if (bob.table().has_turn()) {
    bob.ask("move", R"({"move":"-"})");
  } else {
    must(ann.client.ask(protocol::request::Move{.move = "-"}));
  }
  bob.ask("resign");
  ann.clicks("Review").clicks("Analyse");
  await_notice(bob.client, "analysis");
  const std::string review = ann.sees();
  CHECK(review == Containing{"Lost 31.0 equity and 25.0%"});
  CHECK(review == Containing{"22  50.0%"});
  CHECK(review.find('\x1B') == std::string::npos);
  CHECK(ann.clicks("Summary").sees() == Containing{"Equity lost"});
}

TEST_CASE("a refused move stays on the board with its reason, to be mended by mouse", "[cli]") {
  const LoopbackHost host(match_of(1, {}, rules_of_tiles("classic", "{}")));
  Guest ann(host, "ann");
  CHECK(ann.types(U"aaa").sees() == Containing{"6 points: AAA 6."});
  const std::string refused = ann.clicks("Done").sees();
  CHECK(refused == Containing{"AAA is not in the dictionary."});
  CHECK(refused == Containing{"A₁ A₁ A₁ →"});
  ann.clicks("Undo").clicks("A₁").clicks("→");
  ann.clicks("A₁    A₁").clicks({.x = 25, .y = 10}, tui::Mouse::kRelease);
  CHECK(ann.clicks("Done").sees() == Containing{"ann H8 AA"});
}

TEST_CASE("a play can be challenged with its button, but not by typing ahead", "[cli]") {
  const LoopbackHost host(match_of(2, {}, rules_of_tiles("tournament", "{}")));
  Guest ann(host, "ann");
  Guest bob(host, "bob");
  const bool ann_starts = ann.sees().find("YOUR TURN") != std::string::npos;
  Guest& first = ann_starts ? ann : bob;
  Guest& second = ann_starts ? bob : ann;
  second.pace = std::chrono::milliseconds(50);
  second.types(U"a");
  first.types(U"aaa\n");
  CHECK(second.types(U"y").sees() == Containing{"Words: AAA."});
  second.clicks("[! Challenge] [+");
  CHECK(second.sees() == Containing{"YOUR TURN"});
  std::ignore = first.frame();
  CHECK(crossword_view(*must(first.person.table())).table.board.empty());
}

TEST_CASE("votes show as they arrive", "[cli]") {
  const LoopbackHost host(match_of(3));
  Guest ann(host, "ann");
  Guest bob(host, "bob");
  Guest cyd(host, "cyd");
  ann.types(U"/p");
  bob.types(U"y");
  CHECK(ann.sees() == Containing{"bob: yes"});
  CHECK(ann.sees() == Containing{"cyd: to vote"});
  CHECK(cyd.clicks("Yes").sees() == Containing{"The game is paused."});
}

TEST_CASE("in letters, the words claimed are lit, and a claim can be dropped", "[cli]") {
  const LoopbackHost host(match_of(1, {}, preset_with("letters", R"({"min_players":1})")));
  Guest ann(host, "ann");
  ann.types(U"a\n").presses(kRight).presses(kUp).types(U"q\n").presses(kDown).types(U"t");
  CHECK(ann.sees() == Containing{"You claim AT and QT"});
  const tui::Point q = ann.point_of("Q . ");
  CHECK(ann.frame().at(q).ink == tui::Ink::kClaimedTile);
  CHECK(ann.clicks(q).sees() == Containing{"You claim AT: 2 points"});
  CHECK(ann.types(U"\n").sees() == Containing{"ann AT"});
}

TEST_CASE("the lobby leads to a slow game that waits for a move", "[cli]") {
  const LoopbackHost host(lobby_of(rules_with(R"({"slow":true})")));
  {
    Member ann(host, "ann");
    for (int game = 0; game < 2; ++game) ann.ask("create", R"({"seats":1})");
  }
  Guest ann(host, "ann");
  CHECK(ann.sees() == Containing{"It is your turn in 2 games"});
  CHECK(ann.presses(kDown).presses(kEnter).sees() == Containing{"Table 2: custom"});
}

TEST_CASE("no sequence of keys, clicks and sizes upsets a screen", "[cli]") {
  const std::string preset = GENERATE("classic", "club", "letters", "boggle", "super");
  const LoopbackHost host(match_of(2, {}, preset_with(preset)));
  Guest ann(host, "ann");
  Guest bob(host, "bob");
  const std::u32string keys = std::u32string(U"aeinrsty1237 \n\n\n\t\x1B\x1B\x7F=-!+>?/bpgvlfé日") +
                              kUp + kDown + kLeft + kRight + kPageUp + kEnd;
  Random random(Secret::from_seed(preset.size()));
  for (int step = 0; step < 1500; ++step) {
    Guest& guest = random.below(2) == 0 ? ann : bob;
    const tui::Canvas canvas =
        step % 10 == 0 ? guest.frame(1 + random.below(200), 1 + random.below(60)) : guest.frame();
    const tui::Click click{.at = {.x = random.below(80), .y = random.below(24)},
                           .button = static_cast<tui::Mouse>(random.below(2) * random.below(6))};
    // The settings box would write to the home of whoever runs the tests.
    if (canvas.text().find("Your settings") != std::string::npos)
      guest.context.dialogs.close();
    else
      canvas.deliver(random.below(3) == 0 ? tui::Input(click)
                                          : keys[random.below(static_cast<int>(keys.size()))]);
  }
  CHECK(std::ranges::count(ann.sees(), '\n') == 24);
}

TEST_CASE("solo Boggle lights a path, lightens its shading, and ends on time", "[cli]") {
  const cli::BoggleWords words = must(cli::BoggleWords::of(lexicon_of("CAR CAM ARC")));
  cli::WordHunt::Time now;
  const boggle::Grid grid = must(boggle::parse_grid("JKX/CAZ/MRV", classic().alphabet()));
  cli::SoloBoggleScreen screen(words, {words, grid, {.seconds = 60, .shading = true}, now}, {},
                               [&] { return now; });
  Hand player([&](tui::Canvas& canvas) { screen.draw(canvas); });
  const auto ink_of_c = [&, point = player.point_of("C   ")] {
    return player.frame().at(point).ink;
  };
  CHECK(ink_of_c() == tui::Ink::kShade4);
  player.types(U"ca");
  CHECK(ink_of_c() == tui::Ink::kCursor);
  player.types(U"r\n");
  CHECK(ink_of_c() == tui::Ink::kShade2);
  player.types(U"cam\n");
  CHECK(ink_of_c() == tui::Ink::kOtherTile);

  player.types(U"/").presses(kRight).presses(kEnter);
  CHECK(screen.hunt().puzzle().grid.rows == 3);
  now += std::chrono::seconds(59);
  CHECK(player.sees() == Containing{"Seconds: 1 "});
  now += std::chrono::seconds(1);
  CHECK(player.sees() == Containing{"Found 2, missed 1"});
  player.clicks("New");
  CHECK(screen.hunt().puzzle().grid.rows == 5);
}

}  // namespace wordhall::test
