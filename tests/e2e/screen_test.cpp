#include <csignal>

#include "support/host_process.hpp"
#include "support/tmux.hpp"

namespace wordhall::test {

TEST_CASE("two people on full screens meet, chat, play, vote, and outlast a restart",
          "[terminal]") {
  const Sandbox home;
  const Strings hall = {"--store", home.path("store"),   "--seed", "1",
                        "--set",   "word_check=approve", "--set",  "start=agreed"};
  std::optional<HostProcess> host(std::in_place, home, hall);
  Tmux ann(home, {"join", host->address, "--name", "ann", "--country", "NZ"});
  Tmux bob(home, {"join", host->address, "--name", "bob"}, {"NO_COLOR=1"});
  bob.await("Wordhall lobby");
  ann.await("People (2)");
  ann.click("bob").press({"Enter", "i"});
  CHECK(bob.await("ann invites you") == Containing{"Country: NZ"});
  bob.click("Accept");
  CHECK(bob.await("ann proposes classic") == Containing{"The others vote on the words."});
  ann.await("bob: to accept");
  bob.press({"y"});

  bob.await("Unseen");
  const bool ann_starts = ann.await("Unseen").find("YOUR TURN") != std::string::npos;
  Tmux& first = ann_starts ? ann : bob;
  Tmux& second = ann_starts ? bob : ann;
  second.press({"Tab", "luck", "Home", "good \x1B[31m", "Enter"});
  first.await("> good luck");
  first.press({"1", "3", "BSpace", "2"}).click("Done");
  second.await("Do you accept");
  first.await(": to vote");
  second.click("Yes");
  second.await("YOUR TURN");

  const std::string port = host->address.substr(host->address.find(':') + 1);
  host->process().signal(SIGKILL);
  host->finish();
  second.await("Reconnecting");
  Strings again = hall;
  again.insert(again.end(), {"--port", port});
  host.emplace(home, again);
  first.await("is back");
  second.await("is back");
  second.press({"/", "r", "y"});
  first.await("(+162)");
  CHECK(first.click("Review").await("Best plays") ==
        Containing{ann_starts ? "> ann (you)" : "> bob (you)"});
}

TEST_CASE("Boggle is played with the three mouse buttons", "[terminal]") {
  const Sandbox home;
  Tmux player(home, {"boggle", "--grid", "JKX/CAZ/MRV", "--find-all", "--dict",
                     home.file("list", "car\ncam\narc\n")});
  player.await("Words: 0 of 3");
  player.click("C   ").click("A   ").click("Z\n").await("CAZ");
  player.click("A   ", 1).click("R   ").click("Your words", 2).await("CAR +1");
  player.press({"car", "Enter"}).await("already found");
  player.click("Finish");
  const std::string result = player.await("Found 1, missed 2: 33.3%");
  CHECK(result == Containing{"ARC         B2 B3 A2"});
  player.click("Quit").await("status 0");
}

TEST_CASE("a double face is clicked and taken back whole, and a blocked one not at all",
          "[terminal]") {
  const Sandbox home;
  Tmux player(home, {"boggle", "--grid", "J#X/[Th]AZ/M[In]K", "--find-all", "--dict",
                     home.file("list", "think\nthin\n")});
  player.await("Words: 0 of 2");
  player.click("#").await("That cell is blocked");
  player.click("Th  ").click("In  ").await("THIN");
  player.click("A   ", 1).click("A   ").await("THA");
  CHECK(player.press({"C-u", "think", "Enter"}).await("THINK +2") == Containing{"Words: 1 of 2"});
}

TEST_CASE("tiles are laid, moved, reordered and played with the mouse alone", "[terminal]") {
  const Sandbox home;
  Tmux ann(home, {"play", "--name", "ann", "--seed", "3", "--bots", "0", "--dict",
                  home.file("list", "form\n")});
  const auto slot = [](int number) { return Tmux::Place((6 * number) - 1, 18); };
  const auto square = [](char column, int row) {
    return Tmux::Place(4 + (3 * (column - 'A')), row + 1);
  };
  ann.await("E₁    E₁    F₄    M₃    O₁    R₁    R₁");
  ann.drag(slot(3), slot(1)).await("F₄    E₁    E₁    M₃    O₁");
  ann.click(slot(5)).click(slot(2)).await("F₄    O₁    E₁    E₁    M₃");

  // Neither a change of size, nor a redraw, nor an unknown key is a reason to drop the tile.
  ann.click(slot(1)).resize(80, 25);
  ann.resize(80, 24);
  ann.press({"C-l", "F5"}).await("Now click a square");
  ann.click(square('H', 8)).await("·     O₁");
  ann.drag(slot(2), square('I', 8)).await("FO 10");
  ann.drag(slot(3), square('J', 8)).await("FOE 12");
  ann.click(square('J', 8), 2).await("FO 10");
  ann.drag(square('I', 8), square('G', 8)).await("OF 10");
  ann.click(square('G', 8)).click(square('I', 8)).await("FO 10");
  ann.drag(square('I', 8), slot(2)).await("·     O₁");
  ann.click("Undo").await("F₄    O₁");
  ann.click(square('C', 5)).click(square('C', 5)).await("↓");

  for (const auto& [number, column] : {std::pair(1, 'H'), {2, 'I'}, {6, 'J'}, {5, 'K'}})
    ann.drag(slot(number), square(column, 8));
  CHECK(ann.click("Done").await("8H FORM") == Containing{"+18"});
}

TEST_CASE("the wheel scrolls a board that is too large", "[terminal]") {
  const Sandbox home;
  Tmux ann(home, {"play", "--name", "ann", "--bots", "0", "--rules", "super"});
  ann.await("\n 1 4W");
  CHECK(ann.wheel({10, 10}, 4).await("\n21 4W").find("\n 1 4W") == std::string::npos);
  ann.wheel({10, 10}, -4).await("\n 1 4W");
}

TEST_CASE("letters is played with the mouse, and quitting ends it at once", "[terminal]") {
  const Sandbox home;
  const HostProcess host(home, {"--seats", "2", "--rules", "letters"});
  Tmux ann(home, {"join", host.address, "--name", "ann"});
  Tmux bob(home, {"join", host.address, "--name", "bob"});
  const bool ann_starts = ann.await("Claim").find("> ann") != std::string::npos;
  Tmux& first = ann_starts ? ann : bob;
  Tmux& second = ann_starts ? bob : ann;
  first.await("YOUR TURN");
  first.click({3, 2}).click({3, 2}).click("A   B").click("Done");
  second.await("YOUR TURN");
  second.click({5, 2}).click({5, 2}).click("T   U").await("You claim AT");
  second.click({3, 2}).await("You claim nothing");
  second.click({3, 2}).click("Done");
  first.click("Yes").await("YOUR TURN");
  second.press({"C-c"}).await("wins");
  CHECK(first.await("a player left") == Containing{"wins"});
}

TEST_CASE("play can be resized, left and resumed, and gives the terminal back", "[terminal]") {
  const Sandbox home;
  const Strings play = {"play", "--name", "ann", "--seed", "3", "--level", "greedy"};
  Tmux before(home, play);
  before.await("YOUR TURN");
  before.press({"=", "y"}).await("passes");
  before.resize(20, 5);
  before.await("too");
  before.resize(170, 50);
  before.await("Crossword on 15x15");
  CHECK(before.value_of("#{alternate_on}#{mouse_any_flag}") == "11");
  before.press({"C-c"});
  CHECK(before.await("icanon") == Containing{"status 0\n icanon"});
  CHECK(before.value_of("#{alternate_on}#{mouse_any_flag}#{cursor_flag}") == "001");

  Tmux after(home, play);
  CHECK(after.await("unfinished game goes on") == Containing{"passes"});
  after.press({"C-\\"});
  CHECK(after.await("icanon") == Containing{"\n icanon"});
  CHECK(after.value_of("#{alternate_on}#{mouse_any_flag}") == "00");
}

TEST_CASE("the console shows who is there, seats a bot and removes a user", "[terminal]") {
  const Sandbox home;
  Tmux console(home, {"host", "--console", "--port", "0"});
  const std::string screen = console.await("127.0.0.1:");
  const std::string_view command = std::string_view(screen).substr(screen.find("127.0.0.1:"));
  Running ann(home, {"join", std::string(text::tokens(command).front()), "--name", "ann"});
  ann.type("new house");
  console.await("ann opens a table");
  console.press({"bot 1 easy", "Enter", "start 1", "Enter"});
  ann.await("Shuffle hash");
  console.await("playing");
  console.press({"end 1", "Enter"});
  ann.await("Game over");
  console.press({"remove ann", "Enter"});
  CHECK(ann.await("hung up") == Containing{"removed you"});
  console.press({"quit", "Enter"}).await("status 0");
}

}  // namespace wordhall::test
