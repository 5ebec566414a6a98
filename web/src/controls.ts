// Real buttons and a real text field, which lie unseen over the picture.

import { element } from "./elements";
import type { CellGrid, Control, Field, Frame } from "./protocol";

/** By their areas, each with what it was last given. */
let shown = new Map<string, { button: HTMLButtonElement; given: string }>();

/** A button that stays in its place is never replaced or moved, so it keeps the focus. */
export function showControls({ controls, grid }: Frame): void {
  const wanted = new Map(controls.map((control) => [String(control.area), control]));
  const before = shown;
  for (const [area, { button }] of before) {
    if (!wanted.has(area)) button.remove();
  }
  shown = new Map();
  let previous: HTMLButtonElement | null = null;
  for (const [area, control] of wanted) {
    const button: HTMLButtonElement = before.get(area)?.button ?? insertButton(previous);
    const given = JSON.stringify([control, grid]);
    if (before.get(area)?.given !== given) fill(button, control, grid);
    shown.set(area, { button, given });
    previous = button;
  }
}

function insertButton(previous: HTMLButtonElement | null): HTMLButtonElement {
  const button = document.createElement("button");
  if (previous) previous.after(button);
  else element("#controls").prepend(button);
  return button;
}

function fill(button: HTMLButtonElement, control: Control, { columns, rows }: CellGrid): void {
  const [x, y, width, height] = control.area;
  button.value = String(control.number);
  button.setAttribute("aria-label", control.label);
  button.setAttribute("aria-disabled", String(!control.isEnabled));
  if (control.isChosen === null) button.removeAttribute("aria-pressed");
  else button.setAttribute("aria-pressed", String(control.isChosen));
  button.style.left = `${(100 * x) / columns}%`;
  button.style.top = `${(100 * y) / rows}%`;
  button.style.width = `${(100 * width) / columns}%`;
  button.style.height = `${(100 * height) / rows}%`;
}

/** To focus it brings up a device's keyboard. */
export function showField(field: Field | null): void {
  const input = element<HTMLInputElement>("#field");
  const wasHidden = input.hidden;
  if (!field) input.blur();
  input.hidden = !field;
  if (!field) return;
  input.setAttribute("aria-label", field.label);
  // Any other write would end what an input method is composing.
  if (input.value !== field.text) input.value = field.text;
  if (wasHidden) input.focus();
}
