// Keys, the mouse, fingers and text.

import { element } from "./elements";
import type { Painter } from "./painter";
import type { Send } from "./protocol";

/** Far more than a lifetime of games. */
const LARGEST_FILE = 1 << 26;

export function listen(send: Send, painter: Painter): void {
  listenToKeys(send);
  listenToPointers(send, painter);
  listenToScrolling(send, painter);
  const upload = element<HTMLInputElement>("#upload");
  upload.addEventListener("change", async () => {
    const file = upload.files?.[0];
    if (!file) return;
    // One that can't be read is told of as one that is damaged.
    const text = await file
      .slice(0, LARGEST_FILE)
      .text()
      .catch(() => "");
    upload.value = "";
    send({ opened: { name: file.name, text } });
  });
}

function listenToKeys(send: Send): void {
  const field = element<HTMLInputElement>("#field");
  addEventListener("keydown", (event) => {
    if (!isTheBrowsers(event, field) && send({ key: event.key })) {
      event.preventDefault();
      releaseButton();
    }
  });
  addEventListener("paste", (event) => {
    if (event.target !== field) send({ paste: event.clipboardData?.getData("text") ?? "" });
  });
  field.addEventListener("input", () => send({ typed: field.value }));
}

/** Enter is then the game's again. */
function releaseButton(): void {
  if (document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
}

function isTheBrowsers(event: KeyboardEvent, field: HTMLInputElement): boolean {
  const { key, target } = event;
  const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
  // Safari ends a composition just before the Enter that has ended it, which has this code.
  if (event.isComposing || event.keyCode === 229) return true;
  if (hasModifier && !event.getModifierState("AltGraph")) return true;
  // The caret is drawn at the end, so the keys that would move it do nothing.
  if (target === field && /^(Arrow|Home)/.test(key)) event.preventDefault();
  if (target === field) return !["Enter", "Escape", "F1"].includes(key);
  if (target instanceof HTMLButtonElement && ["Enter", " ", "Tab"].includes(key)) return true;
  return key === "Tab" && event.shiftKey;
}

function listenToPointers(send: Send, painter: Painter): void {
  const main = element("main");
  const field = element("#field");
  let isTouch = false;
  main.addEventListener("pointerdown", (event) => {
    isTouch = event.pointerType === "touch";
  });
  // A mouse that has been put down lights nothing.
  main.addEventListener("pointermove", (event) => {
    main.classList.toggle("pointing", event.pointerType === "mouse");
  });
  addEventListener("keydown", () => main.classList.remove("pointing"));
  // A button that took the focus would keep Enter for itself.
  main.addEventListener("mousedown", (event) => event.preventDefault());
  main.addEventListener("click", (event) => {
    if (event.target === element("#notice")) {
      send("dismiss");
    } else if (event.detail > 0) {
      releaseButton();
      send({ tap: { ...painter.placeOf(event.clientX, event.clientY), isTouch } });
      // The keyboard may have been put away.
      if (!field.hidden) field.focus();
    } else if (event.target instanceof HTMLButtonElement) {
      send({ press: Number(event.target.value) });
    }
  });
}

function listenToScrolling(send: Send, painter: Painter): void {
  const main = element("main");
  let distance = 0;
  let fingerWasAt = 0;

  function scroll(pixels: number): void {
    const isZoomed = (visualViewport?.scale ?? 1) > 1.01 || main.scrollHeight > main.clientHeight;
    distance = isZoomed ? 0 : distance + pixels;
    if (Math.abs(distance) >= painter.rowHeight()) {
      send({ scroll: { isDown: distance > 0 } });
      distance = 0;
    }
  }

  main.addEventListener("wheel", (event) => {
    if (!event.ctrlKey) scroll(event.deltaY);
  });
  main.addEventListener("touchstart", (event) => {
    fingerWasAt = event.touches[0].clientY;
    distance = 0;
  });
  main.addEventListener("touchmove", ({ touches }) => {
    if (touches.length === 1) scroll(fingerWasAt - touches[0].clientY);
    fingerWasAt = touches[0].clientY;
  });
}
