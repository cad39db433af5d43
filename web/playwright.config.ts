import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

export default defineConfig({
  projects: ["tests", "benchmarks"].map((name) => ({ name, testDir: name })),
  timeout: 120_000,
  expect: { timeout: 15_000 },
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  use: {
    actionTimeout: 15_000,
    launchOptions: {
      executablePath: execSync("command -v chromium", { encoding: "utf8" }).trim(),
      // Under that name a page is no secure context, just as at a LAN address.
      args: ["--host-resolver-rules=MAP wordhall.test 127.0.0.1", "--disable-quic"],
    },
  },
});
