// Targets by characters as a heat map, with the figures behind it, and the cost.
import { linkTo } from "../core/address.js";
import { h } from "../core/dom.js";
import { number, percent, said, t } from "../core/words.js";
import { card } from "../shared/parts.js";

// A rate at or above each of these is one shade better.
const SHADES = [0.25, 0.5, 0.75, 0.9, 1];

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

/** @param {Run} run @param {Cell[]} cells */
function heatMap(run, cells) {
  const targets = [...new Set(cells.map((cell) => cell.target))];
  const characters = [...new Set(cells.map((cell) => cell.character))];
  const row = (/** @type {string} */ target) => {
    const own = cells.filter((cell) => cell.target === target);
    const inOrder = characters.map((name) => own.find((cell) => cell.character === name));
    return h(
      "tr",
      null,
      h("th", { scope: "row" }, target || t("pass_rate")),
      inOrder.map((cell) => heatCell(run, cell)),
    );
  };
  const head = h(
    "tr",
    null,
    h("td"),
    characters.map((name) => h("th", { scope: "col" }, name || t("pass_rate"))),
  );
  return h(".scrolls", null, h("table.heat", null, head, targets.map(row)));
}

/** @param {Board["tables"][number]} table */
function figures({ title, rows }) {
  const lines = rows.map((cells, index) =>
    h(
      "tr",
      null,
      cells.map((cell) => h(index ? "td" : "th", null, said(cell))),
    ),
  );
  return [h("h3", null, said(title)), h(".scrolls", { tabindex: 0 }, h("table.figures", null, lines))];
}

/** @param {Run} run @param {Board} board */
export function boardCard(run, { cells, verdicts, tables }) {
  if (!cells.length) return null;
  const [conclusion, ...gaps] = verdicts.map(said);
  return card(
    t("board"),
    heatMap(run, cells),
    h("p.aside", null, t("heat_legend")),
    conclusion &&
      h(
        "div",
        null,
        h("p", null, h("b", null, conclusion)),
        gaps.map((gap) => h("p.aside", null, gap)),
      ),
    tables.map(figures),
  );
}
