// Whole games against the host's own bots.

import type { Page } from "@playwright/test";
import { HINTS } from "./support/host";
import type { Ask, Computer } from "./support/host";
import * as play from "./support/playing";
import { button, dialog, square } from "./support/playing";
import { DESKTOP, expect, PHONE, test } from "./support/test";

async function expectResult(page: Page, ask: Ask, reason: RegExp): Promise<void> {
  await expect(page.locator(".result")).toBeVisible();
  const [game] = (await ask("history", {})).games;
  expect(game?.reason).toMatch(reason);
  expect(game?.scores.ann).toBeGreaterThan(0);
  await expect(page.locator(".player .score")).toHaveText(
    Object.values(game?.scores ?? {}).map(String),
  );
}

for (const by of ["touch", "keyboard"]) {
  const isTouch = by === "touch";
  const device = isTouch ? PHONE : DESKTOP;
  const press = (page: Page, name: string) =>
    isTouch ? button(page, name).last().tap() : button(page, name).last().press("Enter");
  const submit = (page: Page) => (isTouch ? press(page, "Play") : page.keyboard.press("Enter"));
  const pass = async (page: Page) => {
    await (isTouch ? press(page, "Pass") : page.keyboard.press("="));
    await expect(dialog(page)).toContainText("Pass your turn?");
    await (isTouch ? press(page, "Pass") : page.keyboard.press("Enter"));
  };

  test(`a crossword game by ${by}`, async ({ computer, visit }) => {
    const host = await computer.host(...HINTS);
    const page = await visit(host.url, "ann", device);
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await press(page, "Play a bot");
    const ask = await host.client("ann");
    const ways = [play.layByDragging, play.layTileThenSquare, play.layByArrow];
    for (let turn = 0; await play.awaitTurn(page); ++turn) {
      await expect(page).toHaveTitle(/Your turn/);
      const tiles = await play.bestTiles(ask, 1);
      if (tiles.length === 0) {
        await pass(page);
        continue;
      }
      await (isTouch ? ways[turn % ways.length] : play.layByKeys)?.(page, tiles);
      const { score } = await ask("preview", { table: 1, tiles: Object.fromEntries(tiles) });
      await expect(play.status(page)).toContainText(`${score} point`);
      await play.move(page, () => submit(page));
    }
    await expectResult(page, ask, /out|scoreless/);
    await press(page, "Rematch");
    await expect(page).toHaveURL(/table=2/);
    await expect(play.rack(page)).toHaveCount(7);
  });

  const smallBoard = (computer: Computer) =>
    computer.file("board.json", '{"version":1,"name":"small","rows":["....","....","...."]}');

  test(`a game of letters by ${by}`, async ({ computer, visit }) => {
    const host = await computer.host(
      "--rules",
      "letters",
      "--set",
      `board=${smallBoard(computer)}`,
    );
    const page = await visit(host.url, "ann", device);
    await press(page, "Letters");
    await press(page, "Play a bot");
    const ask = await host.client("ann");
    const choose = async () => {
      const { tiles = {} } = await ask("snapshot", { table: 1 });
      const free = Array.from("123").flatMap((row) => Array.from("ABCD", (column) => column + row));
      const tries = free.flatMap((at) => (tiles[at] ? [] : Array.from("AEIOST", (l) => [at, l])));
      for (const [at = "", letter = ""] of tries) {
        const { score, unknown_words } = await ask("preview", {
          table: 1,
          move: `${at} ${letter}`,
        });
        if (score > 0 && unknown_words?.length === 0) return [at, letter];
      }
      return tries[0] ?? [];
    };
    const result = page.locator(".result");
    const yes = button(page, "Yes");
    for (;;) {
      await expect(result.or(yes).or(page.locator(".status .yours"))).toBeVisible();
      if (await result.isVisible()) break;
      const { seq } = await ask("snapshot", { table: 1 });
      if (await yes.isVisible()) {
        await press(page, "Yes");
      } else {
        const [at = "", letter = ""] = await choose();
        await (isTouch ? square(page, at).tap() : play.steerTo(page, at));
        await (isTouch ? press(page, letter) : page.keyboard.press(letter));
        await play.move(page, () => submit(page));
      }
      const now = () => ask("snapshot", { table: 1 }).catch(() => ({ seq: 0 }));
      await expect.poll(async () => (await now()).seq).not.toBe(seq);
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
    await expectResult(page, ask, /full|scoreless/);
  });

  test(`a game of Boggle by ${by}`, async ({ computer, visit }) => {
    const host = await computer.host("--rules", "boggle", ...HINTS);
    const page = await visit(host.url, "ann", device);
    await press(page, "Boggle");
    await press(page, "Play a bot");
    await expect(page.locator(".die")).toHaveCount(16);
    const ask = await host.client("ann");
    const { words } = await ask("solve", { game: 1 });
    const chosen = words.filter(({ familiar }) => !familiar).slice(0, 6);
    const enter = async ({ word, path }: (typeof words)[0], traces: boolean) => {
      const dice = path.map((cell) => page.locator(".die").nth(cell));
      if (!isTouch) return page.keyboard.type(`${word.toLowerCase()}\n`);
      if (traces) return play.slide(page, ...dice);
      for (const die of dice) await die.tap();
      return press(page, "Send");
    };
    for (const [at, word] of chosen.entries()) {
      await enter(word, at % 2 === 0);
      await expect(page.locator(".words li").first()).toHaveText(word.word);
    }
    for (const word of chosen.slice(0, 1)) await enter(word, true);
    await expect(play.status(page)).toHaveText("You have that word already.");
    await press(page, "Finish");
    await button(dialog(page), "Finish").press("Enter");
    await expectResult(page, ask, /finished/);

    const missed = page
      .locator("section", { hasText: /^Missed/ })
      .getByRole("button")
      .first();
    await missed.click();
    const spelling = (await missed.innerText()).split(/\s/)[0];
    const cells = await page
      .locator(".die")
      .evaluateAll((dice) => dice.map((die) => die.dataset.order));
    const { path = [] } = words.find(({ word }) => word === spelling) ?? {};
    expect(path.map((cell) => cells[cell])).toEqual(path.map((_, at) => String(at + 1)));
    expect(path.length).toBeGreaterThan(2);
  });
}

test("Boggle alone counts what is left, and ends when all is found", async ({
  computer,
  visit,
}) => {
  const host = await computer.host("--rules", "boggle", "--set", "grid_size=3");
  const page = await visit(host.url, "ann");
  await button(page, "Boggle").click();
  await button(page, "Play alone").click();
  await button(page, "Menu").click();
  await page.getByLabel("Count only familiar words").check();
  await page.getByLabel("Show how many words start").check();
  await page.keyboard.press("Escape");
  const { words } = await (await host.client("ann"))("solve", { game: 1 });
  const wanted = words.filter(({ familiar }) => familiar);
  await expect(play.status(page)).toHaveText(`Found 0 of ${wanted.length}`);
  await expect(page.locator(".die").first()).toHaveAttribute(
    "data-starts",
    String(wanted.filter(({ starts }) => starts.includes(0)).length),
  );
  for (const { word } of wanted) await page.keyboard.type(`${word}\n`);
  const points = wanted.reduce((sum, word) => sum + word.points, 0);
  await expect(page.locator(".result h2")).toContainText(`${points} point`);
});

test("Super Big Boggle has double faces, and blocked dice that cannot be chosen", async ({
  computer,
  visit,
}) => {
  const host = await computer.host("--rules", "super-big-boggle", "--seed", "1");
  const page = await visit(host.url, "ann");
  await button(page, "Boggle").click();
  await button(page, "Play alone").click();
  const dice = page.locator(".die");
  await expect(dice).toHaveCount(36);
  await page.getByRole("button", { name: /^Blocked/ }).click({ force: true });
  await expect(page.locator(".die[aria-pressed=true]")).toHaveCount(0);

  const { words } = await (await host.client("ann"))("solve", { game: 1 });
  const doubled = words.filter(({ word, path }) => word.length > path.length && !/QU/.test(word));
  expect(doubled.length).toBeGreaterThan(0);
  for (const { word, path } of doubled.slice(0, 2)) {
    for (const cell of path) await dice.nth(cell).click();
    await button(page.locator(".controls"), "Send").click();
    await expect(page.locator(".words li:not(.pending)").first()).toHaveText(word);
  }
});
