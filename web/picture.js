// Makes the README's picture of the page.

import { fileURLToPath } from "node:url";
import { launch, PHONE, Tab } from "./tests/support.js";

const browser = await launch();

/** @type {(device: object, address: string, keys: string) => Promise<string>} */
async function image(device, address, keys) {
  const tab = await Tab.open(await browser.newContext(device), address);
  await tab.press(keys);
  const picture = (await tab.page.screenshot()).toString("base64");
  const frame = "height: 480px; border: 12px solid #444; border-radius: 28px; margin: 8px";
  return `<img style="${frame}" src="data:image/png;base64,${picture}">`;
}

const tablet = { viewport: { width: 1024, height: 692 }, deviceScaleFactor: 2 };
const images = [
  await image({ ...tablet, colorScheme: "light" }, "#lab", "Shift"),
  await image({ ...PHONE, colorScheme: "dark" }, "#x=human:Mia&o=human:Leo", "5 1 9"),
];
const sheet = await browser.newPage();
await sheet.setContent(`<div style="display: inline-flex">${images.join("")}</div>`);
const path = fileURLToPath(new URL("../assets/browser.png", import.meta.url));
await sheet.locator("div").screenshot({ path, omitBackground: true });
await browser.close();
