// Each thing that happens goes to the game, and the game's next frame is then shown and obeyed.

import init, { Page } from "game";
import { showControls, showField } from "./controls";
import { element, setText } from "./elements";
import { download, print } from "./handing";
import { listen } from "./input";
import { Painter } from "./painter";
import type { Frame, Input, Order, Thinker } from "./protocol";
import { Shelf } from "./shelf";
import { Thinking } from "./thinker";
import { watchViewport } from "./viewport";

async function compile(): Promise<WebAssembly.Module> {
  const text = atob(element("#game").textContent ?? "");
  const zipped = new Uint8Array(text.length);
  for (let place = 0; place < text.length; place++) zipped[place] = text.charCodeAt(place);
  const bytes = new Blob([zipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(bytes).arrayBuffer());
}

/** As a record gives it. */
function today(): string {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join(".");
}

export async function start(script: string): Promise<void> {
  const [module, shelf] = await Promise.all([compile(), Shelf.open()]);
  await init({ module_or_path: module });
  const page = Page.open(
    JSON.stringify({
      address: [...new URLSearchParams(location.hash.slice(1))],
      seed: crypto.getRandomValues(new Uint32Array(1))[0],
      window: watchViewport((window) => send({ window })),
      files: shelf.files,
    }),
  );
  const painter = new Painter();
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const thinking = (thinker: Thinker): Thinking =>
    new Thinking(url, module, (result) => send({ done: { thinker, result } }));
  const thinkers = { player: thinking("player"), coach: thinking("coach") };
  let clock: { timer: number; due: number } | null = null;

  function send(input: Input): boolean {
    const isUsed = page.hear(JSON.stringify(input, wellFormed));
    if (isUsed) show();
    return isUsed;
  }

  function show(): void {
    const frame: Frame = JSON.parse(page.frame());
    painter.paint(frame);
    showControls(frame);
    showField(frame.field);
    setText(element("#status"), frame.status);
    setText(element("#notice"), frame.notice ?? "");
    element("#notice").hidden = frame.notice === null;
    setClock(frame.tick);
    for (const order of frame.orders) obey(order);
  }

  /** No clock runs unless something is moving. */
  function setClock(wait: number | null): void {
    const due = performance.now() + (wait ?? 0);
    if (wait !== null && clock && clock.due <= due) return;
    window.clearTimeout(clock?.timer);
    const tick = (): void => {
      clock = null;
      send("tick");
    };
    clock = wait === null ? null : { timer: window.setTimeout(tick, wait), due };
  }

  function obey(order: Order): void {
    if (order.kind === "think") thinkers[order.thinker].want(order.work, order.leastTime);
    else if (order.kind === "keep") keep();
    else if (order.kind === "download") download(order.name, order.text);
    else if (order.kind === "upload") element("#upload").click();
    else if (!print(order.html)) send({ trouble: "windowRefused" });
  }

  async function keep(): Promise<void> {
    await shelf.change((files) => JSON.parse(page.keep(JSON.stringify(files), today())));
    tellOfStorage();
    show();
  }

  function tellOfStorage(): void {
    const trouble = shelf.takeTrouble();
    if (trouble) send({ trouble });
  }

  show();
  tellOfStorage();
  listen(send, painter);
  addEventListener("hashchange", () => location.reload());
}

/** Half of a character is no text to Rust. */
function wellFormed(_name: string, value: unknown): unknown {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value;
}
