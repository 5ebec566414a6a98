// Lines, blocks and dots as true shapes, since a font's would leave seams.

type Pen = CanvasRenderingContext2D;

/** The arms that go up, right, down and left from the middle: 1 is light, and 2 heavy. */
const LINES: Record<string, string> = {
  "─": "0101",
  "│": "1010",
  "├": "1110",
  "┤": "1011",
  "┬": "0111",
  "┴": "1101",
  "┼": "1111",
  "━": "0202",
  "┃": "2020",
  "┏": "0220",
  "┓": "0022",
  "┗": "2200",
  "┛": "2002",
  "╸": "0002",
  "╺": "0200",
};
/** The ways that a round corner's ends go: across, and down. */
const CORNERS: Record<string, [number, number]> = {
  "╭": [1, 1],
  "╮": [-1, 1],
  "╰": [1, -1],
  "╯": [-1, -1],
};
/** From one eighth to eight. */
const BLOCKS = "▁▂▃▄▅▆▇█";
const SHADES: Record<string, number> = { "░": 0.25, "▒": 0.5 };
/** Their radii, in widths. */
const DOTS: Record<string, number> = { "·": 0.13, "•": 0.24, "●": 0.44 };
/** Each turns a quarter further. */
const ARROWS = "▸▾◂▴";

/** In the pen's fill, if the character is a shape. Its place is `width` wide, and twice as high. */
export function drawShape(pen: Pen, text: string, left: number, width: number): boolean {
  const middle = left + width / 2;
  if (Object.hasOwn(LINES, text)) {
    drawLines(pen, LINES[text], left, width);
  } else if (Object.hasOwn(CORNERS, text)) {
    drawCorner(pen, CORNERS[text], left, width);
  } else if (BLOCKS.includes(text)) {
    const height = Math.round((width * (BLOCKS.indexOf(text) + 1)) / 4);
    pen.fillRect(left, 2 * width - height, width, height);
  } else if (Object.hasOwn(SHADES, text)) {
    pen.globalAlpha = SHADES[text];
    pen.fillRect(left, 0, width, 2 * width);
    pen.globalAlpha = 1;
  } else if (Object.hasOwn(DOTS, text) || text === "○") {
    pen.beginPath();
    pen.arc(middle, width, width * (DOTS[text] ?? DOTS["●"]), 0, 2 * Math.PI);
    if (text === "○") pen.arc(middle, width, width * 0.33, 0, 2 * Math.PI);
    pen.fill("evenodd");
  } else if (ARROWS.includes(text)) {
    pen.beginPath();
    for (const third of [0, 1, 2]) {
      const angle = 2 * Math.PI * (ARROWS.indexOf(text) / 4 + third / 3);
      pen.lineTo(middle + 0.46 * width * Math.cos(angle), width * (1 + 0.46 * Math.sin(angle)));
    }
    pen.fill();
  } else {
    return false;
  }
  return true;
}

/** Where a line's edge is from the middle's whole pixel, and its thickness. Both weights share a centre. */
function stroke(weight: number, width: number): [number, number] {
  const light = Math.max(1, Math.round(width / 9));
  const thickness = weight === 2 ? light + 2 * Math.ceil(light / 2) : light;
  return [-Math.floor(thickness / 2), thickness];
}

function drawLines(pen: Pen, arms: string, left: number, width: number): void {
  const [up, right, down, back] = [...arms].map(Number);
  const [edge, thickness] = stroke(Math.max(up, right, down, back), width);
  const x = left + Math.floor(width / 2) + edge;
  const y = width + edge;
  if (up) pen.fillRect(x, 0, thickness, y + thickness);
  if (right) pen.fillRect(x, y, left + width - x, thickness);
  if (down) pen.fillRect(x, y, thickness, 2 * width - y);
  if (back) pen.fillRect(left, y, x + thickness - left, thickness);
}

function drawCorner(pen: Pen, [across, down]: [number, number], left: number, width: number): void {
  const [edge, thickness] = stroke(1, width);
  const x = left + Math.floor(width / 2) + edge + thickness / 2;
  const y = width + edge + thickness / 2;
  const side = across > 0 ? left + width : left;
  pen.beginPath();
  pen.moveTo(x, down > 0 ? 2 * width : 0);
  pen.arcTo(x, y, side, y, Math.abs(side - x));
  pen.lineWidth = thickness;
  pen.strokeStyle = pen.fillStyle;
  pen.stroke();
}
