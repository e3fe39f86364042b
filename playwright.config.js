import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/find-chromium.js";

export default defineConfig({
  testDir: "tests",
  snapshotPathTemplate: "tests/snapshots/{arg}{ext}",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // One more than CI has cores, since a test often waits for a frame, a timer or a server.
  workers: 3,
  timeout: 180_000,
  // A loaded machine can take seconds to fetch and compile a part.
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    // Only offline.spec.js wants the worker, which would answer requests that other tests block or count.
    serviceWorkers: "block",
    launchOptions,
    reducedMotion: "reduce",
    actionTimeout: 10_000,
    viewport: { width: 1280, height: 800 },
  },
});
