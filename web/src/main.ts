// The page and its Workers run this same script.

import { fail } from "./elements";
import { start } from "./loop";
import { serve } from "./worker";

if (typeof document === "undefined") {
  serve();
} else {
  addEventListener("error", fail);
  addEventListener("unhandledrejection", fail);
  start(document.currentScript?.textContent ?? "");
}
