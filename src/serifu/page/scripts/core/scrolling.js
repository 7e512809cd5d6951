// Back and reload return to the same spot, though the content may arrive later than the browser would wait.
import { here } from "./address.js";

const SAVE_AFTER_MS = 150;
let isDue = true;
let shown = "";
let saving = 0;

function save() {
  if (!isDue) history.replaceState({ scroll: scrollY }, "");
}

export function watchScrolling() {
  history.scrollRestoration = "manual";
  addEventListener("scroll", () => {
    clearTimeout(saving);
    saving = setTimeout(save, SAVE_AFTER_MS);
  });
  addEventListener("click", save, { capture: true });
  addEventListener("beforeunload", save);
  addEventListener("hashchange", () => {
    isDue = true;
  });
}

/** After a draw. A new view starts at its top, and a step within one at the top of the part that changed. */
export function settleScroll() {
  if (!isDue || document.querySelector(".loading")) return;
  isDue = false;
  const { view, ids } = here();
  const isSameView = shown === [view, ...ids].join("/");
  shown = [view, ...ids].join("/");
  const anchor = document.querySelector("[data-anchor]")?.getBoundingClientRect().top ?? 0;
  if (typeof history.state?.scroll === "number") scrollTo(0, history.state.scroll);
  else if (!isSameView) scrollTo(0, 0);
  else if (anchor < 0) scrollBy(0, anchor - 14);
}
