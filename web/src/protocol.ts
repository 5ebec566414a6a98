// What the script and the game say to each other. src/host/browser has the other side.

export type WorkerId = "player" | "coach";
export type Trouble = "storageRefused" | "storageFull" | "windowRefused";
export type Files = Record<string, string>;

export interface Viewport {
  width: number;
  height: number;
  density: number;
  zoom: number;
  isDark: boolean;
  isStill: boolean;
}

export type Input =
  | { window: Viewport }
  | { key: string }
  | { tap: { x: number; y: number; isTouch: boolean } }
  | { press: number }
  | { scroll: { isDown: boolean } }
  | { paste: string }
  | { typed: string }
  | "tick"
  | "dismiss"
  | { done: { worker: WorkerId; result: string } }
  | { opened: { name: string; text: string } }
  | { trouble: Trouble };

/** It says whether the game had a use for it. */
export type Send = (input: Input) => boolean;

export type Instruction =
  | { kind: "think"; worker: WorkerId; work: string | null; leastTime: number }
  | { kind: "keep" }
  | { kind: "download"; name: string; text: string }
  | { kind: "upload" }
  | { kind: "print"; html: string };

export interface CellGrid {
  columns: number;
  rows: number;
  pitch: number;
}

export interface Glyph {
  x: number;
  width: number;
  text: string;
  ink: number;
  paper: number;
  isBold: boolean;
  isUnderlined: boolean;
}

export interface Control {
  number: number;
  area: [x: number, y: number, width: number, height: number];
  label: string;
  isEnabled: boolean;
  isChosen: boolean | null;
}

export interface Field {
  label: string;
  text: string;
}

export interface Frame {
  language: string;
  title: string;
  grid: CellGrid;
  paper: number;
  rows: { y: number; glyphs: Glyph[] }[];
  controls: Control[];
  status: string;
  notice: string | null;
  field: Field | null;
  tick: number | null;
  instructions: Instruction[];
}
