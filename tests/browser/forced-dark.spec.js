// A browser that darkens pages by itself, judged by the pixels on the screen.
import { expect, PHONE, startWith, test } from "./support/app.js";
import { pixelsOf, scan } from "./support/scan.js";

const CODE = "10K7M-1Q0VK";
const DESKS = { light: [233, 221, 194], dark: [23, 19, 16] };

test.use(PHONE);

// Where the system prefers light, Chromium lets no page decline.
for (const [colorScheme, theme, shown] of [
  ["dark", "light", "light"],
  ["dark", "dark", "dark"],
  ["light", "light", "dark"],
]) {
  test(`the ${theme} theme on a ${colorScheme} system has our colours, and a QR code black on white`, async ({
    page,
    baseURL,
  }) => {
    await page.emulateMedia({ colorScheme });
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
    await startWith(page, { "pipsheet:preference:theme": JSON.stringify(theme) });
    await page.goto(`#/kingdom-dice/invite/${CODE}`);
    const { x, y, width, height } = await page.locator(".qr-code").boundingBox();

    // Its corners are round.
    const code = await pixelsOf(page, { x: x + 10, y: y + 10, width: width - 20, height: height - 20 });
    expect([...new Set(code.data)]).toEqual([255, 0]);
    expect(await scan(page)).toBe(`${baseURL}#/kingdom-dice/join/${CODE}`);
    const corner = await pixelsOf(page, { x: 0, y: 0, width: 1, height: 1 });
    expect([...corner.data.slice(0, 3)]).toEqual(DESKS[shown]);
  });
}
