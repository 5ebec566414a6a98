// Real buttons and a real text field, which lie unseen over the picture.

import { element } from "./elements";
import type { Control, Field, Frame, Lattice } from "./protocol";

/** What each button was last given, so that most need no change. */
const given = new WeakMap<Element, string>();

/** Buttons are used again in their order, so that a screen reader keeps its place. */
export function showControls({ controls, lattice }: Frame): void {
  const holder = element("#controls");
  while (holder.children.length > controls.length) holder.lastElementChild?.remove();
  while (holder.children.length < controls.length) holder.append(document.createElement("button"));
  for (const [place, button] of holder.querySelectorAll("button").entries()) {
    const description = JSON.stringify([controls[place], lattice]);
    if (given.get(button) !== description) fill(button, controls[place], lattice);
    given.set(button, description);
  }
}

function fill(button: HTMLButtonElement, control: Control, { columns, rows }: Lattice): void {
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
