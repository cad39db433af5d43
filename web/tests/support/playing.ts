// What a person does on the page.

import type { Locator, Page } from "@playwright/test";
import { placeOf } from "../../src/board/squares";
import type { Ask } from "./host";
import { expect } from "./test";

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true });
export const dialog = (page: Page) => page.getByRole("dialog");
export const square = (page: Page, name: string) => page.locator(`[data-square="${name}"]`);
export const status = (page: Page) => page.locator(".controls .status");
export const laid = (page: Page) => page.locator(".square .tile.laid .letter");
export const rack = (page: Page) => page.locator(".controls .rack .letter");
export const tableOf = (page: Page) => Number(/table=(\d+)/.exec(page.url())?.[1]);

export function rackTile(page: Page, tile: string): Locator {
  const face = tile.startsWith("?") ? "blank" : tile;
  return page.locator(`.controls .slot[aria-label^="${face}, "]:has(.tile)`).first();
}

export async function fromMenu(page: Page, item: string): Promise<void> {
  await button(page, "Menu").click();
  await button(dialog(page), item).click();
}

// A real finger, which passes through the middle of each in turn.
export async function slide(page: Page, ...stops: Locator[]): Promise<void> {
  const points = [];
  for (const stop of stops) {
    const { x = 0, y = 0, width = 0, height = 0 } = (await stop.boundingBox()) ?? {};
    points.push({ x: x + width / 2, y: y + height / 2 });
  }
  const screen = await page.context().newCDPSession(page);
  for (const [at, point] of points.entries()) {
    const type = at === 0 ? "touchStart" : "touchMove";
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints: [point] });
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await screen.detach();
}

export type Tiles = [square: string, tile: string][];

export async function bestTiles(ask: Ask, table: number): Promise<Tiles> {
  const { moves } = await ask("hint", { table, count: 20 });
  return Object.entries(moves.find(({ kind }) => kind === "play")?.tiles ?? {});
}

export function isDown([first, second]: Tiles): boolean {
  return second !== undefined && placeOf(second[0])[1] === placeOf(first?.[0] ?? "")[1];
}

async function nameBlank(page: Page, tile: string): Promise<void> {
  if (tile.startsWith("?")) await button(dialog(page), tile.slice(1)).click();
}

export async function layByDragging(page: Page, tiles: Tiles): Promise<void> {
  for (const [place, tile] of tiles) {
    await slide(page, rackTile(page, tile), square(page, place));
    await nameBlank(page, tile);
  }
}

export async function layTileThenSquare(page: Page, tiles: Tiles): Promise<void> {
  for (const [place, tile] of tiles) {
    await rackTile(page, tile).tap();
    await square(page, place).tap();
    await nameBlank(page, tile);
  }
}

export async function layByArrow(page: Page, tiles: Tiles): Promise<void> {
  for (let taps = isDown(tiles) ? 2 : 1; taps > 0; --taps)
    await square(page, tiles[0]?.[0] ?? "").click();
  for (const [, tile] of tiles) {
    await rackTile(page, tile).click();
    await nameBlank(page, tile);
  }
}

export async function steerTo(page: Page, place: string): Promise<void> {
  const from = await page.locator(".square[tabindex='0']").getAttribute("data-square");
  const [fromRow, fromColumn] = placeOf(from ?? "");
  const [row, column] = placeOf(place);
  const press = async (steps: number, less: string, more: string) => {
    for (let left = Math.abs(steps); left > 0; --left)
      await page.keyboard.press(steps < 0 ? less : more);
  };
  await press(row - fromRow, "ArrowUp", "ArrowDown");
  await press(column - fromColumn, "ArrowLeft", "ArrowRight");
}

export async function layByKeys(page: Page, tiles: Tiles): Promise<void> {
  await page.keyboard.press("Escape");
  await steerTo(page, tiles[0]?.[0] ?? "");
  if (isDown(tiles)) await page.keyboard.press("Space");
  for (const [, tile] of tiles)
    await page.keyboard.press(tile.startsWith("?") ? `Shift+${tile.slice(1)}` : tile.toLowerCase());
}

// False once the game is over.
export async function awaitTurn(page: Page): Promise<boolean> {
  const result = page.locator(".result");
  await expect(result.or(button(page, "Pass").and(page.locator(":enabled")))).toBeVisible();
  return !(await result.isVisible());
}

// Waits for the host to have taken what `send` sends.
export async function move(page: Page, send: () => Promise<void>): Promise<void> {
  const ask = () => page.locator(".square .tile:not(.laid, .pending)").count();
  const before = await ask();
  await send();
  await expect.poll(ask).toBeGreaterThan(before);
}
