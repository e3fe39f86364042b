// Describing a Monster Lands battle by taps.
import { button } from "./app.js";

/** The slot with this name, whatever it holds. */
export const slot = (page, name) => page.locator(".slot").and(button(page, new RegExp(`^${name}(:|$)`)));

/** A number on the strip with this name. */
export const onStrip = (page, name, number) =>
  button(page.getByRole("group", { name, exact: true }), String(number).replace("-", "−"));

/** Gives each named figure its number, turning the strip as far as it takes. */
export async function pick(page, numbers) {
  for (const [name, number] of Object.entries(numbers)) {
    await slot(page, name).click();
    await page.getByRole("group", { name, exact: true }).waitFor();
    while (!(await onStrip(page, name, number).count())) await button(page, "Higher numbers").click();
    await onStrip(page, name, number).click();
  }
}

/** Taps each button in turn, by its name. */
export async function tapAll(within, ...names) {
  for (const name of names) await button(within, name).click();
}
