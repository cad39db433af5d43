import { once } from "node:events";
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { HINTS } from "./support/host";
import * as play from "./support/playing";
import { button, dialog, rack } from "./support/playing";
import { DESKTOP, expect, PHONE, test } from "./support/test";

async function inOrderOfPlay(a: Page, b: Page): Promise<[Page, Page]> {
  for (const page of [a, b]) await expect(rack(page)).toHaveCount(7);
  return (await button(a, "Pass").isEnabled()) ? [a, b] : [b, a];
}

test("a friend comes by a link that has the table and the password", async ({ computer, open }) => {
  const host = await computer.host("--password", "open sesame");
  const ann = await open(host.url);
  await ann.getByLabel("Your name").fill("Ann");
  await ann.keyboard.press("Enter");
  await ann.getByLabel("Password").fill("open sesame");
  await ann.keyboard.press("Enter");
  await button(ann, "Invite a friend").click();
  const link = await ann.getByLabel("Link", { exact: true }).inputValue();
  expect(link).toMatch(/\/#table=1&key=\w+&password=open\+sesame$/);

  const bob = await open(link, PHONE);
  await expect(bob).not.toHaveURL(/sesame/);
  await bob.getByLabel("Your name").fill("ann");
  await button(bob, "Play").tap();
  await expect(bob.getByRole("alert")).toContainText("That name is taken");
  await bob.getByLabel("Your name").fill("Bob");
  await button(bob, "Play").tap();
  await expect(rack(bob)).toHaveCount(7);

  const markup = `<img src=x onerror="document.title='owned'"><b>hi</b>`;
  await ann.getByLabel("Message").fill(markup);
  await ann.keyboard.press("Enter");
  await button(bob, "Chat (1)").tap();
  await expect(bob.locator(".chat-lines")).toHaveText(`Ann ${markup}`);
  await expect(bob.locator(".chat-lines img")).toHaveCount(0);

  const eve = await open(link.replace(/key=\w+/, "key=0&name=eve&secret=eve"));
  await expect(eve.getByRole("alert")).toHaveText(
    "This table has closed, or its game is private. A table that has not started closes when its host stops, so you may need a new link.",
  );
});

test("people invite, agree on rules, challenge, pause and adjourn", async ({ computer, visit }) => {
  const host = await computer.host("--rules", "club");
  const [ann, bob] = [await visit(host.url, "ann"), await visit(host.url, "bob")];
  await button(ann, "Write to bob").click();
  await dialog(ann).getByLabel("Message").fill("A game?");
  await ann.keyboard.press("Enter");
  await ann.keyboard.press("Escape");
  await expect(bob.locator(".chat-lines")).toHaveText("ann to bob A game? Reply to ann");
  await button(ann, "Invite bob").click();
  await button(bob, "Accept").click();
  await button(ann, "Change the settings").click();
  await dialog(ann)
    .getByLabel(/^Rules/)
    .selectOption("tournament");
  await button(ann, "Propose").click();
  await expect(bob.getByRole("heading", { name: "Tournament" })).toBeVisible();
  await button(bob, "Agree to the rules").click();

  const [first, second] = await inOrderOfPlay(ann, bob);
  await expect(first.locator(".to-move .clock")).toHaveText(/^2[45]:\d\d$/);
  await first.keyboard.type(`${(await rack(first).allTextContents()).join("").toLowerCase()}\n`);
  await expect(second.locator(".tile.offered").first()).toBeVisible();
  await button(second, "Challenge").click();
  await button(dialog(second), "Challenge").click();
  await expect(first.locator(".sheet")).toContainText("Taken back: 8H");
  await expect(play.status(first)).toContainText("is struck out");
  await expect(play.laid(first)).toHaveCount(0);

  const cy = await visit(host.url, "cy");
  await cy.getByRole("link", { name: "Watch" }).click();
  await expect(cy.locator(".sheet")).toContainText("Taken back");
  await expect(rack(cy)).toHaveCount(0);

  await play.fromMenu(first, "Pause");
  await button(second, "Yes").click();
  await expect(play.status(cy)).toContainText("The game is paused.");
  await button(second, "Resume").click();
  await button(first, "Yes").click();
  await play.fromMenu(second, "Adjourn");
  await button(first, "Yes").click();
  await expect(second.getByRole("link", { name: "Restore" })).toBeVisible();
  await first.getByRole("link", { name: "Restore" }).click();
  await expect(play.status(second)).toContainText("Your turn");

  await play.fromMenu(first, "Resign");
  await button(dialog(first), "Resign").click();
  await expect(second.locator(".result h2")).toHaveText("You win!");
  await button(first, "Rematch").click();
  await button(second, "Accept the rematch").click();
  await button(second, "Agree to the rules").click();
  await inOrderOfPlay(ann, bob);
});

test("words are put to a vote, after the page's own silent check", async ({ computer, visit }) => {
  const host = await computer.host("--seats", "2", "--rules", "club", "--set", "rated=false");
  const [first, second] = await inOrderOfPlay(
    await visit(host.url, "ann"),
    await visit(host.url, "bob"),
  );
  await first.keyboard.type(`${(await rack(first).allTextContents()).join("").toLowerCase()}\n`);
  await expect(first.locator(".prompt")).toContainText("Do you stand by");
  await button(first, "Yes").click();
  await expect(second.locator(".prompt")).toContainText("Do you accept");
  await button(second, "Yes").click();
  await expect(second.locator(".tile.last").first()).toBeVisible();
});

test("a player reads and answers private and public chat, and a reload keeps it", async ({
  computer,
  visit,
}) => {
  const host = await computer.host("--seats", "2");
  const page = await visit(host.url, "ann", PHONE);
  await expect(page.getByRole("status")).toHaveText("You have a seat. Waiting for 1 more player.");
  const bob = await host.client("bob");
  await bob("sit", {});
  await expect(rack(page)).toHaveCount(7);
  const late = await visit(host.url, "cy");
  await expect(play.status(late)).toContainText("You are watching.");

  for (let line = 0; line < 15; ++line) await bob("chat", { text: `Line ${line}` });
  await bob("chat", { to: "ann", text: "Psst" });
  await expect(page.locator(".toasts")).toContainText("bob to ann: Psst");
  await page.reload();
  await button(page, "Chat (1)").tap();
  await expect(page.locator(".chat-lines p").first()).toHaveText("bob to everyone Line 0");
  await expect(button(page, "Reply to bob")).toBeInViewport();
  await button(page, "Reply to bob").tap();
  await page.keyboard.type("A secret\n");
  await expect(page.locator(".chat-lines p").last()).toHaveText("ann to bob A secret");
  await page.keyboard.type("Hello\n");
  await expect(late.locator(".chat-lines p").last()).toHaveText("ann Hello");
  await expect(late.locator(".chat-lines")).not.toContainText("secret");
});

test("the last game of a match ends on its result", async ({ computer, visit }) => {
  const host = await computer.host("--bots", "1", "--games", "1");
  const page = await visit(host.url, "ann", PHONE);
  await play.awaitTurn(page);
  await play.fromMenu(page, "Resign");
  await button(dialog(page), "Resign").tap();
  await expect(page.locator(".result")).toContainText(/ann resigned\..*The host has closed\./);
  await expect(page.locator(".lost, .result button")).toHaveCount(0);
});

test("a latecomer watches a game that play has taken up again", async ({ computer, open }) => {
  const flags = ["play", "--web", "--name", "ann", "--port", "0"];
  const env = { BROWSER: "true" };
  for (const guest of ["bob", "cy"]) {
    const { child, lineWith } = computer.start(flags, { env });
    const link = await lineWith("secret=");
    const ann = await open(link);
    await play.awaitTurn(ann);
    const late = await open(link.replace("name=ann", `name=${guest}`));
    await expect(play.status(late)).toContainText("You are watching.");
    await expect(late).toHaveURL(/#table=1$/);
    child.kill("SIGINT");
    await once(child, "exit");
    await expect(ann.locator(".lost")).toContainText("will go on when it is back");
  }
});

test("a slow game says in the lobby whose turn it is", async ({ computer, visit }) => {
  const host = await computer.host("--set", "slow=true");
  const [ann, bob] = [await host.client("ann"), await host.client("bob")];
  await ann("create", {});
  await bob("sit", { table: 1 });
  const [first, second = ""] = (await ann("snapshot", {})).seated;
  const page = await visit(host.url, second, PHONE);
  await expect(page.getByRole("link", { name: "Open" })).toBeVisible();
  await expect(page).toHaveTitle("Wordhall");
  await (first === "ann" ? ann : bob)("move", { move: "-" });
  await expect(page).toHaveTitle(/Your turn/);
  await page.getByRole("link", { name: "Your turn" }).tap();
  await expect(rack(page)).toHaveCount(7);
});

test("a finished game is listed, stepped through and downloaded", async ({ computer, visit }) => {
  computer.run([
    "host",
    "--bots",
    "2",
    "--games",
    "1",
    "--seed",
    "3",
    "--store",
    `${computer.folder}/db`,
  ]);
  const hall = await computer.host("--store", `${computer.folder}/db`);
  const page = await visit(hall.url, "ann");
  await button(page, "Leaders").click();
  await expect(page.locator(".figures tbody tr")).toHaveCount(2);
  await button(page, "History").click();
  await page.getByRole("link", { name: "Review" }).click();
  await expect(play.status(page)).toContainText("wins");

  const { events } = await (await hall.client("ann"))("replay", { game: 1 });
  const opening = events.find((event) => event.event === "played");
  const dealt = events.find((event) => event.event === "dealt");
  await page.keyboard.press("Home");
  await expect(page.locator(".square .tile")).toHaveCount(0);
  await expect(rack(page)).toHaveText(Array.from(dealt?.drawn ?? "", (l) => l.replace("?", "")));
  await page.locator(".moves button").first().click();
  await expect(play.laid(page).first()).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".tile.last")).toHaveCount(opening?.drew ?? 0);

  const download = page.waitForEvent("download");
  await play.fromMenu(page, "Download GCG");
  const file = await (await download).path();
  expect(readFileSync(file, "utf8")).toContain(opening?.move);
  expect(computer.run(["score", file]).status).toBe(0);

  const adapted = page.waitForEvent("download");
  await button(page, "Download for MAGPIE").click();
  expect(readFileSync(await (await adapted).path(), "utf8")).toBe(
    computer.run(["convert", file, "--for", "magpie"]).stdout,
  );
  await expect(play.dialog(page)).toContainText("The #lexicon line is left out");
});

