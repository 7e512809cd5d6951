// Two runs side by side.

import { conversation } from "../common/conversation.js";
import { differences } from "../common/marks.js";
import {
  alertOf,
  badge,
  card,
  countBy,
  emptyCard,
  filterChip,
  filterPicker,
  firstFew,
  loading,
  notice,
  paged,
  searchBox,
  sign,
  tag,
} from "../common/parts.js";
import { here, linkTo, pin } from "../core/address.js";
import { h } from "../core/dom.js";
import { comparison } from "../core/server.js";
import { inBoth, said, t } from "../core/words.js";
import { narrowed, searched, turnTexts } from "../reading/filters.js";
import { isFull, isOlder, scopeOf, sourcePicker } from "../reading/sources.js";
import { blindView, choicesMade } from "./blind.js";

const PAGE_SIZE = 30;
/** @type {Record<ChangeKind, Status>} */
const TONES = {
  regressed: "FAIL",
  fixed: "PASS",
  unclear: "REVIEW",
  error: "ERROR",
  edited: "SKIP",
  added: "SKIP",
  removed: "SKIP",
};
const FACETS = {
  kind: (/** @type {Change} */ change) => [change.kind],
  in: (/** @type {Change} */ change) => [change.suiteName],
  target: (/** @type {Change} */ change) => [change.target],
  character: (/** @type {Change} */ change) => [change.character],
  tag: (/** @type {Change} */ change) => change.tags,
};

/** The nearest run that shares a suite with this one: by preference a full one, of the same pairs, and older. @param {Source[]} runs @param {Source} run */
function partnerOf(runs, run) {
  const related = runs.filter((each) => each !== run && each.suites.some((name) => run.suites.includes(name)));
  // Two selections may have no case in common.
  const safe = related.filter((each) => !each.selection.length || !run.selection.length);
  const nearest = (/** @type {Source[]} */ among) => among.find((each) => isOlder(each, run)) ?? among.at(-1);
  const full = safe.filter(isFull);
  return nearest(full.filter((each) => scopeOf(each) === scopeOf(run))) ?? nearest(full) ?? nearest(safe);
}

/** The run in view with its partner, or else the newest run that has one. @param {Source[]} runs @param {string | undefined} inView */
function suggestedPair(runs, inView) {
  const viewed = runs.find((each) => each.id === inView);
  for (const run of viewed ? [viewed] : [...runs.filter(isFull), ...runs]) {
    const partner = partnerOf(runs, run);
    if (partner) return isOlder(run, partner) ? [run.id, partner.id] : [partner.id, run.id];
  }
  return [undefined, viewed?.id];
}

/** @param {Change} change @param {(string | undefined)[]} ids */
function changeCard(change, ids) {
  const side = (/** @type {string} */ name, /** @type {Side | null} */ seen, /** @type {string | undefined} */ id) => {
    if (!seen) return h("div", null, h("header", null, h("h3", null, name)), h("p.empty", null, t("absent")));
    const place = seen.position ? { position: String(seen.position) } : { suite: change.suite, case: change.id };
    const title = h("a.link", { href: linkTo("cases", [id], place) }, name);
    const count = seen.attempts > 1 && ` ${seen.passes}/${seen.attempts}`;
    return h("div", null, h("header", null, h("h3", null, title), badge(seen.status, count)), conversation(seen.turns));
  };
  return h(
    "section.card.change",
    { "data-key": JSON.stringify([change.suite, change.id]) },
    h("header", null, h("h2", null, change.id), badge(TONES[change.kind], null, t(change.kind))),
    h(
      "p.facts",
      null,
      h("span", null, change.suite),
      change.tags.map(tag),
      change.note && h("span", null, said(change.note)),
    ),
    h(".pair", null, side(t("base"), change.base, ids[0]), side(t("new"), change.new, ids[1])),
  );
}

/** @param {Comparison["conditions"]} conditions */
function conditionsCard(conditions) {
  if (!conditions.length) return h("p.aside", null, t("same_conditions"));
  const hasSeveralSuites = new Set(conditions.map((each) => each.suite).filter(Boolean)).size > 1;
  const rows = conditions.map((each) => {
    const [before, after] = differences(each.base, each.new);
    const name = hasSeveralSuites && each.suite ? `${each.suite}: ${said(each.what)}` : said(each.what);
    return h(
      "tr",
      null,
      h("th", null, name),
      h("td", null, each.base ? before : "–"),
      h("td", null, each.new ? after : "–"),
    );
  });
  const head = h("tr", null, h("td"), h("th", null, t("base")), h("th", null, t("new")));
  return card(t("conditions"), h("table.conditions", null, head, rows));
}

