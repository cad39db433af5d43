import type { Page } from "@playwright/test";
import axe from "axe-core";
import { expect } from "./test";

// Checks that a screen fits and is accessible. With SCREENSHOTS=FOLDER it saves a picture.
export async function inspect(page: Page, name: string): Promise<void> {
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: `${folder}/${name}.png`, animations: "disabled" });
  await page.evaluate(axe.source);
  const faults = await page.evaluate(async () => {
    const inPage = (window as unknown as { axe: typeof axe }).axe;
    const { violations } = await inPage.run({ resultTypes: ["violations"] });
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .map(({ id, nodes }) => `${id}: ${nodes[0]?.html ?? ""} ${nodes[0]?.failureSummary ?? ""}`);
  });
  expect.soft(faults, name).toEqual([]);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect.soft(overflow, name).toBe(0);
  for (const part of await page.locator(".board, .dice, .controls > :is(.rack, .actions)").all())
    await expect.soft(part, name).toBeInViewport({ ratio: 0.99, timeout: 1000 });
}
