// The list of suites and runs.

import { badge, emptyCard, paged, tag } from "../common/parts.js";
import { linkTo } from "../core/address.js";
import { h } from "../core/dom.js";
import { number, percent, said, t, when } from "../core/words.js";
import { isFull, nameOf, scopeName, scopeOf, shortfall } from "./sources.js";
import { isUnsettled, passRate, trendChart } from "./trend.js";

const PAGE_SIZE = 100;
const MOST_POINTS = 60;
/** @type {[Status, keyof Summary][]} */
const COUNTS = [
  ["PASS", "passed"],
  ["FAIL", "failed"],
  ["ERROR", "errors"],
  ["REVIEW", "to_review"],
  ["SKIP", "skipped"],
];

/** @param {Status} outcome */
function gateBadge(outcome) {
  if (outcome === "PASS") return badge(outcome, null, t("gate_is_met"));
  return badge(outcome, null, outcome === "FAIL" ? t("gate_is_failed") : t("gate_is_open"));
}

/** @param {Source} source */
function sourceRow(source) {
  const { summary } = source;
  const name = h(".id", null, nameOf(source), shortfall(source) && [" ", tag(shortfall(source))]);
  if (!summary)
    return h(".row.source", null, h("div", null, name, h(".defects", null, said(source.said))), badge("ERROR"));
  const about = [when(source.started), scopeName(source)].filter(Boolean).join(" · ");
  // A record counts what has not run yet among its errors.
  const counts = COUNTS.filter(([status, key]) => summary[key] && !(source.running && status === "ERROR"));
  const hasRate = source.whole || source.selection.includes("--shard");
  const leftOut = source.left_out.map((why) => h("p.aside", null, said(why)));
  return h(
    "a.row.source",
    { "data-key": source.id, href: linkTo("cases", [source.id]) },
    h("div", null, name, h(".preview", null, about), leftOut),
    h(
      ".chips",
      null,
      counts.map(([status, key]) => badge(status, h("b", null, number(summary[key])))),
      source.gate && gateBadge(source.gate),
    ),
    h("b.rate", { title: t("pass_rate") }, hasRate && !source.running ? percent(passRate(summary)) : "–"),
  );
}

/** Runs of different suites or pairs have nothing to say about each other, so each set has its own line. @param {Source[]} runs */
function trends(runs) {
  /** @type {Map<string, Source[]>} */
  const series = new Map();
  for (const run of runs.filter((each) => each.summary && each.started).reverse()) {
    const scope = scopeOf(run);
    series.set(scope, [...(series.get(scope) ?? []), run]);
  }
  return [...series.values()].map((all) => {
    const full = all.filter(isFull);
    const drawn = full.slice(-MOST_POINTS);
    const [first, second] = drawn;
    if (!first || !second) return null;
    return h(
      "section.card",
      null,
      h("header", null, h("h2", null, t("over_time")), tag(scopeName(drawn.at(-1) ?? first))),
      trendChart(drawn),
      drawn.some(isUnsettled) && h("p.aside", null, t("unsettled_points")),
      all.length > full.length && h("p.aside", null, t("left_out", { count: all.length - full.length })),
    );
  });
}

/** @param {Source[]} sources Newest first. */
export function runsView(sources) {
  if (!sources.length) return emptyCard(t("nothing_yet"), t("how_to_start"));
  const suites = sources.filter((source) => source.kind === "suite").reverse();
  const runs = sources.filter((source) => source.kind === "run");
  const { shown, pager } = paged(runs, PAGE_SIZE);
  return [
    trends(runs),
    suites.length > 0 && [h("h2.part", null, t("suites")), h(".list", { "data-key": "suites" }, suites.map(sourceRow))],
    h("h2.part", { "data-anchor": "" }, t("runs")),
    h(".list", { "data-key": "runs" }, runs.length ? shown.map(sourceRow) : h("p.empty", null, t("no_runs")), pager),
  ];
}
