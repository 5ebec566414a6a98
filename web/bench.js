// The page's size and speed, in Chromium and from a disk. Build the page and the release program first.
// It needs Linux, to hold the program to one core.

import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { launch, PAGE, scratch, Tab } from "./tests/support.js";

const PROGRAM =
  process.argv[2] ?? fileURLToPath(new URL("../target/release/tictactoe", import.meta.url));
const PROJECTOR = { viewport: { width: 1920, height: 1080 } };
const RUNS = 5;

/** @type {(values: number[], share?: number) => number} */
const quantile = (values, share = 0.5) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

const browser = await launch();

/** Runs before the page's script. It notes the first frame, each timer, and the Workers' time. */
function spy() {
  const seen = { firstFrame: 0, timers: 0, working: 0 };
  Object.assign(window, { seen });
  new MutationObserver(() => {
    if (document.querySelector("#status")?.textContent) seen.firstFrame ||= performance.now();
  }).observe(document, { childList: true, subtree: true });
  for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
    const real = Reflect.get(window, name);
    Reflect.set(window, name, (/** @type {() => void} */ run, /** @type {number} */ wait) =>
      real(() => {
        seen.timers++;
        run();
      }, wait),
    );
  }
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (/** @type {unknown} */ work) {
    const start = performance.now();
    const done = () => {
      seen.working += performance.now() - start;
    };
    if (typeof work === "string") this.addEventListener("message", done, { once: true });
    post.call(this, work);
  };
}

/** @type {(address: string) => Promise<Tab>} */
async function open(address) {
  for (const context of browser.contexts()) await context.close();
  const context = await browser.newContext(PROJECTOR);
  await context.addInitScript(spy);
  return Tab.open(context, address);
}

/** @type {(tab: Tab) => Promise<{ firstFrame: number, timers: number, working: number }>} */
const seenIn = (tab) => tab.page.evaluate("seen");

async function start() {
  const times = [];
  for (let run = 0; run < 3 * RUNS; run++) times.push((await seenIn(await open(""))).firstFrame);
  console.log(
    `playable after ${quantile(times).toFixed(0)} ms, and at most ${Math.max(...times).toFixed(0)}`,
  );
}

/** @type {(what: string, address: string, keys: string[]) => Promise<void>} */
async function keys(what, address, keys) {
  const tab = await open(address);
  const times = await tab.page.evaluate(async (/** @type {string[]} */ keys) => {
    const pen = document.querySelector("canvas")?.getContext("2d");
    const times = [];
    for (let press = 0; press < 200; press++) {
      await new Promise((resolve) => setTimeout(resolve, 20));
      const start = performance.now();
      dispatchEvent(new KeyboardEvent("keydown", { key: keys[press % keys.length] }));
      // To read a pixel makes the browser finish the painting.
      pen?.getImageData(0, 0, 1, 1);
      times.push(performance.now() - start);
    }
    return times;
  }, keys);
  const [usual, slow] = [0.5, 0.95].map((share) => quantile(times, share).toFixed(1));
  console.log(`${what}: painted in ${usual} ms, and 95% within ${slow}`);
}

async function idle() {
  const tab = await open("#o=easy");
  await tab.press("5");
  await tab.says("O plays");
  await tab.page.waitForTimeout(500);
  const devtools = await tab.page.context().newCDPSession(tab.page);
  await devtools.send("Performance.enable");
  const script = async () =>
    (await devtools.send("Performance.getMetrics")).metrics.find(
      (/** @type {{ name: string }} */ it) => it.name === "ScriptDuration",
    ).value;
  const timers = (await seenIn(tab)).timers;
  const before = await script();
  await new Promise((resolve) => setTimeout(resolve, 3000));
  const used = 1000 * ((await script()) - before);
  console.log(`idle for 3 s: ${(await seenIn(tab)).timers - timers} timers, ${used} ms of script`);
}

/** A review does the same searches in both. @type {(variant: string) => Promise<void>} */
async function search(variant) {
  const env = { TICTACTOE_HOME: scratch(), PATH: process.env.PATH };
  const game = ["-x", "hard", "-o", "medium", "--variant", variant, "--seed", "1"];
  execFileSync(PROGRAM, game, { env, input: "" });
  const files = { "games.pgn": readFileSync(join(env.TICTACTOE_HOME, "games.pgn"), "utf8") };
  const ratios = [];
  for (let run = 0; run < RUNS; run++) {
    const tab = await open("#games");
    const start = performance.now();
    execFileSync("taskset", ["-c", "0", PROGRAM, "replay", "--json"], { env });
    const native = performance.now() - start;
    await tab.openFile("game.json", JSON.stringify({ format: 1, files }));
    await tab.says("1 game");
    await tab.press("Enter");
    await tab.says("Looking back");
    await tab.says(/^(?!.*Looking back)/);
    ratios.push(native / (await seenIn(tab)).working);
  }
  console.log(`searching ${variant}: ${quantile(ratios).toFixed(2)} of the program's speed`);
}

console.log(`the file is ${(statSync(new URL(PAGE)).size / 1e6).toFixed(2)} MB`);
await start();
await keys("a move of 3×3", "", ["5", "1", "9", "r"]);
await keys("the cursor in gomoku", "#variant=gomoku", ["ArrowRight", "ArrowDown"]);
await keys("another screen", "", ["n", "Escape"]);
await idle();
for (const variant of ["6x6k4", "gomoku", "ultimate"]) await search(variant);
await browser.close();
