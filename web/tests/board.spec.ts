import { HINTS } from "./support/host";
import * as play from "./support/playing";
import { button, dialog, laid, rack, square } from "./support/playing";
import { expect, PHONE, test } from "./support/test";

test("a refused move says why, and its tiles stay", async ({ computer, visit }) => {
  const page = await visit((await computer.host("--seats", "1")).url, "ann", PHONE);
  await play.awaitTurn(page);
  const letters = await rack(page).allTextContents();
  const places = ["A1", "B1", "C1", "D1", "E1", "F1", "G1"];
  await play.layTileThenSquare(
    page,
    letters.map((letter, at) => [places[at] ?? "", letter || "?Q"]),
  );
  await button(page, "Play").tap();
  await expect(page.locator(".status.problem")).toHaveText("The first word must cover the star.");
  await play.slide(page, square(page, "A1"), square(page, "H8"));
  await expect(play.status(page)).toHaveText("The tiles must lie in one row or column.");
  await expect(laid(page)).toHaveCount(7);

  await button(page, "Take all back").tap();
  await page.getByLabel("Type a move").fill(`8h ${letters.join("").toLowerCase()}`);
  await page.keyboard.press("Enter");
  await expect(play.status(page)).toHaveText(`${letters.join("")} is not in the dictionary.`);
  await expect(laid(page)).toHaveText(letters.filter(Boolean));
});

test("the rack is arranged and a move planned out of turn", async ({ computer, visit }) => {
  const host = await computer.host("--seats", "2", ...HINTS);
  const people = { ann: await host.client("ann"), bob: await host.client("bob") };
  await people.ann("sit", {});
  await people.bob("sit", {});
  const [first = "", second = ""] = (await people.ann("snapshot", {})).seated;
  const page = await visit(host.url, second, PHONE);
  await expect(rack(page)).toHaveCount(7);
  const [a = "", b = "", c = "", d = "", ...rest] = await rack(page).allTextContents();
  const slot = (at: number) => page.locator(".controls .slot").nth(at);
  await play.slide(page, slot(0), slot(2));
  await slot(1).tap();
  await slot(3).tap();
  await expect(rack(page)).toHaveText([c, d, a, b, ...rest]);
  await play.layByDragging(page, [
    ["A1", c],
    ["H8", d],
  ]);
  await expect(button(page, "Play")).toBeDisabled();

  const mover = people[first as "ann"];
  await mover("move", { move: (await mover("hint", {})).moves.find((m) => m.score)?.move ?? "" });
  await expect(square(page, "H8").locator(".last")).toBeVisible();
  await expect(laid(page)).toHaveText([c]);
  await expect(rack(page)).toHaveText([d, a, b, ...rest]);
});

test("an exchange and a resignation are confirmed", async ({ computer, visit }) => {
  const host = await computer.host("--seats", "2", "--bots", "1");
  const page = await visit(host.url, "ann");
  await play.awaitTurn(page);
  const kept = (await rack(page).allTextContents()).slice(2);
  await page.keyboard.press("-");
  for (const slot of [0, 1]) await dialog(page).locator(".slot").nth(slot).click();
  await button(page, "Exchange 2 tiles").click();
  await expect(page.locator(".sheet")).toContainText("Exchanged 2");
  expect((await rack(page).allTextContents()).slice(0, 5).sort()).toEqual(kept.sort());

  await play.fromMenu(page, "Resign");
  await button(page, "Cancel").click();
  await expect(page.locator(".result")).toBeHidden();
  await play.fromMenu(page, "Resign");
  await button(dialog(page), "Resign").click();
  await expect(page.locator(".result")).toContainText("strong1 wins");
  await expect(page.locator(".result")).toContainText("Your rating is now");
});

test("keys that spell a tile of several letters lay that tile", async ({ computer, visit }) => {
  const counts = { A: 1, L: 1, "L·L": 1, NY: 1, QU: 1, Ç: 1 };
  const tiles = Object.entries(counts).map(([letter, count]) => ({ letter, count, points: 10 }));
  const set = computer.file(
    "set.json",
    JSON.stringify({ version: 1, name: "s", blanks: 1, tiles }),
  );
  const words = computer.file("words.txt", "al·lnyquç\n");
  const host = await computer.host(
    "--seats",
    "1",
    "--set",
    "max_players=1",
    "--tiles",
    set,
    "--dict",
    words,
  );
  const page = await visit(host.url, "ann");
  await play.awaitTurn(page);
  await page.keyboard.type("allnyqu");
  await page.evaluate(() =>
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ç", bubbles: true })),
  );
  await expect(laid(page)).toHaveText(["A", "L·L", "NY", "QU", "Ç"]);
  await expect(rack(page)).toHaveText(["", "L"]);
  await play.move(page, () => page.keyboard.press("Enter"));
  await expect(page.locator(".sheet")).toContainText("8H A[L·L][NY][QU]Ç");
});

for (const name of ["catalan", "dutch", "french", "german", "italian", "polish", "spanish"]) {
  test(`every ${name} letter fits its tile`, async ({ computer, visit }) => {
    const flags = ["--tiles", name, "--dict", computer.file("words.txt", "al\n")];
    const host = await computer.host("--rules", "letters", "--seats", "2", "--bots", "1", ...flags);
    const page = await visit(host.url, "ann", PHONE);
    const letters = page.locator(".letter-picker .letter");
    await expect(letters.first()).toHaveText("A");
    const tooWide = await letters.evaluateAll(
      (all) =>
        all.filter((letter) => letter.scrollWidth > (letter.parentElement?.clientWidth ?? 0))
          .length,
    );
    expect(tooWide).toBe(0);
    await expect(button(page, "Play")).toBeInViewport({ ratio: 1 });
  });
}

test("people who share a device see a rack only when they ask", async ({ computer, visit }) => {
  const host = await computer.host();
  const page = await visit(host.url, "ann", PHONE);
  await button(page, "Share this device").tap();
  await page.getByLabel("Player 2").fill("bob");
  await page.getByLabel("Player 3").fill("ANN");
  await button(page, "Start").tap();
  await expect(page.getByRole("alert")).toContainText("a name of their own");
  await page.getByLabel("Player 3").fill("cy");
  await button(page, "Start").tap();
  const seen = [];
  for (let turn = 0; turn < 3; ++turn) {
    const reveal = button(page, /^I am/);
    await expect(reveal).toBeVisible();
    await expect(rack(page)).toHaveCount(0);
    await expect(button(page, /^Unseen tiles/)).toBeHidden();
    seen.push(await reveal.innerText());
    if (turn === 1) await page.reload();
    await reveal.tap();
    await expect(rack(page)).toHaveCount(7);
    await button(page, "Pass").tap();
    await button(dialog(page), "Pass").tap();
  }
  expect(seen.sort()).toEqual(["ann", "bob", "cy"].map((name) => `I am ${name}: show my tiles`));
  await play.fromMenu(page, "Pause");
  await button(page, "Resume").tap();
  await expect(button(page, /^I am/)).toBeVisible();
  await play.fromMenu(page, "Resign");
  await expect(dialog(page)).toContainText(/(ann|bob|cy): Resign this game/);
});

test("the arrow steps back when the last tile is tapped off", async ({ computer, visit }) => {
  const host = await computer.host("--bots", "1");
  const page = await visit(host.url, "ann", PHONE);
  await play.awaitTurn(page);
  await play.square(page, "A1").tap();
  const slot = page.locator(".controls .slot:not([aria-label^=blank])").first();
  for (let taps = 0; taps < 3; ++taps) await slot.tap();
  await expect(play.square(page, "A1").locator(".laid")).toBeVisible();
});
