// With no argument, renews docs/app.png. Given a folder, saves a picture of every screen there.
// Usage: npm run screenshot [-- FOLDER [WIDTH HEIGHT [dark]]]

import { writeFileSync } from "node:fs";
import { join } from "node:path";

import UPNG from "upng-js";

import { closeBrowser, PHONE, repository, visit } from "./support.js";
import { tour } from "./tour.js";

const IN_README = ["home", "ruling", "pick", "verdict"];
const COLOURS = 256;

const [folder, width = PHONE.viewport.width, height = PHONE.viewport.height, dark] = process.argv.slice(2);
const viewport = { width: Number(width), height: Number(height) };

/** @param {import("playwright-core").Page} page */
async function renewPicture(page) {
  /** @type {string[]} */
  const pictures = [];
  await tour(page, async (screen) => IN_README.includes(screen) && pictures.push((await page.screenshot()).toString("base64")));
  const style = "margin: 8px; border: 6px solid #1d2126; border-radius: 24px";
  const sheet = await page.context().newPage();
  await sheet.setContent(`<div style="display: flex; width: max-content">${pictures.map((it) => `<img style="${style}" src="data:image/png;base64,${it}">`).join("")}</div>`);
  const whole = UPNG.decode(new Uint8Array(await sheet.locator("div").screenshot({ omitBackground: true })).buffer);
  writeFileSync(join(repository, "docs/app.png"), new Uint8Array(UPNG.encode(UPNG.toRGBA8(whole), whole.width, whole.height, COLOURS)));
}

/** @param {import("playwright-core").Page} page */
const saveAll = (page) => tour(page, (screen) => page.screenshot({ path: `${folder}/${screen}.png` }));

await visit("", folder ? saveAll : renewPicture, { viewport, colorScheme: dark ? "dark" : "light" }).finally(closeBrowser);
