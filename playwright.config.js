import { defineConfig } from "@playwright/test";
import { args, executablePath } from "./scripts/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 240_000,
  // A bound on waiting, so that no test fails for being run on a busy machine.
  expect: { timeout: 30_000 },
  reporter: "dot",
  use: {
    viewport: { width: 1280, height: 720 },
    locale: "en-US",
    serviceWorkers: "block",
    launchOptions: { executablePath, args },
  },
});
