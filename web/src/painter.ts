// Paints a frame's characters on the canvas, in the screen's own pixels.

import { element } from "./elements";
import type { CellGrid, Frame, Glyph } from "./protocol";
import { drawShape } from "./shapes";

const FONTS = 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", "Noto Sans Mono", monospace';
/** The scripts from Hebrew to Khmer, whose letters join or run from the right. */
const FLOWING = /^[\u0590-\u10ff\u1780-\u18af\ufb1d-\ufdff\ufe70-\ufefc]/;

function css(colour: number): string {
  return `#${colour.toString(16).padStart(6, "0")}`;
}

export class Painter {
  private readonly canvas = element<HTMLCanvasElement>("canvas");
  private readonly pen: CanvasRenderingContext2D;
  /** A letter's width, for a font of size 1. */
  private readonly advance: number;
  private grid: CellGrid = { columns: 0, rows: 0, pitch: 0 };

  constructor() {
    const pen = this.canvas.getContext("2d");
    if (!pen) throw new Error("there is no canvas");
    this.pen = pen;
    pen.font = `100px ${FONTS}`;
    this.advance = pen.measureText("M").width / 100;
  }

  paint({ grid, paper, rows }: Frame): void {
    this.place(grid);
    document.documentElement.style.background = css(paper);
    for (const { y, glyphs } of rows) this.paintRow(y, glyphs, paper);
  }

  /** In columns and rows, from CSS pixels. */
  placeOf(left: number, top: number): { x: number; y: number } {
    const box = this.canvas.getBoundingClientRect();
    return {
      x: ((left - box.left) / box.width) * this.grid.columns,
      y: ((top - box.top) / box.height) * this.grid.rows,
    };
  }

  /** In CSS pixels. */
  rowHeight(): number {
    return (2 * this.grid.pitch) / devicePixelRatio;
  }

  /** In the middle of the window, and on whole pixels. */
  private place(grid: CellGrid): void {
    const width = grid.columns * grid.pitch;
    const height = grid.rows * grid.pitch * 2;
    // To set a canvas's size wipes it.
    if (this.canvas.width !== width) this.canvas.width = width;
    if (this.canvas.height !== height) this.canvas.height = height;
    this.grid = grid;
    const ratio = devicePixelRatio;
    const margin = (room: number, used: number): number =>
      Math.max(0, Math.floor((room * ratio - used) / 2));
    Object.assign(element("#screen").style, {
      left: `${margin(innerWidth, width) / ratio}px`,
      top: `${margin(innerHeight, height) / ratio}px`,
      width: `${width / ratio}px`,
      height: `${height / ratio}px`,
    });
  }

  private paintRow(y: number, glyphs: Glyph[], paper: number): void {
    const { pen } = this;
    const { pitch } = this.grid;
    pen.save();
    pen.translate(0, 2 * pitch * y);
    pen.beginPath();
    pen.rect(0, 0, this.canvas.width, 2 * pitch);
    pen.clip();
    pen.fillStyle = css(paper);
    pen.fill();
    for (const glyph of glyphs.filter((glyph) => glyph.paper !== paper)) {
      pen.fillStyle = css(glyph.paper);
      pen.fillRect(glyph.x * pitch, 0, glyph.width * pitch, 2 * pitch);
    }
    for (const glyph of joined(glyphs)) this.paintGlyph(glyph);
    pen.restore();
  }

  private paintGlyph({ x, width, text, ink, isBold, isUnderlined }: Glyph): void {
    const { pen } = this;
    const { pitch } = this.grid;
    pen.fillStyle = css(ink);
    if (isUnderlined) pen.fillRect(x * pitch, Math.round(1.8 * pitch), width * pitch, pitch / 10);
    if (text === " " || drawShape(pen, text, x * pitch, pitch)) return;
    pen.font = `${isBold ? "bold " : ""}${pitch / this.advance}px ${FONTS}`;
    pen.textAlign = "center";
    pen.fillText(text, (x + width / 2) * pitch, Math.round(1.55 * pitch), 1.1 * width * pitch);
  }
}

/** Words in a flowing script become one glyph each, with single spaces between them. */
function joined(glyphs: Glyph[]): Glyph[] {
  const runs: Glyph[] = [];
  for (const glyph of glyphs.filter((it) => it.text !== " " || it.isUnderlined)) {
    const run = runs.at(-1);
    const gap = run ? glyph.x - run.x - run.width : 0;
    if (run?.ink === glyph.ink && gap <= 1 && FLOWING.test(run.text) && FLOWING.test(glyph.text)) {
      run.text += " ".repeat(gap) + glyph.text;
      run.width += gap + glyph.width;
    } else {
      runs.push({ ...glyph });
    }
  }
  return runs;
}
