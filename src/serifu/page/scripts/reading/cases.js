// A run's cases, with filters and search, beside the one that is open.

import { passCount } from "../common/conversation.js";
import {
  countBy,
  emptyCard,
  filterChip,
  filterLink,
  filterPicker,
  isProblem,
  paged,
  STATUSES,
  searchBox,
  sign,
} from "../common/parts.js";
import { caseParams, go, here, isCase, linkTo, linkWith, pin, shift } from "../core/address.js";
import { h } from "../core/dom.js";
import { redraw, whenNew } from "../core/screen.js";
import { langOf, t } from "../core/words.js";
import { caseDetail } from "./case_detail.js";
import { cautions, facts, gateLines, headline } from "./facts.js";
import { checkName, FACETS, narrowed, searchedCases } from "./filters.js";

const PAGE_SIZE = 100;

/** @param {Run} run @param {Case[]} found The cases that fit the search. @param {Params} params */
function filterBar(run, found, params) {
  /** What each value of one filter would leave, with the other filters as they are. */
  const counts = (/** @type {keyof typeof FACETS} */ name) =>
    countBy(narrowed(found, FACETS, { ...params, [name]: undefined }), FACETS[name]);
  const byStatus = counts("status");
  const all = [...byStatus.values()].reduce((sum, count) => sum + count, 0);
  const chips = STATUSES.filter((status) => byStatus.has(status) || status === params.status).map((status) =>
    filterChip("status", status, [sign(status), t(status)], byStatus.get(status) ?? 0),
  );
  const turnName = params.turn === "overall" ? t("overall") : t("turn", { number: params.turn ?? "" });
  const dropTurn = { "aria-pressed": true, onclick: () => go(filterLink({ turn: undefined })) };
  return [
    h(
      ".toolbar",
      { "data-key": "search" },
      h(".chips", null, filterChip("status", undefined, t("all"), all), chips),
      searchBox(),
    ),
    h(
      ".filters",
      { "data-key": "filters" },
      run.suites.some((suite) => suite.name !== run.suites[0]?.name) && filterPicker(t("suite"), "in", counts("in")),
      filterPicker(t("target"), "target", counts("target")),
      filterPicker(t("character"), "character", counts("character")),
      filterPicker(t("tag"), "tag", counts("tag")),
      filterPicker(t("failed_check"), "check", counts("check"), checkName),
      params.turn && h("button.chip", dropTurn, turnName, " ✕"),
    ),
  ];
}

/** @param {Case} item */
const caseLink = (item) => linkWith({ ...caseParams(item), attempt: undefined, page: undefined });

/** @param {Run} run @param {Case} item @param {boolean} isOpen */
function row(run, item, isOpen) {
  const preview = item.description || item.attempts[0]?.turns[0]?.input || item.skip || "";
  const attributes = {
    "data-key": JSON.stringify(caseParams(item)),
    href: caseLink(item),
    "aria-current": isOpen || null,
    onkeydown: enterCase,
  };
  return h(
    "a.row",
    attributes,
    sign(item.status),
    h(
      "div",
      null,
      h(".id", null, item.id, h("small", null, passCount(item))),
      run.suites.length > 1 && h(".preview.of-suite", null, item.suite),
      h(".preview", { lang: langOf(preview) }, preview.slice(0, 200)),
    ),
  );
}

/** Spares the reader a Tab for each row that stands between this one and its case. @param {KeyboardEvent} event */
function enterCase(event) {
  if (event.key !== "Enter" || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (!(event.target instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  go(event.target.hash);
  redraw();
  document.getElementById("open-case")?.focus({ preventScroll: true });
}

/** @param {KeyboardEvent} event */
function leaveCase(event) {
  const openRow = document.querySelector(".split .row[aria-current]");
  if (event.key === "Escape" && !event.isComposing && openRow instanceof HTMLElement) openRow.focus();
}

/** @param {KeyboardEvent} event */
function moveInList(event) {
  if (!(event.target instanceof Element) || !["ArrowDown", "ArrowUp"].includes(event.key)) return;
  const next = event.key === "ArrowDown" ? event.target.nextElementSibling : event.target.previousElementSibling;
  if (!(next instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  next.focus();
  shift(next.hash);
}

/** Scrolls the list, and never the page. */
function revealOpenRow() {
  const open = document.querySelector(".split .row[aria-current]");
  const list = open?.parentElement;
  if (!list) return;
  const top = open.getBoundingClientRect().top - list.getBoundingClientRect().top;
  if (top < 0 || top + open.clientHeight > list.clientHeight) list.scrollTop += top - list.clientHeight / 3;
}

/** @type {{ link: string, params: Params }} The case that opened by itself. It stays open when its status changes. */
let suggested = { link: "", params: {} };

/** @param {Run} run @param {Case[]} listed */
function suggestedCase(run, listed) {
  const kept = suggested.link === location.hash && run.cases.find((each) => isCase(each, suggested.params));
  const item = kept || (listed.find((each) => isProblem(each.status)) ?? listed[0]);
  suggested = { link: location.hash, params: item ? caseParams(item) : {} };
  return item;
}

/** Compare can give only the position of a case whose name it masks. @param {Run} run */
function nameCaseAtPosition(run) {
  const item = run.cases[Number(here().params.position) - 1];
  if (item) pin(linkWith({ position: undefined, ...caseParams(item) }));
}

/** @param {Run} run */
export function casesView(run) {
  nameCaseAtPosition(run);
  const { ids, params } = here();
  // A second id is a position, which says nothing of which case was meant.
  const isNamed = params.case !== undefined || ids.length > 1;
  const found = searchedCases(run.cases, params.q);
  const listed = narrowed(found, FACETS, params);
  const named = run.cases.find((each) => isCase(each, params));
  const open = isNamed ? named : suggestedCase(run, listed);
  const { shown, page, pager } = paged(listed, PAGE_SIZE, named);
  const openKey = JSON.stringify(open ? caseParams(open) : null);
  whenNew("open case", `${openKey} ${page}`, revealOpenRow);

  const rows = shown.map((item) => row(run, item, item === open));
  const list = h(
    "nav.list",
    { "data-key": `page ${page}`, "aria-label": t("cases"), onkeydown: moveInList },
    rows.length ? rows : h("p.empty", null, t("nothing_found")),
    pager,
  );
  const toList = linkTo("cases", [run.id], {
    ...params,
    suite: undefined,
    case: undefined,
    attempt: undefined,
    across: undefined,
    page: page > 1 ? String(page) : undefined,
  });
  const back = h("a.button.back", { href: toList }, `← ${t("back")}`);
  const absent = isNamed && emptyCard(t("not_here"), t("case_not_here"), h("a.button", { href: toList }, t("back")));
  const pane = { "data-key": openKey, id: "open-case", tabindex: -1, onkeydown: leaveCase };
  const detail = open ? h("section.detail.card", pane, back, caseDetail(run, open)) : absent;
  const layout = open && params.across ? ".split.wide" : ".split";
  return [
    h(
      ".about",
      { "data-key": "about" },
      !run.overview.running && headline(run, "p.outcome"),
      h(".standing", null, gateLines(run)),
      cautions(run),
      facts(run),
    ),
    filterBar(run, found, params),
    h(isNamed ? `${layout}.opened` : layout, { "data-key": "split", "data-anchor": "" }, list, detail),
  ];
}
