// Each thing that happens goes to the game, and the game's next frame is then shown and obeyed.

import init, { Page } from "game";
import { showControls, showField } from "./controls";
import { element, setText } from "./elements";
import { download, print } from "./handing";
import { listen } from "./input";
import { Painter } from "./painter";
import type { Frame, Input, Instruction, WorkerId } from "./protocol";
import { FileStore } from "./store";
import { watchViewport } from "./viewport";
import { SearchWorker } from "./worker";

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
  const [module, store] = await Promise.all([compile(), FileStore.open()]);
  await init({ module_or_path: module });
  let viewport = watchViewport((window) => {
    viewport = window;
    send({ window });
  });
  let page = open();
  const painter = new Painter();
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const searchWorker = (worker: WorkerId): SearchWorker =>
    new SearchWorker(url, module, (result) => send({ done: { worker, result } }));
  const workers = { player: searchWorker("player"), coach: searchWorker("coach") };
  let clock: { timer: number; due: number } | null = null;

  function open(): Page {
    return Page.open(
      JSON.stringify({
        address: [...new URLSearchParams(location.hash.slice(1))],
        query: [...new URLSearchParams(location.search)],
        languages: navigator.languages,
        seed: crypto.getRandomValues(new Uint32Array(1))[0],
        window: viewport,
        files: store.files,
      }),
    );
  }

  /** A reload would lose the files, where storage has failed. */
  async function openAgain(): Promise<void> {
    await keep();
    for (const worker of Object.values(workers)) worker.want(null, 0);
    page.free();
    page = open();
    show();
  }

  function send(input: Input): boolean {
    const isUsed = page.hear(JSON.stringify(input, wellFormed));
    if (isUsed) show();
    return isUsed;
  }

  function show(): void {
    const frame: Frame = JSON.parse(page.frame());
    showLanguage(frame);
    painter.paint(frame);
    showControls(frame);
    showField(frame.field);
    setText(element("#status"), frame.status);
    setText(element("#notice"), frame.notice ?? "");
    element("#notice").hidden = frame.notice === null;
    setClock(frame.tick);
    for (const instruction of frame.instructions) obey(instruction);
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

  function obey(instruction: Instruction): void {
    if (instruction.kind === "think")
      workers[instruction.worker].want(instruction.work, instruction.leastTime);
    else if (instruction.kind === "keep") keep();
    else if (instruction.kind === "download") download(instruction.name, instruction.text);
    else if (instruction.kind === "upload") element("#upload").click();
    else if (!print(instruction.html)) send({ trouble: "windowRefused" });
  }

  async function keep(): Promise<void> {
    await store.change((files) => JSON.parse(page.keep(JSON.stringify(files), today())));
    tellOfStorage();
    show();
  }

  function tellOfStorage(): void {
    const trouble = store.takeTrouble();
    if (trouble) send({ trouble });
  }

  show();
  tellOfStorage();
  listen(send, painter);
  addEventListener("hashchange", openAgain);
}

function showLanguage({ language, title }: Frame): void {
  if (document.documentElement.lang === language) return;
  document.documentElement.lang = language;
  document.title = title;
}

/** Half of a character is no text to Rust. */
function wellFormed(_name: string, value: unknown): unknown {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value;
}
