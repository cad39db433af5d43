import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { inspect } from "./support/inspect";
import * as play from "./support/playing";
import { button, dialog } from "./support/playing";
import { expect, PHONE, test } from "./support/test";

const PLAYERS =
  "Name\tRating\nAnn Lee\t1700\nBob <b>Ray\t1600\nZoë Marsh-Whitworth\t1500\nCy\t1400\nDi\t";

const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });

test("a club night is run from the director's page and the players' phones", async ({
  computer,
  open,
}) => {
  const file = `${computer.folder}/night.club`;
  const host = await computer.host("--event", file);
  const director = await open(`${host.directorLink}&name=dee&secret=dee`);
  await button(director, "Add a list or a file").click();
  await dialog(director).getByRole("textbox").fill(PLAYERS);
  await button(director, "Add them").click();
  await expect(director.locator(".standings").first().locator("tbody tr")).toHaveCount(5);
  expect(director.url()).not.toContain("director=");
  await inspect(director, "director-players");
  await button(director, "Settings").click();
  await director.getByLabel(/^Rounds/).fill("3");
  await inspect(director, "director-settings");
  await button(director, "Save").click();
  await button(director, "Games").click();
  await button(director, "Pair round 1").click();
  await button(director, "Pair").click();
  await button(director, "Start the clock").click();

  const wall = await open(`${host.url}#event=wall`);
  await expect(wall.getByRole("timer")).toHaveText(/^(50:00|49:\d\d)$/);
  const ann = await open(`${host.url}#event=home&name=Ann_Lee&secret=a`, PHONE);
  await expect(ann.locator(".own-game")).toHaveText("Board 1, against Zoë Marsh-Whitworth");
  await inspect(ann, "phone-own-game");
  await ann.getByLabel("Your score").fill("41");
  await ann.getByLabel("Zoë Marsh-Whitworth").fill("388");
  await button(ann, "Send the scores").click();
  await expect(button(ann, "It is right")).toBeVisible();
  await ann.getByLabel("Your score").fill("412");
  await button(ann, "Send the scores").click();
  await expect(wall.locator(".pairings")).toContainText("?");

  const zoe = await open(`${host.url}#event=home&name=zoe&secret=z`, PHONE);
  await expect(zoe.locator(".names button").first()).toHaveText("Zoë Marsh-Whitworth");
  await inspect(zoe, "phone-who");
  await button(zoe, "Zoë Marsh-Whitworth").click();
  await button(zoe, "Yes").click();
  await expect(button(zoe, "Confirm")).toBeVisible();
  await inspect(zoe, "phone-confirm");
  await button(zoe, "Confirm").click();
  await expect(ann.getByText("You won.")).toBeVisible();

  computer.run(["club", "result", file, "bob", "500", "cy", "300"]);
  await expect(wall.locator(".standings tbody tr").first()).toContainText("Bob <b>Ray1–0+200");
  await inspect(wall, "wall");
  await inspect(director, "director-games");
  await button(director, "Log").click();
  await button(director, "Undo").first().click();
  await dialog(director).getByRole("button", { name: "Undo" }).click();
  await expect(wall.locator(".standings tbody tr").first()).toContainText("Di");

  const saving = director.waitForEvent("download");
  await button(director, "Download a.t").click();
  expect(readFileSync(await (await saving).path(), "utf8")).toContain("1700 3; 412; board 1");
  await link(director, "Print").click();
  await button(director, "Cross-table").click();
  await expect(director.locator(".wide tbody tr").nth(1)).toContainText("W 5 +24");
  await button(director, "Score cards").click();
  await director.emulateMedia({ media: "print" });
  await expect(director.locator(".score-cards tbody tr")).toHaveCount(15);
  await expect(button(director, "Print")).toBeHidden();
  await inspect(director, "printed-cards");

  await zoe.goto(`${host.url}#event=direct`);
  await expect(zoe.getByText("needs the director’s own link")).toBeVisible();
  await zoe.goto(host.directorLink);
  await expect(button(zoe, "Pair round 2")).toBeVisible();
  await inspect(zoe, "phone-director");
});

