import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import type { Computer } from "./support/host";
import * as play from "./support/playing";
import { button, dialog, square } from "./support/playing";
import { expect, PHONE, test } from "./support/test";

const RECORD = `#player1 ann Ann
#player2 bob Bob
>ann: AEINRST 8G AT +4 4
>bob: DEEOQUZ 8G ..E +3 3
`;

function study(computer: Computer, ...args: string[]): Promise<string> {
  const flags = ["--name", "ann", "--port", "0", "--no-browser", "--threads", "1"];
  return computer.start(["study", ...flags, ...args]).lineWith("secret=");
}

const scores = (page: Page) => page.locator(".player .score");
const candidates = (page: Page) => page.locator(".candidates tbody tr");

async function type(page: Page, move: string, rack = ""): Promise<void> {
  await page.locator(".entry input").first().fill(rack);
  await page.locator(".entry input").last().fill(move);
}

async function enter(page: Page, move: string, rack = ""): Promise<void> {
  await type(page, move, rack);
  await page.keyboard.press("Enter");
  await expect(page.locator(".entry input").last()).toHaveValue("");
}

test("a game is entered from a score sheet, corrected, kept and saved", async ({
  computer,
  open,
}) => {
  const page = await open(await study(computer));
  await button(page, "Enter a game").click();
  await enter(page, "8g cat", "acteeio");
  await enter(page, "h7 zaq");
  await play.fromMenu(page, "Challenged off");
  await enter(page, "8g cats");
  await enter(page, "-3");
  await expect(scores(page)).toHaveText(["16", "0"]);

  await button(page, "First turn").click();
  await expect(play.rack(page)).toHaveCount(7);
  await type(page, "8g hat");
  await button(page, "Correct").click();
  await button(page, "End of the game").click();
  await expect(scores(page)).toHaveText(["19", "0"]);
  await page.getByLabel("Note on the game").fill("<b>Club night</b>");
  await button(page, "Earlier turn").click();
  await expect(page.getByLabel("Note on this turn")).toBeVisible();

  await page.reload();
  await expect(scores(page)).toHaveText(["19", "0"]);
  const download = page.waitForEvent("download");
  await play.fromMenu(page, "Download GCG");
  const saved = await (await download).path();
  expect(readFileSync(saved, "utf8")).toContain("<b>Club night</b>");
  const { stdout } = computer.run(["score", saved, "--json"]);
  expect(Object.values((JSON.parse(stdout) as { totals: object }).totals)).toEqual([19, 0]);
});

test("a record opens with its mistakes, and a move of one's own is simulated", async ({
  computer,
  open,
}) => {
  const page = await open(await study(computer, computer.file("game.gcg", RECORD)));
  await button(page, "First turn").click();
  await button(page, "Find the mistakes").click();
  await expect(play.status(page)).toContainText("A large mistake", { timeout: 30_000 });
  await play.layByArrow(page, [
    ["H8", "A"],
    ["I8", "N"],
  ]);
  await button(page, "Compare").click();
  await button(page, "Simulate").click();
  await expect(page.locator(".trials")).toBeVisible();
  await button(page, "Stop").click();
  await expect(candidates(page).filter({ has: button(page, "8H AN") })).toContainText("%");

  await candidates(page).first().getByRole("button").click();
  await button(page, "Variation").click();
  await expect(page.locator(".square .tile")).toHaveCount(7);
  await page.getByLabel("Line of play").selectOption({ label: "The game" });
  await button(page, "End of the game").click();
  await expect(scores(page)).toHaveText(["4", "3"]);
  await square(page, "H8").click();
  await expect(dialog(page)).toContainText("from EAT");
});

test("a position is set up by hand, and an endgame is pasted and solved", async ({
  computer,
  open,
}) => {
  const link = await study(computer);
  const page = await open(link);
  await page.getByRole("link", { name: "Set up a position" }).click();
  await expect(square(page, "H8")).toBeVisible();
  await page.keyboard.type("cat");
  await page.getByLabel("Rack", { exact: true }).fill("S");
  await button(page, "Analyse").click();
  await expect(candidates(page).filter({ hasText: "8H CATS" })).toContainText("6");

  const turns = computer.run(["bench", "selfplay", "--games", "1", "--turns", "-"]).stdout;
  const cgp = turns.split('"').at(-2) ?? "";
  const { line } = JSON.parse(computer.run(["endgame", cgp, "--json"]).stdout) as {
    line: string[];
  };
  const other = await open(link);
  await button(other, "Paste a game").click();
  await dialog(other).getByRole("textbox").fill(cgp);
  await button(dialog(other), "Open").click();
  await button(other, "Solve the endgame").click();
  await expect(other.getByText("Best play:")).toContainText(line[0] ?? "?");
});

