// The built page in Debian's Chromium, from a disk.

import { execFileSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";

export const PAGE = new URL("../../target/web/tictactoe.html", import.meta.url).href;
export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

export function launch() {
  const found = () => execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" });
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? found().trim() });
}

export function scratch() {
  return mkdtempSync(join(tmpdir(), "tictactoe-"));
}

/** The game in one tab. */
export class Tab {
  static async open(context, address = "") {
    const tab = new Tab();
    tab.page = await context.newPage();
    await tab.page.goto(PAGE + address);
    await tab.says(/./);
    return tab;
  }

  status() {
    return this.page.getByRole("status").textContent();
  }

  async says(words) {
    const status = this.page.getByRole("status").filter({ hasText: words });
    await status.waitFor({ state: "attached" }).catch(async () => {
      throw new Error(`never said ${words}, but: ${await this.status()}`);
    });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  /** Keys by their names, with spaces between. */
  async press(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  /** What the browser has stored, once all that was begun has been written. */
  files() {
    return this.page.evaluate(async () => {
      const answer = (request) => new Promise((done) => (request.onsuccess = done));
      const database = (await answer(indexedDB.open("tictactoe"))).target.result;
      const store = database.transaction("files", "readwrite").objectStore("files");
      const answers = await Promise.all([store.getAllKeys(), store.getAll()].map(answer));
      const [names, texts] = answers.map((event) => event.target.result);
      return Object.fromEntries(names.map((name, place) => [name, texts[place]]));
    });
  }

  async openFile(name, text) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.button("Open a file").click();
    await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  }
}
