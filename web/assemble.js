// Puts the script, the style and the game into one file. `build` runs it.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

/** @type {(name: string) => string} */
const path = (name) => fileURLToPath(new URL(name, import.meta.url));

/** @type {(name: string) => string} */
const bundle = (name) =>
  buildSync({
    entryPoints: [path(name)],
    bundle: true,
    minify: true,
    write: false,
    target: "es2022",
  }).outputFiles[0].text;

const script = bundle("src/main.ts");
const game = readFileSync(path("../target/web/bindings/tictactoe_bg.wasm"));
/** @type {Record<string, string>} */
const parts = {
  script,
  hash: createHash("sha256").update(script).digest("base64"),
  style: bundle("page.css"),
  game: gzipSync(game, { level: 9 }).toString("base64"),
};
const template = readFileSync(path("page.html"), "utf8");
const page = template.replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name]);
writeFileSync(path("../target/web/tictactoe.html"), page);
console.log(`Wrote target/web/tictactoe.html, of ${(page.length / 1e6).toFixed(2)} MB.`);
