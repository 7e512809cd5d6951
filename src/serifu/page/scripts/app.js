// Draws the view that the address asks for.

import { applyTheme, topBar, VIEWS } from "./common/frame.js";
import { alertOf, emptyCard, loading, notice } from "./common/parts.js";
import { compareView } from "./comparing/compare.js";
import { here, isCase, linkTo, pin } from "./core/address.js";
import { h, patch } from "./core/dom.js";
import { drawWith, forgetSeen, redraw } from "./core/screen.js";
import { settleScroll, watchScrolling } from "./core/scrolling.js";
import { currentOutage, keepWatching, library, openRun } from "./core/server.js";
import { isLive, reportRun } from "./core/setup.js";
import { language, said, t } from "./core/words.js";
import { caseDetail } from "./reading/case_detail.js";
import { casesView } from "./reading/cases.js";
import { runsView } from "./reading/runs.js";
import { hasResults, nameOf, newestFirst, sourcePicker } from "./reading/sources.js";
import { summaryView } from "./reading/summary.js";
import { onReviewKey, releaseKeys, reviewView } from "./reviewing/review.js";
import { sampleView } from "./reviewing/sample.js";
import { chatView } from "./workbench/chat.js";
import { editorView } from "./workbench/editor.js";

const RUN_VIEWS = ["summary", "cases", "review"];
// A browser reports printing in two ways, and may deny one of them while it counts the pages.
const printing = { byEvent: false, byMedia: matchMedia("print").matches };
/** @type {Set<string> | null} The sources that the reader has had the chance to see. */
let familiar = null;

/** Fills in what the address leaves open, so that it names the same thing tomorrow. @param {Source[]} sources */
function completeAddress(sources) {
  const { ids, params } = here();
  let { view } = here();
  const usable = sources.filter((source) => source.summary);
  const [only, ...others] = sources.filter((source) => hasResults(source) || !source.summary);
  if (!VIEWS.includes(view)) view = only?.summary && !others.length ? "cases" : "runs";
  const waiting = view === "review" ? usable.find((source) => source.summary?.to_review) : undefined;
  const isOpen = RUN_VIEWS.includes(view) && !ids.length;
  pin(linkTo(view, isOpen ? [(waiting ?? usable[0])?.id] : ids, params));
}

/** The id of the run in view, which the tabs carry along. */
function sourceInView() {
  const { view, ids, params } = here();
  return view === "compare" ? (ids[1] ?? params.run) : ids[0];
}

/** @returns {Run | null} */
const runInView = () => reportRun ?? (openRun.value?.id === sourceInView() ? openRun.value : null);

/** @param {Run} run */
function runView(run) {
  const { view } = here();
  if (view === "review") return reviewView(run);
  return view === "cases" ? casesView(run) : summaryView(run);
}

/** @param {Source[]} sources */
function newRunNotice(sources) {
  const fresh = sources.find((source) => source.kind === "run" && !familiar?.has(source.id));
  return fresh && notice(t("new_run"), h("a.link", { href: linkTo("summary", [fresh.id]) }, nameOf(fresh)));
}

/** @param {Source[]} sources @param {string} id @returns {Content} */
function sourceView(sources, id) {
  const { view } = here();
  const source = sources.find((each) => each.id === id);
  const picker = sourcePicker(t("showing"), sources, id, (other) => linkTo(view, [other]));
  const bar = h(".filters", { "data-key": "source" }, picker, newRunNotice(sources));
  if (!source)
    return [bar, emptyCard(t("not_here"), t("run_not_here"), h("a.button", { href: linkTo("runs") }, t("runs")))];
  const { value, error } = openRun.need(`runs/${id}`);
  if (error) return [bar, alertOf(said(source.said) || error.text())];
  return [bar, value ? runView(value) : loading()];
}

/** @returns {Content} */
function liveView() {
  const { value, error } = library.need("sources");
  if (!value) return error ? alertOf(error.text()) : loading();
  if (value.sampling) {
    pin(linkTo("review"));
    return sampleView();
  }
  const sources = newestFirst(value);
  completeAddress(sources);
  const { view, ids } = here();
  const [id] = ids;
  if (!familiar || view === "runs") familiar = new Set(sources.map((source) => source.id));
  if (view === "compare") return compareView(sources);
  if (view === "chat") return chatView();
  if (view === "edit") return editorView();
  if (view === "runs" || !id) return runsView(sources);
  familiar.add(id);
  return sourceView(sources, id);
}

/** @param {Run} run */
function reportView(run) {
  if (!VIEWS.includes(here().view)) pin(linkTo("summary"));
  document.title = `serifu: ${said(run.overview.headline)} · ${[...new Set(run.suites.map((suite) => suite.name))].join(", ")}`;
  return runView(run);
}

/** The screen shows long lists a page at a time, and paper gets them whole. */
function printView() {
  const { view, params } = here();
  const run = runInView();
  if (view === "compare" && library.value) return compareView(newestFirst(library.value), true);
  if (!run || view === "review") return null;
  const open = run.cases.find((item) => isCase(item, params));
  return [open && h("section.card", null, caseDetail(run, open)), summaryView(run, true)];
}

function draw() {
  releaseKeys();
  document.documentElement.lang = language();
  const content = reportRun ? reportView(reportRun) : liveView();
  const paper = (printing.byEvent || printing.byMedia) && printView();
  const outage = library.value && currentOutage();
  patch(document.body, [
    topBar(sourceInView(), isLive ? runInView() : null),
    outage && h(".offline", { "data-key": "offline" }, alertOf(outage.text())),
    paper && h(".paper", { "data-key": "paper" }, paper),
    h(`main.in-${VIEWS.includes(here().view) ? here().view : "runs"}`, { "data-key": here().view }, content),
  ]);
  settleScroll();
}

/** @param {keyof typeof printing} sign @param {boolean} value */
function setPrinting(sign, value) {
  printing[sign] = value;
  redraw();
}

function onNavigation() {
  forgetSeen();
  redraw();
  // Counts in the list of runs change with every answer.
  if (isLive && ["runs", "compare"].includes(here().view)) library.reload();
}

document.body.replaceChildren();
applyTheme();
watchScrolling();
drawWith(draw);
addEventListener("hashchange", onNavigation);
addEventListener("keydown", onReviewKey);
addEventListener("resize", () => here().view === "runs" && redraw());
addEventListener("beforeprint", () => setPrinting("byEvent", true));
addEventListener("afterprint", () => setPrinting("byEvent", false));
matchMedia("print").addEventListener("change", (event) => setPrinting("byMedia", event.matches));
redraw();
if (isLive) {
  keepWatching(() => {
    const { view, ids } = here();
    return RUN_VIEWS.includes(view) && ids[0]
      ? { run: ids[0], wantsList: openRun.error !== null }
      : { wantsList: true };
  });
}