test("two players go through their game together", async ({ computer, visit }) => {
  const host = await computer.host("--set", "rated=false", "--set", "hints=true");
  const [ann, bob] = [await host.client("ann"), await host.client("bob")];
  await ann("create", {});
  await bob("sit", { table: 1 });
  const [first, second] = (await ann("snapshot", {})).your_seat === 0 ? [ann, bob] : [bob, ann];
  const [best] = (await first("hint", {})).moves;
  await first("move", { move: best?.move ?? "" });
  await second("resign", {});

  const leader = await visit(host.url, "ann");
  await leader.goto(`${host.url}#study=game&game=1`);
  await button(leader, "Menu").click();
  await leader.getByRole("link", { name: "Go through it together" }).click();
  await expect(leader.getByText("ann leads")).toBeVisible();
  const follower = await visit(host.url, "bob");
  await expect(button(follower, "Play a bot")).toBeVisible();
  await follower.goto(`${host.url}#room=1`);
  await type(leader, "h8 " + (await play.rack(leader).allTextContents()).join("").slice(-2));
  await expect(square(follower, "H9").locator(".tile")).toBeVisible();
  await follower.getByLabel("Message").fill("Why there?");
  await follower.keyboard.press("Enter");
  await expect(leader.getByText("Why there?", { exact: true })).toBeVisible();
  await button(follower, "Take the lead").click();
  await expect(button(leader, "Take the lead")).toBeVisible();
});

test("a search becomes a quiz on a phone, and the shell sees its progress", async ({
  computer,
  open,
}) => {
  const page = await open(await study(computer), PHONE);
  await page.getByRole("link", { name: "Word search" }).tap();
  await page.getByLabel("Anagram").fill("zebra");
  await button(page, "Search").tap();
  await expect(page.getByText("striped")).toBeVisible();
  await button(page, "Quiz the anagrams").tap();
  await expect(page.getByText("1 card of 1")).toBeVisible();
  await page.getByRole("link", { name: "Go to the quiz" }).tap();
  for (const letter of "ZEBRABRAZE") await page.locator(`.slot[aria-label^="${letter}, "]`).tap();
  await expect(page.getByText("Right!")).toBeVisible();
  await button(page, "Good").tap();
  await expect(page.getByText("The next is due")).toBeVisible();
  expect(computer.run(["quiz", "--name", "ann", "--stats"]).stdout).toContain("0 due, 0 new");
});

test("puzzles and the games of the day are played on a phone", async ({ computer, visit }) => {
  const host = await computer.host();
  const bob = await host.client("bob");
  const { puzzle } = await bob("daily", { start: true, finish: true });
  const { missed = [] } = await bob("daily", { game: "boggle", start: true, finish: true });
  const page = await visit(host.url, "ann", PHONE);
  await page.getByRole("link", { name: "Daily puzzle" }).tap();
  await button(page, "Start").tap();
  await play.layTileThenSquare(page, Object.entries(puzzle?.answer?.tiles ?? {}));
  await button(page, "Check").tap();
  await expect(play.status(page)).toContainText("Right!");
  await button(page, "Today’s results").tap();
  await expect(page.locator(".results tbody tr")).toContainText(["ann", "bob"]);
  await page.keyboard.press("Escape");

  await page.goto(`${host.url}#study=daily-boggle`);
  await button(page, "Start").tap();
  await page.getByLabel("Word", { exact: true }).fill(missed[0] ?? "");
  await page.keyboard.press("Enter");
  await expect(page.locator(".words button")).toHaveText([missed[0] ?? ""]);

  await page.goto(`${host.url}#study=puzzles`);
  await button(page, "Give up").tap();
  await expect(play.status(page)).toContainText("The answer:");
  await button(page, "Next puzzle").tap();
  await expect(play.status(page)).toHaveText("Find the best move.");
});
