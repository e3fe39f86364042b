// Finds a Chrome or Chromium. As a script, it prints the path or exits with 1.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";

// The headless shell opens a page sooner than the whole browser does.
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const MAC_APPS = ["Google Chrome", "Chromium"].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);

/** @returns {string | undefined} */
function findChromium() {
  const onPath = NAMES.flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)));
  return [process.env.CHROMIUM, ...onPath, ...MAC_APPS, chromium.executablePath()].find(
    (path) => path && existsSync(path),
  );
}

/** @type {import("@playwright/test").LaunchOptions} */
export const launchOptions = {
  executablePath: findChromium(),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
};

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  if (!launchOptions.executablePath) process.exit(1);
  console.log(launchOptions.executablePath);
}
