import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, afterEach, before, test } from "node:test";
import { LAPTOP, launch, PAGE, PHONE, scratch, Tab } from "./support.js";

const PROGRAM = new URL("../../target/debug/tictactoe", import.meta.url).pathname;
const X_WINS = "1 4 2 5 3";

let browser;
let mishaps = [];

before(async () => {
  browser = await launch();
});
after(() => browser.close());
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(mishaps.splice(0), []);
});

/** No test may see an error, or a request for anything but the page. */
async function device(options = LAPTOP, script = "") {
  const context = await browser.newContext(options);
  context.setDefaultTimeout(60_000);
  await context.addInitScript(script);
  context.on("weberror", (error) => mishaps.push(String(error.error())));
  context.on("console", (message) => message.type() === "error" && mishaps.push(message.text()));
  context.on("request", (request) => {
    if (!/^blob:|tictactoe\.html/.test(request.url())) mishaps.push(request.url());
  });
  return context;
}

async function open(address, options, script) {
  return Tab.open(await device(options, script), address);
}

/** A second click so soon would be taken for a double one. */
async function tap(tab, name) {
  await tab.page.waitForTimeout(320);
  await tab.button(name).tap();
}

function gamesIn(files) {
  return (files["games.pgn"] ?? "").split("[Event ").length - 1;
}

function picture(tab) {
  return tab.page.evaluate(() => document.querySelector("canvas").toDataURL());
}

test("two people play by keys, and hear each move", async () => {
  const tab = await open();
  await tab.press("ArrowUp Enter");
  await tab.says("X plays top. O to move. Player B.");
  await tab.press("u 1 4 2 5 3");
  await tab.says("X wins!");
  await tab.press("r");
  await tab.says("The board is empty. X to move");
});

test("the mouse and a screen reader press the same buttons", async () => {
  const tab = await open();
  await tab.button("centre, empty").click();
  await tab.button("upper left, empty").dispatchEvent("click");
  await tab.button("upper left, O").waitFor();
  await tab.button("Undo").focus();
  await tab.press("Enter");
  await tab.button("upper left, empty").waitFor();
  assert.ok(await tab.button("Undo").evaluate((button) => button === document.activeElement));
  await tab.page.waitForTimeout(320);
  await tab.press("ArrowDown Enter u");
  await tab.says("O to move");
  await tab.button("New game").click();
  await tab.button(/^Computer: easy/).click();
  assert.equal(await tab.button(/^Computer: easy/).getAttribute("aria-pressed"), "true");
  await tab.button("Start").click();
  await tab.press("5");
  await tab.says("O plays");
});

test("a finger plays a large cell at once, and aims at a small one first", async () => {
  const small = await open("", PHONE);
  await tap(small, "centre, empty");
  await small.says("O to move");

  const large = await open("#variant=gomoku", PHONE);
  await tap(large, "c3, empty");
  await large.says("Tap again to play c3.");
  await tap(large, "d4, empty");
  await large.says("Tap again to play d4.");
  await tap(large, "d4, empty");
  await large.says("X plays d4.");
});

test("a finger alone reaches every room, and all that the help lists", async () => {
  const tab = await open("", PHONE);
  for (const [button, words] of [
    ["centre, empty", "O to move"],
    ["Tip", "Tip: "],
    ["? help", "How to play"],
    [/Take back a move/, "X to move"],
    ["Puzzles", "In this picture"],
    ["Lab", "MENACE opens a box"],
    ["Pick a bead", "bead"],
    ["g game tree", "X"],
    ["Step", "tries"],
    ["Games", "Statistics"],
  ]) {
    await tap(tab, button);
    await tab.says(words);
  }
});

test("a swipe scrolls a list", async () => {
  const tab = await open("", { ...PHONE, viewport: { width: 844, height: 390 } });
  await tap(tab, "? help");
  assert.equal(await tab.button(/Go back/).count(), 0);
  const devtools = await tab.page.context().newCDPSession(tab.page);
  const touch = (type, y) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints: y ? [{ x: 420, y }] : [] });
  await touch("touchStart", 340);
  for (let y = 320; y > 40; y -= 20) await touch("touchMove", y);
  await touch("touchEnd");
  await tab.button(/Go back/).waitFor();
});

test("a name is typed in a real field, through an input method, and stays text", async () => {
  const tab = await open("", PHONE);
  for (const button of ["New game", /^X Add a name/, /new name/i]) await tap(tab, button);
  const field = tab.page.getByRole("textbox");
  assert.ok(await field.evaluate((input) => input === document.activeElement));
  const devtools = await tab.page.context().newCDPSession(tab.page);
  await devtools.send("Input.imeSetComposition", {
    text: "li",
    selectionStart: 2,
    selectionEnd: 2,
  });
  await devtools.send("Input.insertText", { text: "李" });
  await tab.page.keyboard.type("<b>qx");
  await tab.press("Backspace Enter");
  await tap(tab, "Start");
  await tab.says("X to move. 李<b>q.");
  assert.equal(await tab.page.locator("b").count(), 0);
});

