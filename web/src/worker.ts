// Both ends of a Worker that searches.

import { initSync, think } from "game";
import { fail } from "./elements";

export class SearchWorker {
  private worker: Worker | null = null;
  private isBusy = false;
  private pause: number | undefined;

  constructor(
    private readonly script: string,
    private readonly module: WebAssembly.Module,
    private readonly done: (result: string) => void,
  ) {}

  /** Drops the work in hand. The result of this comes no sooner than so many milliseconds. */
  want(work: string | null, leastTime: number): void {
    window.clearTimeout(this.pause);
    if (this.isBusy && this.worker) {
      // A search can't be interrupted, since a page from a disk has no shared memory.
      this.worker.onmessage = null;
      this.worker.terminate();
      this.worker = null;
    }
    this.isBusy = work !== null;
    if (work === null) return;
    const due = performance.now() + leastTime;
    this.worker ??= this.hire();
    this.worker.onmessage = ({ data }: MessageEvent<string>) => {
      this.isBusy = false;
      this.pause = window.setTimeout(() => this.done(data), due - performance.now());
    };
    this.worker.postMessage(work);
  }

  private hire(): Worker {
    const worker = new Worker(this.script);
    worker.onerror = fail;
    worker.postMessage(this.module);
    return worker;
  }
}

export function serve(): void {
  self.onmessage = ({ data }: MessageEvent<WebAssembly.Module | string>) => {
    if (typeof data === "string") postMessage(think(data));
    else initSync({ module: data });
  };
}
