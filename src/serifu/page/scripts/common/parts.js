// Small pieces that many views share.
import { go, here, linkWith, shift } from "../core/address.js";
import { h, typed } from "../core/dom.js";
import { langOf, number, t } from "../core/words.js";

/** @type {Status[]} */
export const STATUSES = ["PASS", "FAIL", "ERROR", "REVIEW", "SKIP", "PENDING"];
const SIGNS = { PASS: "✓", FAIL: "✕", ERROR: "!", REVIEW: "?", SKIP: "–", PENDING: "…" };

/** @param {Status} status */
export const isProblem = (status) => ["FAIL", "ERROR", "REVIEW"].includes(status);

/** @param {Status} status */
export const sign = (status) =>
  h(`span.sign.${status}`, { role: "img", "aria-label": t(status), title: t(status) }, SIGNS[status]);

/** @param {Status} status @param {Content} [extra] @param {string} [name] */
export const badge = (status, extra, name = t(status)) =>
  h(`span.badge.${status}`, null, h("span", { "aria-hidden": true }, SIGNS[status]), name, extra);

/** @param {Content} text */
export const tag = (text) => h("span.tag", null, text);

/** @param {string} key */
export const keycap = (key) => h("kbd", { "aria-hidden": true }, key);

/** @param {Content} text */
export const alertOf = (text) => h("p.alert", { role: "alert" }, sign("ERROR"), text);

/** @param {Content[]} content */
export const notice = (...content) => h("p.notice", { role: "status" }, content);

/** @param {string} title @param {Content[]} content */
export const card = (title, ...content) => h("section.card", null, h("header", null, h("h2", null, title)), content);

/** @param {string} title @param {string} why @param {Content} [next] */
export const emptyCard = (title, why, next) =>
  h("section.card.empty", { role: "status" }, h("h2", null, title), why && h("p", null, why), next);

export const loading = () => h("p.empty.loading", { role: "status" }, t("loading"));

/** @param {string} title @param {string} text @param {boolean} [open] */
export function fold(title, text, open) {
  const body = h("p", { lang: langOf(text), tabindex: 0 }, text);
  return h("details.fold", { "data-key": title, open: open ? "" : null }, h("summary", null, title), body);
}

const FEW_LINES = 4;

/** Folds the rest away. A line for each of many pairs would push all else out of sight. @param {Content[]} lines */
export function firstFew(lines) {
  const rest = lines.slice(FEW_LINES);
  if (rest.length < 2) return lines;
  return [lines.slice(0, FEW_LINES), h("details", null, h("summary.aside", null, t("more_lines")), rest)];
}

/** @param {string} label @param {[string, string][]} choices Values with their names. @param {string} chosen @param {(value: string) => string} link */
export function picker(label, choices, chosen, link) {
  const options = choices.map(([value, name]) => h("option", { value, selected: value === chosen ? "" : null }, name));
  const onchange = (/** @type {Event} */ event) => go(link(typed(event)));
  return h("label.picker", { "data-key": label }, label, h("select", { onchange, "aria-label": label }, options));
}

/** A changed filter starts again at the top of its list. @param {Params} changes */
export const filterLink = (changes) =>
  linkWith({ page: undefined, suite: undefined, case: undefined, attempt: undefined, ...changes });

/** A filter that is kept in the address under `name`. @param {string} label @param {string} name @param {Map<string, number>} counts @param {(value: string) => string} nameOf */
export function filterPicker(label, name, counts, nameOf = String) {
  const chosen = here().params[name] ?? "";
  const values = [...new Set([...counts.keys(), chosen])].filter(Boolean).sort();
  if (!values.length) return null;
  /** @type {[string, string][]} */
  const choices = values.map((value) => [value, `${nameOf(value)} (${number(counts.get(value) ?? 0)})`]);
  return picker(label, [["", t("all")], ...choices], chosen, (value) => filterLink({ [name]: value }));
}

/** @param {string} name @param {string | undefined} value @param {Content} label @param {number} count */
export function filterChip(name, value, label, count) {
  const attributes = {
    "data-key": value ?? "",
    "aria-pressed": (here().params[name] || undefined) === value,
    onclick: () => go(filterLink({ [name]: value })),
  };
  return h("button.chip", attributes, label, h("b", null, number(count)));
}

export function searchBox() {
  const oninput = (/** @type {Event} */ event) => {
    // A search closes the open case, and Back must bring it back.
    const step = here().params.case === undefined ? shift : go;
    step(filterLink({ q: typed(event) }));
  };
  const value = here().params.q ?? "";
  return h("input", {
    "data-key": "search",
    type: "search",
    placeholder: t("search"),
    "aria-label": t("search"),
    value,
    oninput,
  });
}

/**
 * One page of a long list, and the links to its neighbours. With no page in the address, it is the one that holds `focus`.
 * @template T @param {T[]} items @param {number} size @param {T} [focus]
 */
export function paged(items, size, focus) {
  const last = Math.max(1, Math.ceil(items.length / size));
  const holding = focus === undefined ? 1 : Math.floor(items.indexOf(focus) / size) + 1;
  const page = Math.min(last, Math.max(1, Math.floor(Number(here().params.page)) || holding));
  const shown = items.slice((page - 1) * size, page * size);
  const step = (/** @type {number} */ to, /** @type {string} */ name) =>
    to >= 1 && to <= last ? h("a.button", { href: linkWith({ page: String(to) }) }, name) : h("span");
  const range = t("range", {
    first: (page - 1) * size + 1,
    last: (page - 1) * size + shown.length,
    total: items.length,
  });
  const pager =
    last > 1 && h(".pager", null, step(page - 1, t("previous_page")), range, step(page + 1, t("next_page")));
  return { shown, page, pager };
}

/** @template T @param {T[]} items @param {(item: T) => Iterable<string>} valuesOf */
export function countBy(items, valuesOf) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const item of items)
    for (const value of new Set(valuesOf(item))) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}