test("an identity goes from a browser to a terminal, and back", async ({ computer, open }) => {
  const host = await computer.host("--public-url", "http://127.0.0.1:1/");
  const address = `127.0.0.1:${host.port}`;
  const page = await open(`http://${address}/`);
  await page.getByLabel("Your name").fill("Zoë");
  await page.keyboard.press("Enter");
  await button(page, "Zoë").click();
  await button(page, "Play on another device").click();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  expect(computer.run(["join", address, "--name", "Zoë"]).status).toBe(1);
  expect(computer.run(["join", address, "--identity", link]).stdout).toContain("Welcome, Zoë.");
  expect(computer.run(["join", address, "--name", "Zoë"]).status).toBe(0);

  const { stdout } = computer.run(["join", address, "--name", "max", "--link"]);
  const other = await open(stdout.trim().replace(":1/", `:${host.port}/`));
  await expect(button(other, "max")).toBeVisible();
  await expect(other).not.toHaveURL(/secret/);
});

test("play --web opens its player's game, and a friend's link leads to it", async ({
  computer,
  open,
}) => {
  const opened = `${computer.folder}/opened`;
  const env = { BROWSER: computer.file("browser", `#!/bin/sh\necho "$1" >${opened}\n`) };
  const flags = ["--friends", "1", "--name", "ann", "--port", "0", "--bind", "127.0.0.1", ...HINTS];
  const { lineWith } = computer.start(["play", "--web", ...flags], { env });
  const friends = await lineWith("http://");
  const own = await lineWith("secret=");
  await expect
    .poll(() =>
      Promise.resolve()
        .then(() => readFileSync(opened, "utf8"))
        .catch(() => ""),
    )
    .toBe(`${own}\n`);
  const ann = await open(own);
  const bob = await open(friends, PHONE);
  await bob.getByLabel("Your name").fill("bob");
  await button(bob, "Play").tap();
  await inOrderOfPlay(ann, bob);
});

for (const [locale, words] of Object.entries({
  "fr-CA": "Jouer contre un robot",
  de: "Gegen einen Bot",
  "es-MX": "Jugar contra un bot",
  ja: "Play a bot",
})) {
  test(`a browser that prefers ${locale} reads "${words}"`, async ({ computer, visit }) => {
    const page = await visit((await computer.host()).url, "ann", { ...DESKTOP, locale });
    await expect(button(page, words)).toBeVisible();
  });
}
