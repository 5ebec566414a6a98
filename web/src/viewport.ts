// The window, and the user's settings for it.

import type { Viewport } from "./protocol";

/** Gives it as it is, and then calls back at each change. */
export function watchViewport(changed: (viewport: Viewport) => void): Viewport {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const still = matchMedia("(prefers-reduced-motion: reduce)");
  let zoom = 1;
  let ratio = devicePixelRatio;
  let pixels = innerWidth * ratio;

  function measure(): Viewport {
    // A zoom keeps the window's own pixels, and a move to another screen doesn't.
    if (Math.abs(innerWidth * devicePixelRatio - pixels) < 2 * devicePixelRatio) {
      zoom *= devicePixelRatio / ratio;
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
