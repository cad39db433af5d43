import { HINTS } from "./support/host";
import { Network } from "./support/network";
import * as play from "./support/playing";
import { button, laid } from "./support/playing";
import { expect, PHONE, test } from "./support/test";

const ALONE = ["--seats", "1", ...HINTS];

for (const lost of ["losesRequests", "losesAnswers"] as const) {
  for (const reloads of [false, true]) {
    test(`a move is made once if the network ${lost}${reloads ? ", across a reload" : ""}`, async ({
      computer,
      visit,
    }) => {
      const host = await computer.host(...ALONE);
      const network = await Network.to(host.port);
      const page = await visit(network.url, "ann", PHONE);
      await play.awaitTurn(page);
      await page.clock.install();
      await page.reload();
      await play.awaitTurn(page);
      const ask = await host.client("ann");
      const tiles = await play.bestTiles(ask, 1);
      await play.layByArrow(page, tiles);
      await expect(play.status(page)).toContainText("points");

      // The page asks for the move's notation first, and the network fails just after that.
      await page.exposeFunction("fail", () => (network[lost] = true));
      await page.evaluate(() => {
        // eslint-disable-next-line @typescript-eslint/unbound-method -- it is called on its socket
        const { send } = WebSocket.prototype;
        const { fail } = window as unknown as { fail: () => Promise<void> };
        WebSocket.prototype.send = function (line: string) {
          if (line.includes('"type":"move"')) void fail().then(() => send.call(this, line));
          else send.call(this, line);
          if (line.includes('"type":"move"')) WebSocket.prototype.send = send;
        };
      });
      await button(page, "Play").tap();
      await expect(page.locator(".tile.pending")).toHaveCount(tiles.length);
      await expect.poll(() => network[lost]).toBe(true);
      await page.clock.runFor(9000);
      await expect(page.locator(".board .lost")).toBeVisible({ timeout: 1000 });
      expect((await ask("snapshot", { table: 1 })).moves).toBe(lost === "losesAnswers" ? 1 : 0);

      const address = page.url();
      if (reloads) await page.goto("about:blank");
      network.mend();
      if (reloads) await page.goto(address);
      await expect(page.locator(".tile.last")).toHaveCount(tiles.length);
      await expect(page.locator(".lost")).toBeHidden();
      await expect(play.status(page)).toContainText("Your turn");
      expect((await ask("snapshot", { table: 1 })).moves).toBe(1);
    });
  }
}

test("laid tiles outlast a reload and a host that is killed", async ({ computer, visit }) => {
  const host = await computer.host(...ALONE);
  const page = await visit(host.url, "ann");
  await play.awaitTurn(page);
  const tiles = await play.bestTiles(await host.client("ann"), 1);
  await play.layByKeys(page, tiles);
  await page.reload();
  await expect(laid(page)).toHaveCount(tiles.length);

  await host.kill();
  await expect(page.locator(".board .lost")).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(page.locator(".tile.pending")).toHaveCount(tiles.length);
  await host.start();
  await expect(page.locator(".tile.last")).toHaveCount(tiles.length);
});

test("a table waits while its owner's phone sleeps", async ({ computer, visit, open }) => {
  const host = await computer.host();
  const network = await Network.to(host.port);
  const ann = await visit(network.url, "ann", PHONE);
  await button(ann, "Invite a friend").tap();
  const link = await ann.getByLabel("Link", { exact: true }).inputValue();
  await ann.goto("about:blank");

  const bob = await open(link, PHONE);
  await bob.getByLabel("Your name").fill("bob");
  await button(bob, "Play").tap();
  await expect(bob.getByRole("listitem").filter({ hasText: "ann" })).toContainText("away");
  await ann.goBack();
  for (const page of [ann, bob]) await expect(play.rack(page)).toHaveCount(7);
});
