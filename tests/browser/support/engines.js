// Firefox and WebKitGTK, which Playwright cannot drive as the system packages them, over WebDriver.
import { execFile, spawn, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { test } from "@playwright/test";
import { Capabilities, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

const SCREEN_WIDTH = 1400;
const WEBKIT_TOOLBAR = 38;

const find = (...names) =>
  names.map((name) => spawnSync("which", [name], { encoding: "utf8" }).stdout.trim()).find(Boolean);
const miniBrowser = () =>
  readdirSync("/usr/lib")
    .map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`)
    .find(existsSync);
const firefox = () => find("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox");

/** These keep Firefox off the network. */
const QUIET_FIREFOX = {
  "app.update.disabledForTesting": true,
  "app.normandy.enabled": false,
  "browser.region.update.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.enabled": false,
};

export const ENGINES = {
  Firefox: {
    isInstalled: () => Boolean(firefox() && find("geckodriver")),
    command: ["geckodriver"],
    capabilities: () => ({
      webSocketUrl: true,
      "moz:firefoxOptions": {
        binary: firefox(),
        args: ["-headless"],
        prefs: { ...QUIET_FIREFOX, "ui.prefersReducedMotion": 1 },
      },
    }),
    // Its window will not go under 500 px.
    async resize(driver, viewport) {
      const params = { context: await driver.getWindowHandle(), viewport };
      await (await driver.getBidi()).send({ method: "browsingContext.setViewport", params });
    },
  },
  WebKitGTK: {
    isInstalled: () => Boolean(find("WebKitWebDriver") && find("xvfb-run") && find("gjs") && miniBrowser()),
    command: ["xvfb-run", "-a", "-s", `-screen 0 ${SCREEN_WIDTH}x1200x24 -nolisten tcp`, "WebKitWebDriver"],
    capabilities: () => ({ "webkitgtk:browserOptions": { binary: miniBrowser(), args: ["--automation"] } }),
    // With no window manager, a window has the focus only while it covers the middle of the screen.
    resize: (driver, { width, height }) =>
      driver
        .manage()
        .window()
        .setRect({ x: (SCREEN_WIDTH - width) / 2, y: 0, width, height: height + WEBKIT_TOOLBAR }),
  },
};

function makeHome() {
  const home = mkdtempSync(join(tmpdir(), "pipsheet-engine-"));
  const gtk = join(home, ".config/gtk-3.0");
  mkdirSync(gtk, { recursive: true });
  writeFileSync(join(gtk, "settings.ini"), "[Settings]\ngtk-enable-animations=false\n");
  // WebKit's toolbar would keep the window 447 px wide.
  writeFileSync(
    join(gtk, "gtk.css"),
    "button, entry { min-width: 0; padding-left: 0; padding-right: 0; margin-left: 0; margin-right: 0 } entry { margin-right: -120px }",
  );
  return home;
}

const environmentIn = (home) => ({
  ...process.env,
  HOME: home,
  NO_AT_BRIDGE: "1",
  GTK_PRINT_BACKENDS: "file",
  WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  MOZ_REMOTE_SETTINGS_DEVTOOLS: "1",
});

/** In CI a missing engine is a failure. */
export function skipUnlessInstalled(name) {
  if (ENGINES[name].isInstalled() || process.env.CI === "true") return;
  console.log(`Skipped: ${name} and its driver are not installed.`);
  test.skip();
}

/** The PDF that WebKitGTK prints. `webkit-print.js` names the parts of the job. */
export async function printInWebKit(job) {
  const home = makeHome();
  const output = join(home, "printed.pdf");
  const script = ["gjs", "-m", "tests/browser/support/webkit-print.js", JSON.stringify({ ...job, output })];
  try {
    const command = ["-a", "-s", "-screen 0 1400x1200x24 -nolisten tcp", "timeout", "60", ...script];
    await promisify(execFile)("xvfb-run", command, { env: environmentIn(home) });
    return readFileSync(output);
  } finally {
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Starts the engine's driver on a free port of loopback, lends a session to `use`, and stops both. */
export async function withEngine({ command: [program, ...options], capabilities }, use) {
  const [home, port] = [makeHome(), await findFreePort("127.0.0.1")];
  const server = spawn(program, [...options, "--host=127.0.0.1", `--port=${port}`], {
    env: environmentIn(home),
    stdio: "ignore",
    detached: true,
  });
  try {
    const address = `http://127.0.0.1:${port}`;
    await waitForServer(address, 30_000);
    const driver = WebDriver.createSession(new Executor(new HttpClient(address)), new Capabilities(capabilities()));
    try {
      await use(driver);
    } finally {
      await driver.quit();
    }
  } finally {
    process.kill(-server.pid);
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
}
