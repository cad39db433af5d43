import { test as base, expect } from "@playwright/test";
import type { BrowserContext, BrowserContextOptions, Page } from "@playwright/test";
import { Computer } from "./host";

export { expect };

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 640, height: 360 } };
export const TABLET = { ...PHONE, viewport: { width: 820, height: 1180 } };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

interface Fixtures {
  computer: Computer;
  // Opens a link in a browser of its own. A script error, or a breach of the policy, fails the test.
  open: (link: string, device?: BrowserContextOptions) => Promise<Page>;
  visit: (url: string, name: string, device?: BrowserContextOptions) => Promise<Page>;
}

export const test = base.extend<Fixtures>({
  computer: async ({}, provide) => {
    const computer = new Computer();
    await provide(computer);
    await computer.close();
  },
  open: async ({ browser }, provide) => {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await provide(async (link, device = DESKTOP) => {
      const context = await browser.newContext({ locale: "en-GB", ...device });
      contexts.push(context);
      const page = await context.newPage();
      page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
      page.on("console", (message) => {
        if (message.text().includes("Content Security Policy")) faults.push(message.text());
      });
      await page.goto(link);
      return page;
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
  visit: ({ open }, provide) =>
    provide((url, name, device) => open(`${url}#name=${name}&secret=${name}`, device)),
});
