// The window, and the user's settings for it.

import type { Viewport } from "./protocol";

/** Gives it as it is, and then calls back at each change. */
export function watchViewport(changed: (viewport: Viewport) => void): Viewport {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const still = matchMedia("(prefers-reduced-motion: reduce)");
  let zoom = recallZoom();
  let ratio = devicePixelRatio;
  let pixels = innerWidth * ratio;

  function measure(): Viewport {
    // A zoom keeps the window's own pixels, and a move to another screen doesn't.
    const keepsPixels = Math.abs(innerWidth * devicePixelRatio - pixels) < 2 * devicePixelRatio;
    if (keepsPixels && devicePixelRatio !== ratio) {
      zoom *= devicePixelRatio / ratio;
      noteZoom(zoom);
    }
    ratio = devicePixelRatio;
    pixels = innerWidth * ratio;
    const { clientWidth, clientHeight } = document.documentElement;
    return {
      width: clientWidth * zoom,
      height: clientHeight * zoom,
      density: ratio / zoom,
      zoom,
      isDark: dark.matches,
      isStill: still.matches,
    };
  }

  function watchDensity(): void {
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    const again = (): void => {
      changed(measure());
      watchDensity();
    };
    density.addEventListener("change", again, { once: true });
  }

  watchDensity();
  addEventListener("resize", () => changed(measure()));
  for (const setting of [dark, still]) setting.addEventListener("change", () => changed(measure()));
  return measure();
}

const ZOOM = "tictactoe zoom";

/** A browser keeps its zoom for the next visit, but doesn't tell a page what it is. */
function recallZoom(): number {
  try {
    const { ratio, zoom } = JSON.parse(localStorage.getItem(ZOOM) ?? "{}");
    return ratio === devicePixelRatio ? zoom : 1;
  } catch {
    return 1;
  }
}

function noteZoom(zoom: number): void {
  try {
    localStorage.setItem(ZOOM, JSON.stringify({ ratio: devicePixelRatio, zoom }));
  } catch {
    // It then lasts only for this visit.
  }
}
