// Targets by characters as a heat map, with the figures behind it, and the cost.

import { card } from "../common/parts.js";
import { linkTo } from "../core/address.js";
import { h } from "../core/dom.js";
import { number, percent, said, t } from "../core/words.js";

// A rate at or above each of these is one shade better.
const SHADES = [0.25, 0.5, 0.75, 0.9, 1];
// A longer table says how long it is, since it scrolls, and a longer heat map has its cells on one line.
const MOST_ROWS = 12;

/** Cases that wait for a person lower the rate, but are no reason for red. @param {Cell} cell */
function shadeOf({ passed, failed, graded, rate }) {
  if (rate === null) return "ERROR";
  if (!failed && passed < graded) return "PENDING";
  return `heat-${SHADES.filter((least) => rate >= least).length}`;
}

/** @param {Run} run @param {Cell | undefined} cell */
function heatCell(run, cell) {
  if (!cell) return h("td", null, "–");
  const { target, character, passed, failed, errors, graded, rate, interval } = cell;
  const href = linkTo("cases", [run.id], { target, character, status: failed ? "FAIL" : undefined });
  const waiting = graded - passed - failed;
  const content = [
    h("b", null, rate === null ? "–" : percent(rate)),
    h("span", null, `${number(passed)}/${number(graded)}`),
    interval && h("small", null, `${percent(interval[0])}–${percent(interval[1])}`),
    errors > 0 && h("small", null, t("errors", { count: errors })),
    waiting > 0 && h("small", null, t("waiting", { count: waiting })),
  ];
  return h("td", null, h(`a.cell.${shadeOf(cell)}`, { href }, content));
}

/** The longer list of names goes down, where screen and paper have room. @param {Run} run @param {Cell[]} cells */
function heatMap(run, cells) {
  const targets = [...new Set(cells.map((cell) => cell.target))];
  const characters = [...new Set(cells.map((cell) => cell.character))];
  const byPair = new Map(cells.map((cell) => [JSON.stringify([cell.target, cell.character]), cell]));
  const isByCharacter = characters.length > targets.length;
  const [down, across] = isByCharacter ? [characters, targets] : [targets, characters];
  const heading = (/** @type {string} */ name, /** @type {string} */ scope) =>
    h("th", { scope }, name || t("pass_rate"));
  const row = (/** @type {string} */ name) => {
    const pairs = across.map((other) => (isByCharacter ? [other, name] : [name, other]));
    return h(
      "tr",
      null,
      heading(name, "row"),
      pairs.map((pair) => heatCell(run, byPair.get(JSON.stringify(pair)))),
    );
  };
  const head = h(
    "tr",
    null,
    h("td"),
    across.map((name) => heading(name, "col")),
  );
  const table = h(
    down.length > MOST_ROWS ? "table.heat.long" : "table.heat",
    null,
    h("thead", null, head),
    h("tbody", null, down.map(row)),
  );
  const size = down.length > MOST_ROWS && `${t("table_rows", { count: down.length })} · `;
  return [h(".scrolls.pinned", { "data-key": "heat" }, table), h("p.aside", null, size, t("heat_legend"))];
}

/** @param {Board["tables"][number]} table */
function figures({ title, rows, nameColumns, leftOut }) {
  const [headings = [], ...body] = rows;
  const cell = (/** @type {Said} */ words, /** @type {number} */ column) =>
    column < nameColumns ? h("th", { scope: "row" }, said(words)) : h("td", null, said(words));
  const head = h(
    "tr",
    null,
    headings.map((words) => h("th", { scope: "col" }, said(words))),
  );
  const lines = body.map((cells) => h("tr", null, cells.map(cell)));
  const table = h(
    ".scrolls.pinned",
    { tabindex: 0, role: "group", "aria-label": said(title) },
    h("table.figures", null, h("thead", null, head), h("tbody", null, lines)),
  );
  const size = body.length > MOST_ROWS && h("span.aside", null, t("table_rows", { count: body.length }));
  const rest = leftOut > 0 && h("p.aside", null, t("more_bars", { count: leftOut }));
  return h(".board-table", null, h("header", null, h("h3", null, said(title)), size), table, rest);
}

/** @param {Run} run @param {Board} board */
export function boardCard(run, { cells, verdicts, tables }) {
  if (!cells.length && !tables.length) return null;
  const [conclusion, ...gaps] = verdicts.map(said);
  return card(
    t("board"),
    conclusion &&
      h(
        "div",
        null,
        h("p.gate", null, h("b", null, conclusion)),
        gaps.map((gap) => h("p.aside", null, gap)),
      ),
    cells.length > 0 && heatMap(run, cells),
    tables.map(figures),
  );
}