test("the browser keeps its own keys, and nothing offers to quit or to call a friend", async () => {
  const tab = await open();
  await tab.page.evaluate(() => {
    window.taken = [];
    addEventListener("keydown", (event) => event.defaultPrevented && window.taken.push(event.key));
  });
  await tab.press("Control+u Control+Equal Alt+5 Meta+n F6 Tab 5");
  assert.deepEqual(await tab.page.evaluate(() => window.taken), ["5"]);
  await tab.press("q ?");
  assert.doesNotMatch(await tab.status(), /quit|Ctrl/i);
  await tab.press("Escape n");
  assert.equal(await tab.button(/friend|quit/).count(), 0);
});

test("a zoom makes the letters larger", async () => {
  const tab = await open();
  const pixels = async () =>
    (await tab.button("Puzzles").boundingBox()).height *
    (await tab.page.evaluate(() => devicePixelRatio));
  const usual = await pixels();
  const devtools = await tab.page.context().newCDPSession(tab.page);
  const zoomed = { width: 911, height: 512, deviceScaleFactor: 1.5, mobile: false };
  await devtools.send("Emulation.setDeviceMetricsOverride", zoomed);
  await tab.page.waitForFunction(() => document.querySelector("canvas").height < 756 + 21);
  await tab.page.evaluate(() => new Promise(requestAnimationFrame));
  assert.ok((await pixels()) > 1.4 * usual);
  await tab.page.reload();
  assert.ok((await pixels()) > 1.4 * usual);
});

test("it follows the system's light or dark, and heeds reduced motion", async () => {
  const tab = await open("", { ...LAPTOP, colorScheme: "dark", reducedMotion: "reduce" });
  const paper = (colour) =>
    tab.page.waitForFunction((it) => document.documentElement.style.background === it, colour);
  await paper("rgb(28, 28, 28)");
  await tab.page.emulateMedia({ colorScheme: "light" });
  await paper("rgb(255, 255, 255)");
  await tab.press(X_WINS);
  await tab.page.getByRole("button", { name: /^Next game/, disabled: false }).waitFor();
  const still = await picture(tab);
  await tab.page.waitForTimeout(200);
  assert.equal(await picture(tab), still);
});

test("the canvas has the screen's own pixels, and fills the window", async () => {
  const tab = await open("", PHONE);
  const box = await tab.page.locator("canvas").boundingBox();
  const width = await tab.page.locator("canvas").evaluate((canvas) => canvas.width);
  assert.equal(Math.round(3 * box.width), width);
  assert.ok(box.width > 380 && box.width <= 390 && box.height > 824 && box.height <= 844);
});

test("a restart drops the move that the computer is thinking of", async () => {
  const tab = await open("#variant=ultimate&o=best:60s");
  await tab.press("5 5");
  await tab.says("Thinking");
  const worker = tab.page.workers()[0] ?? (await tab.page.waitForEvent("worker"));
  const ended = new Promise((resolve) => worker.on("close", resolve));
  await tab.press("n Escape r");
  await ended;
  await tab.says("The board is empty. X to move");
});

for (const variant of ["classic", "4x4-misere", "7x6k4", "gomoku", "ultimate"]) {
  test(`a seed gives the same game of ${variant} as in the terminal`, async () => {
    const home = scratch();
    const options = { x: "hard", o: "medium", variant, seed: "7" };
    const flags = ["-x", "hard", "-o", "medium", "--variant", variant, "--seed", "7"];
    execFileSync(PROGRAM, flags, { env: { TICTACTOE_HOME: home }, input: "" });
    const moves = (record) => record.slice(record.indexOf("\n1. "));

    // The pause before each move is all that is skipped.
    const hurry =
      "const later = setTimeout; window.setTimeout = (f, t) => later(f, t > 500 ? t : 0)";
    const tab = await open(`#${new URLSearchParams(options)}`, LAPTOP, hurry);
    await tab.says(/wins!|Draw!/);
    const native = readFileSync(join(home, "games.pgn"), "utf8");
    assert.equal(moves((await tab.files())["games.pgn"]), moves(native));
  });
}

/** Plays the lowest free cell until the game ends. */
async function playOut(tab) {
  for (;;) {
    await tab.says(/wins!|Draw!|X to move/);
    if (!(await tab.status()).includes("X to move")) return;
    await tab
      .button(/, empty$/)
      .first()
      .click();
  }
}

