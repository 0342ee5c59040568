// Makes docs/report.png, the README's picture of a report: `npm run screenshot`.

import { writeFileSync } from "node:fs";
import { join } from "node:path";

import UPNG from "upng-js";

import { DESKTOP, DISPUTE, launch, ludo, repository } from "./support.js";

const LARGEST = 150_000;
// With a palette the file is less than half the size.
const COLOURS = 256;

const path = join(repository, "docs/report.png");
const browser = await launch();
try {
  const page = await browser.newPage({ viewport: DESKTOP, reducedMotion: "reduce" });
  await page.setContent(ludo(["report", DISPUTE]));
  const stage = await page.locator(".stage").boundingBox();
  const clip = { x: 0, y: 0, width: DESKTOP.width, height: stage.y + stage.height + 14 };
  const picture = UPNG.decode(await page.screenshot({ clip, fullPage: true }));
  const png = Buffer.from(UPNG.encode(UPNG.toRGBA8(picture), picture.width, picture.height, COLOURS));
  if (png.length > LARGEST) throw new Error(`the picture has ${png.length} bytes, more than ${LARGEST}`);
  writeFileSync(path, png);
} finally {
  await browser.close();
}
