// The bar at the top: the tabs, the language and the theme.
import { here, linkTo } from "../core/address.js";
import { h } from "../core/dom.js";
import { redraw } from "../core/screen.js";
import { library } from "../core/server.js";
import { isLive } from "../core/setup.js";
import { forBrowser } from "../core/storage.js";
import { number, switchLanguage, t } from "../core/words.js";
import { waitingIn } from "../reviewing/queue.js";

export const VIEWS = isLive ? ["runs", "summary", "cases", "review", "compare", "chat", "edit"] : ["summary", "cases"];

const root = document.documentElement;

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
prefersDark.addEventListener("change", applyTheme);

export function applyTheme() {
  const preferred = prefersDark.matches ? "dark" : "light";
  root.dataset.theme = forBrowser.get("theme") ?? preferred;
}

function switchTheme() {
  forBrowser.set("theme", root.dataset.theme === "dark" ? "light" : "dark");
  applyTheme();
}

/** @param {string} view @param {string | undefined} source */
function tabLink(view, source) {
  if (view === "runs") return linkTo(view);
  return view === "compare" ? linkTo(view, [], { run: source }) : linkTo(view, [source]);
}

/** @param {string | undefined} source The id of the run in view. @param {Run | null} run */
export function topBar(source, run) {
  const waiting = run ? waitingIn(run).length : 0;
  const tab = (/** @type {string} */ view) =>
    h(
      "a",
      { href: tabLink(view, source), "aria-current": view === here().view ? "page" : null },
      t(view),
      view === "review" && waiting > 0 && h("b.count", null, number(waiting)),
    );
  const onLanguage = () => {
    switchLanguage();
    redraw();
  };
  return h(
    "header.top",
    { "data-key": "top" },
    h("h1", null, "serifu", h("small", { lang: "ja" }, "台詞")),
    h("nav.tabs", null, !library.value?.sampling && VIEWS.map(tab)),
    h(
      ".tools",
      null,
      h("button", { onclick: onLanguage }, t("other_language")),
      h("button", { onclick: switchTheme, "aria-label": t("theme"), title: t("theme") }, "◐"),
    ),
  );
}