/** What each run took in time, tokens and money. @param {Said[][]} outlays */
function outlayLines(outlays) {
  const names = [t("base"), t("new")];
  const line = (/** @type {Said[]} */ parts, /** @type {number} */ side) =>
    parts.length > 0 &&
    h(
      "p.facts",
      null,
      h("b", null, names[side]),
      parts.map((part) => h("span", null, said(part))),
    );
  return outlays.map(line);
}

/** @param {Change} change */
const changeTexts = (change) => [
  change.suite,
  change.id,
  change.tags,
  inBoth(change.note),
  [change.base, change.new].map((side) => side?.turns.map(turnTexts)),
];

/** @param {Comparison} compared @param {(string | undefined)[]} ids @param {boolean} forPrint */
function changes(compared, ids, forPrint) {
  const { params } = here();
  const found = searched(compared.changes, params.q, changeTexts);
  const counts = (/** @type {keyof typeof FACETS} */ name) =>
    countBy(narrowed(found, FACETS, { ...params, [name]: undefined }), FACETS[name]);
  const byKind = counts("kind");
  const chips = Object.entries(TONES)
    .filter(([kind]) => byKind.has(kind) || kind === "regressed" || kind === params.kind)
    .map(([kind, tone]) =>
      filterChip("kind", kind, [h("span", { "aria-hidden": true }, sign(tone)), t(kind)], byKind.get(kind) ?? 0),
    );
  const all = [...byKind.values()].reduce((sum, count) => sum + count, 0);
  const listed = narrowed(found, FACETS, params);
  const { shown, pager } = forPrint ? { shown: listed, pager: null } : paged(listed, PAGE_SIZE);
  const movements = compared.movements.map((line) => h("p.gate", null, said(line)));
  const bySuite = counts("in");
  return [
    h(
      ".about",
      { "data-key": "about" },
      compared.faults.map((fault) => alertOf(said(fault))),
      compared.outcome.map((line) => h("p.gate", null, h("b", null, said(line)))),
      forPrint ? movements : firstFew(movements),
      outlayLines(compared.outlays),
      conditionsCard(compared.conditions),
    ),
    h(
      ".toolbar",
      { "data-key": "search", "data-anchor": "" },
      h(".chips", null, filterChip("kind", undefined, t("all_changes"), all), chips),
      searchBox(),
    ),
    h(
      ".filters",
      { "data-key": "filters" },
      (bySuite.size > 1 || params.in) && filterPicker(t("suite"), "in", bySuite),
      filterPicker(t("target"), "target", counts("target")),
      filterPicker(t("character"), "character", counts("character")),
      filterPicker(t("tag"), "tag", counts("tag")),
      h("span.aside", null, t("unchanged", { count: compared.unchanged })),
      compared.otherReply > 0 && h("span.aside", null, t("other_reply", { count: compared.otherReply })),
    ),
    shown.length ? shown.map((change) => changeCard(change, ids)) : h("p.empty", null, t("no_changes")),
    pager,
  ];
}

/** @param {Source[]} sources Newest first. */
export function compareView(sources, forPrint = false) {
  const runs = sources.filter((source) => source.kind === "run" && source.summary);
  const address = here();
  const { run: inView, base: onlyBase, ...filters } = address.params;
  const isChosen = address.ids.length === 2;
  if (!isChosen && runs.length < 2) return emptyCard(t("need_two"), "");
  let ids = isChosen ? address.ids : suggestedPair(runs, inView);
  if (onlyBase) ids = [onlyBase, undefined];
  const [baseId, newId] = ids;
  const link = (/** @type {string | undefined} */ from, /** @type {string | undefined} */ to) =>
    from && to
      ? linkTo("compare", [from, to], { ...filters, page: undefined })
      : linkTo("compare", [], { base: from, run: to });
  const pickers = h(
    ".filters",
    { "data-key": "pickers" },
    sourcePicker(t("base"), runs, baseId, (id) => link(id, newId)),
    sourcePicker(t("new"), runs, newId, (id) => link(baseId, id)),
    baseId && newId && h("a.button", { href: linkTo("compare", ids, { blind: "1" }) }, t("choose_blind")),
  );
  if (!baseId || !newId) return [pickers, emptyCard(t("choose_two"), t("no_partner"))];
  pin(linkTo("compare", ids, filters));
  const [base, next] = ids.map((id) => runs.find((each) => each.id === id));
  if (!base || !next) return [pickers, emptyCard(t("not_here"), t("run_not_here"))];
  if (filters.blind) return blindView(baseId, newId, base.revision + next.revision);
  const version = `${base.revision} ${next.revision} ${choicesMade()}`;
  const { value, error } = comparison.need(`changes/${baseId}/${newId}`, version);
  const reversed = isOlder(next, base) && notice(t("reversed"), h("a.link", { href: link(newId, baseId) }, t("swap")));
  if (error) return [pickers, alertOf(error.text())];
  return [pickers, reversed, value ? changes(value, ids, forPrint) : loading()];
}