test("games, stars and memories outlive a reload, and go to another device in a file", async () => {
  const context = await device();
  const tab = await Tab.open(context, "#o=random&seed=2");
  do {
    await tab.press("r");
    await playOut(tab);
  } while (!(await tab.status()).includes("X wins"));
  await tab.says("star");
  const learner = await Tab.open(context, "#o=menace");
  await playOut(learner);
  await learner.says("MENACE");
  const last = await Tab.open(context, "#x=human:Zoë");
  await last.press("5");
  const files = await last.files();
  await last.page.reload();
  await last.says("You have a saved game.");
  await last.press("c s");
  const download = last.page.waitForEvent("download");
  await last.button("Save to a file").click();
  const backup = readFileSync(await (await download).path(), "utf8");

  const other = await open("#games");
  await other.openFile("<i>photo.json", "\xff\xd8");
  await other.says("<i>photo.json was not made by Save to a file");
  await other.openFile("mine.json", backup);
  await other.says(`New finished games: ${gamesIn(files)}.`);
  await other.button("Continue").waitFor();
  assert.deepEqual(await other.files(), files);
  assert.match(files["progress.json"], /"stars":1/);
  assert.ok(files["menace.json"]);
});

test("two tabs that play at once lose nothing", async () => {
  const context = await device();
  const tabs = [await Tab.open(context), await Tab.open(context)];
  const keys = [...`${"14253r".repeat(10)}`];
  await Promise.all(
    tabs.map((tab, place) =>
      tab.page.evaluate(
        async (keys) => {
          for (const key of keys) {
            dispatchEvent(new KeyboardEvent("keydown", { key }));
            await new Promise((resolve) => setTimeout(resolve));
          }
        },
        [...keys, String(place + 1)],
      ),
    ),
  );
  let files;
  for (const tab of [...tabs, ...tabs]) files = await tab.files();
  const unfinished = JSON.parse(files["saved.json"]).unfinished.map((game) => game.moves);
  assert.deepEqual([gamesIn(files), unfinished.sort()], [20, ["a1", "b1"]]);
});

test("where storage is refused or full, it plays on and says so", async () => {
  const refuse = `Object.defineProperty(window, "indexedDB", {
    get() { throw new DOMException("", "SecurityError"); },
  })`;
  const refused = await open("", LAPTOP, refuse);
  await refused.says("won't let the game save");

  const server = createServer((_, response) => response.end(readFileSync(new URL(PAGE))));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve).unref());
  const origin = `http://127.0.0.1:${server.address().port}`;
  const full = new Tab();
  full.page = await (await device()).newPage();
  await full.page.goto(`${origin}/tictactoe.html`);
  await full.says("X to move");
  await full.page.close();
  full.page = await full.page.context().newPage();
  const devtools = await full.page.context().newCDPSession(full.page);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await full.page.goto(`${origin}/tictactoe.html`);
  await full.says("X to move");
  await full.press("1");
  await full.says("storage is full");
  await full.press("r");

  for (const tab of [refused, full]) {
    await tab.press(`${X_WINS} s`);
    await tab.says("1 game: X won 1");
    await tab.page.evaluate(() => location.replace("#games&seed=1"));
    await tab.page.waitForTimeout(200);
    await tab.says("1 game: X won 1");
  }
  server.close();
});

test("the address opens a room, and names what is wrong with it", async () => {
  for (const [address, words] of [
    ["#lab", "MENACE opens a box"],
    ["#puzzles", /Win in one.*That cell is/],
    ["?utm=1&lab", /^MENACE opens a box/],
    ["#tree&%zz=<img src=x>", "doesn't know “%zz=<img src=x>”"],
    ["#variant=chess&o=easy", "“variant=chess” is left out: no such game"],
  ]) {
    await (await open(address)).says(words);
  }
});

test("a tap on a notice only puts it away, and a short phone has buttons for fingers", async () => {
  const tab = await open("#zork", { ...PHONE, viewport: { width: 390, height: 664 } });
  await tab.page.locator("#notice").tap();
  await tab.says(/^X to move/);
  assert.ok((await tab.button("Undo").boundingBox()).height >= 44);
  await tap(tab, "New game");
  await tab.button("Ultimate").waitFor();
});

test("the kit and the worksheet open to be printed", async () => {
  for (const [address, button, words] of [
    ["#lab", "f print kit", /21 matchboxes/],
    ["#lab&kit=", "f print kit", /304 matchboxes/],
    ["#tree", "f print", /Answers/],
  ]) {
    const tab = await open(address);
    const opened = tab.page.waitForEvent("popup");
    await tab.button(button).click();
    assert.match(await (await opened).locator("body").textContent(), words);
  }
});

test("its policy forbids it to send anything", async () => {
  const tab = await open();
  const blocked = await tab.page.evaluate(() => {
    const violation = new Promise((resolve) =>
      addEventListener("securitypolicyviolation", resolve),
    );
    fetch("http://127.0.0.1:9/").catch(() => {});
    return violation.then((event) => event.effectiveDirective);
  });
  assert.equal(blocked, "connect-src");
  await tab.page.context().close();
  mishaps = mishaps.filter((it) => !it.includes("Content Security Policy"));
});
