// The end of a game: the sheet in view, three actions, and the picture that Share gives.
import { button, downloaded, expect, expectAccessible, fixture, importGame, link, test } from "./support/app.js";

test("the finished sheet stays in view beside the results and their three actions", async ({ page }) => {
  await importGame(page, fixture("kingdom-three-seats"));
  const results = page.getByRole("dialog", { name: /wins with 27/ });
  await expect(results).toContainText("has five attacks on the south");
  await expect(results.locator(".actions > .button")).toHaveText(["Rematch", "Review", "Share"]);
  for (const [width, height] of [
    [1366, 650],
    [844, 390],
    [360, 640],
  ]) {
    await page.setViewportSize({ width, height });
    for (const part of [page.locator(".sheet"), link(page, "Share")])
      await expect(part).toBeInViewport({ ratio: 0.99 });
    const [sheet, panel] = await Promise.all([page.locator(".sheet"), results].map((part) => part.boundingBox()));
    expect(sheet.x + sheet.width <= panel.x || sheet.y + sheet.height <= panel.y).toBe(true);
    expect(sheet.height).toBeGreaterThan(height * 0.4);
  }
  const edges = (cells) => cells.map((cell) => Math.round(cell.getBoundingClientRect().left));
  expect(await page.locator(".winner > *").evaluateAll(edges)).toEqual(
    await results.locator("thead th").evaluateAll(edges),
  );
  await expect(page.locator(".seat-tab[aria-pressed=true]")).toContainText("Player 3");
  await page.locator(".seat-tab").first().click();
  await expect(page.locator(".seat-tab").first()).toHaveAttribute("aria-pressed", "true");
  await expectAccessible(page);
  await button(page, "Rematch").press("Escape");
  await expect(button(page, "Results")).toBeFocused();
});

test("Share hands a picture and the link to the share sheet, or else saves the one and copies the other", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await importGame(page, { ...fixture("drophammers-win"), players: ["<b>Ada</b>", "Bo & Co", "Cy"] });
  await link(page, "Share").click();
  const address = await page.locator(".table-link").textContent();
  const { name, bytes } = await downloaded(page, () => button(page, "Save the picture, copy the link").click());
  expect([name.endsWith(".png"), bytes.readUInt32BE(16), bytes.readUInt32BE(20)]).toEqual([true, 1556, 1104]);
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(address);
  await expectAccessible(page);

  await page.addInitScript(() => {
    navigator.share = async ({ files, text }) => void (window.shared = [files[0].type, text]);
  });
  await page.reload();
  await button(page, "Share the picture and link").click();
  await expect.poll(() => page.evaluate(() => window.shared)).toEqual(["image/png", address]);
});