test("an online game of the event is a tap away, and its result enters itself", async ({
  computer,
  open,
}) => {
  const file = `${computer.folder}/night.club`;
  computer.run(["club", "new", file, "--players", "-", "--set", "online=true"], "ann\nbob\n");
  const host = await computer.host("--event", file);
  const arrive = (name: string) => open(`${host.url}#event=home&name=${name}&secret=s`, PHONE);
  const [ann, bob] = await Promise.all([arrive("ann"), arrive("bob")]);
  computer.run(["club", "pair", file, "--game", "bob", "ann"]);
  for (const page of [ann, bob]) await link(page, "Go to your table").click();
  await play.awaitTurn(bob);
  await play.fromMenu(bob, "Resign");
  await dialog(bob).getByRole("button", { name: "Resign" }).click();
  await link(ann, "Club event").click();
  await expect(ann.getByText("You won.")).toBeVisible();
  await expect
    .poll(() => computer.run(["club", "log", file]).stdout)
    .toContain("bob 0, ann 1. bob gave up");
});

test("a kiosk judges without a name, and a clock counts overtime across a reload", async ({
  computer,
  open,
}) => {
  const host = await computer.host();
  const page = await open(`${host.url}#event=kiosk`, PHONE);
  await page.getByRole("textbox").fill("cat dgo");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toHaveText("CAT, DGOThe play is unacceptable.");
  await inspect(page, "phone-judge");

  await page.clock.install();
  await page.goto(`${host.url}#event=clock`);
  const faces = page.locator(".face");
  await faces.last().tap();
  await page.clock.fastForward("26:10");
  await faces.last().tap();
  await faces.first().tap();
  await button(page, "Pause").tap();
  await page.reload();
  await expect(faces.first()).toContainText(/−1:1\dOvertime: 20 points off/);
  await expect(faces.last()).toContainText(/25:00|24:5/);
  await inspect(page, "phone-clock");
});

test("a child's handicap is seen before it is agreed, and a move is taken back", async ({
  computer,
  visit,
}) => {
  const host = await computer.host();
  const parent = await visit(host.url, "pat", PHONE);
  await button(parent, "More options").click();
  await dialog(parent).getByLabel("Family game").check();
  await dialog(parent).getByText("Handicaps", { exact: true }).click();
  await dialog(parent).getByLabel("Somebody who is yet to come").fill("kim");
  await dialog(parent)
    .getByRole("group", { name: "kim" })
    .getByLabel("Points to start with")
    .selectOption("50");
  await inspect(parent, "phone-handicaps");
  await button(parent, "Open the table").click();
  await expect(parent.getByText("Table 1")).toBeVisible();

  const child = await visit(host.url, "kim", PHONE);
  await button(child, "More options").waitFor();
  await child.goto(`${host.url}#table=1`);
  await expect(child.locator(".facts").first()).toContainText("kimstarts with 50 points");
  await expect(child.locator(".facts").first()).not.toContainText("Clock");
  await inspect(child, "phone-agree");
  await child.locator(".buttons .primary").click();

  const ask = await host.client("kim");
  await expect(child.locator(".board")).toBeVisible();
  const { seated } = await ask("snapshot", { table: 1 });
  const [first, second] = seated[0] === "kim" ? [child, parent] : [parent, child];
  const mover = await host.client(seated[0] ?? "");
  const { moves } = await mover("hint", { table: 1 });
  await mover("move", { table: 1, move: moves[0]?.move ?? "" });
  await play.awaitTurn(second);
  await play.fromMenu(first, "Take back my move");
  await button(second, "Yes").click();
  await play.awaitTurn(first);
  await expect(second.locator(".board .tile")).toHaveCount(0);
  expect((await second.locator(".player .score").allTextContents()).sort()).toEqual(["0", "50"]);
});
