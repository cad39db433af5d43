// Goes through every screen on each kind of device. With SCREENSHOTS=FOLDER it saves a picture of each.

import { HINTS } from "./support/host";
import { inspect } from "./support/inspect";
import * as play from "./support/playing";
import { button, dialog } from "./support/playing";
import { DESKTOP, expect, PHONE, PHONE_ON_ITS_SIDE, TABLET, test } from "./support/test";

const DEVICES = {
  phone: PHONE,
  "phone-dark": { ...PHONE, colorScheme: "dark", locale: "en-US" },
  side: PHONE_ON_ITS_SIDE,
  tablet: TABLET,
  desktop: DESKTOP,
  "desktop-dark": { ...DESKTOP, colorScheme: "dark" },
} as const;

for (const [kind, device] of Object.entries(DEVICES)) {
  test(`every screen fits a ${kind}, and axe-core finds nothing serious`, async ({
    computer,
    open,
  }) => {
    const host = await computer.host(...HINTS);
    const page = await open(host.url, device);
    const look = (name: string) => inspect(page, `${kind}-${name}`);
    const lookInto = async (opener: string | RegExp, name: string, shows: string) => {
      if (!(await button(page, opener).isVisible())) return;
      await button(page, opener).click();
      await expect(dialog(page).locator(shows).first()).toBeVisible();
      await look(name);
      await page.keyboard.press("Escape");
    };
    const openTable = async (rules: string) => {
      await button(page, "Lobby").click();
      await button(page, "More options").click();
      await dialog(page)
        .getByLabel(/^Rules/)
        .selectOption(rules);
      await button(page, "Open the table").click();
      await button(page, "Add a bot").click();
    };
    const resign = async () => {
      await play.fromMenu(page, "Resign");
      await button(dialog(page), "Resign").click();
      await expect(page.locator(".result")).toBeVisible();
    };

    await expect(page.getByLabel("Your name")).toBeVisible();
    await look("welcome");
    const bob = await host.client("Bob");
    await bob("create", { rules: "club" });
    await page.goto(`${host.url}#name=Ann&secret=Ann`);
    await expect(button(page, "Invite Bob")).toBeVisible();
    await bob("chat", { text: "Anyone for a game?" });
    await look("lobby");
    await lookInto("Ann", "profile", "select");
    await lookInto("More options", "options", "select");
    await lookInto("Share this device", "sharing", "input");
    await button(page, "Invite a friend").click();
    await expect(page.locator(".qr-code")).toBeVisible();
    await look("waiting");

    await button(page, "Add a bot").click();
    const ask = await host.client("Ann");
    for (let turn = 0; turn < 7; ++turn) {
      await play.awaitTurn(page);
      await play.layByArrow(page, await play.bestTiles(ask, 2));
      if (turn < 6) await play.move(page, () => button(page, "Play").click());
    }
    await expect(page.locator(".bubble")).toBeVisible();
    await look("crossword");
    await lookInto("Score sheet", "sheet", "td");
    await lookInto(/^Unseen tiles/, "unseen", "li");
    await lookInto("Menu", "menu", "button");
    await button(page, "Take all back").click();
    await lookInto("Exchange", "exchange", ".slot");
    await resign();
    await look("result");
    await page.getByRole("link", { name: "Review" }).click();
    await button(page, "Earlier turn").click();
    await expect(play.rack(page)).toHaveCount(7);
    await look("review");

    await openTable("tournament");
    await expect(button(page, "Challenge").or(page.locator(".yours"))).toBeVisible();
    if (await page.locator(".yours").isVisible()) {
      await button(page, "Pass").click();
      await button(dialog(page), "Pass").click();
    }
    await expect(button(page, "Challenge")).toBeVisible();
    await look("challenge");
    await resign();

    await openTable("super");
    await play.awaitTurn(page);
    await look("super");
    await resign();

    await openTable("letters");
    await play.awaitTurn(page);
    await button(page, "E").click();
    await look("letters");
    await resign();

    await openTable("boggle");
    for (const die of [0, 1, 5]) await page.locator(".die").nth(die).click();
    await look("boggle");
    await button(page, "Finish").click();
    await button(dialog(page), "Finish").click();
    await page.locator(".words button").last().click();
    await look("boggle-result");

    await button(page, "Lobby").click();
    await bob("invite", { players: ["Ann"] });
    await button(page, "History").click();
    await expect(page.getByRole("link", { name: "Review" })).toHaveCount(5);
    await look("history");
  });

  test(`every screen of study fits a ${kind}`, async ({ computer, visit }) => {
    computer.run(["bench", "selfplay", "--games", "1", "--gcg", computer.folder]);
    const host = await computer.host("--max-search-seconds", "2");
    const page = await visit(host.url, "Ann", device);
    const look = (name: string) => inspect(page, `${kind}-study-${name}`);
    const go = (place: string) => page.goto(`${host.url}#study=${place}`);
    // On a wide screen, a panel is always open.
    const inPanel = async (title: string, act: () => Promise<void>) => {
      const opens = await button(page, title).isVisible();
      if (opens) await button(page, title).click();
      await act();
      if (opens) await page.keyboard.press("Escape");
    };

    await page.getByRole("link", { name: "Analysis board" }).click();
    await expect(button(page, "Enter a game")).toBeVisible();
    await look("home");
    await page.getByLabel("Open a file").setInputFiles(`${computer.folder}/game-000001.gcg`);
    await expect(play.status(page)).toContainText(/mistake|good move|Not judged/);
    for (let turn = 0; turn < 10; ++turn) await button(page, "Later turn").click();
    await inPanel("Best moves", async () => {
      await button(page, "Simulate").click();
      await expect(page.locator(".trials")).toBeVisible();
      await look("simulation");
    });
    await look("board");
    await inPanel("Winning chances", () => look("chances"));
    await inPanel("Menu", () => look("menu"));

    await go("setup");
    await expect(button(page, "Blank")).toBeVisible();
    await look("setup");
    await go("words");
    await page.getByLabel("Anagram").fill("retain?");
    await button(page, "Search").click();
    await button(page, "Quiz the anagrams").click();
    await look("words");
    await go("quiz");
    await expect(button(page, "Give up")).toBeVisible();
    await look("quiz");
    await button(page, "Give up").click();
    await look("answers");
    await go("daily");
    await button(page, "Start").click();
    await expect(play.rack(page)).toHaveCount(7);
    await look("puzzle");
    await go("daily-boggle");
    await button(page, "Start").click();
    await expect(page.locator(".die")).toHaveCount(16);
    await look("boggle");
  });
}
