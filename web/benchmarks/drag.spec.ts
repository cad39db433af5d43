// Drags a tile over a board in play, on a phone whose processor is slowed four times.

import { HINTS } from "../tests/support/host";
import * as play from "../tests/support/playing";
import { PHONE, test } from "../tests/support/test";

const SECONDS = 5;

function timeFrames(seconds: number): Promise<number[]> {
  const times: number[] = [];
  return new Promise((resolve) => {
    const frame = (now: number) => {
      times.push(now);
      if (now - (times[0] ?? now) < seconds * 1000) requestAnimationFrame(frame);
      else resolve(times.slice(1).map((time, at) => time - (times[at] ?? 0)));
    };
    requestAnimationFrame(frame);
  });
}

for (const rules of ["classic", "super"]) {
  test(`frames of a drag, ${rules}`, async ({ computer, visit }) => {
    const host = await computer.host("--bots", "1", "--rules", rules, ...HINTS);
    const page = await visit(host.url, "ann", { ...PHONE, deviceScaleFactor: 3 });
    const ask = await host.client("ann");
    for (let turn = 0; turn < 6; ++turn) {
      await play.awaitTurn(page);
      await play.layByArrow(page, await play.bestTiles(ask, 1));
      await play.move(page, () => play.button(page, "Play").click());
    }
    await play.awaitTurn(page);

    const screen = await page.context().newCDPSession(page);
    await screen.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await screen.send("Performance.enable");
    const busySeconds = async () => {
      const { metrics } = await screen.send("Performance.getMetrics");
      return metrics.find(({ name }) => name === "TaskDuration")?.value ?? 0;
    };
    const { x = 0, y = 0 } = (await play.rack(page).first().boundingBox()) ?? {};
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    let angle = 0;
    const finger = setInterval(() => {
      angle += 0.04;
      const point = { x: 180 + 140 * Math.cos(angle), y: 280 + 140 * Math.sin(angle) };
      void screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
    }, 1000 / 60);
    await page.locator(".ghost").waitFor({ state: "attached" });
    const busyBefore = await busySeconds();
    const gaps = await page.evaluate(timeFrames, SECONDS);
    const work = (1000 * ((await busySeconds()) - busyBefore)) / gaps.length;
    clearInterval(finger);
    await screen.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });

    const late = gaps.filter((gap) => gap > 25).length;
    const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
    console.log(`${rules}: ${rate.toFixed(1)} frames a second, ${late} of ${gaps.length} late`);
    console.log(`${rules}: the page works for ${work.toFixed(1)} ms a frame`);
  });
}
