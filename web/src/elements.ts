export function element<T extends HTMLElement>(selector: string): T {
  const found = document.querySelector<T>(selector);
  if (!found) throw new Error(`page.html has no ${selector}`);
  return found;
}

/** A screen reader would say the same words again, if they were put back. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

export function fail(): void {
  element("#failure").hidden = false;
}
