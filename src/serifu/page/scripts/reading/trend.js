// The pass rate of full runs over time.
import { linkTo } from "../core/address.js";
import { svg } from "../core/dom.js";
import { language, percent, t, when } from "../core/words.js";
import { nameOf } from "./sources.js";

const [HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [200, 46, 24, 26, 46];
// The room that a label needs, in pixels.
const [RATE_WIDTH, TIME_WIDTH] = [44, 130];

/** @param {Summary | null} summary @param {"passed" | "failed"} outcome */
function shareOf(summary, outcome) {
  const total = summary ? summary.passed + summary.failed + summary.errors + summary.to_review : 0;
  return summary && total ? summary[outcome] / total : 0;
}

/** @param {Summary | null} summary */
export const passRate = (summary) => shareOf(summary, "passed");

/** Whether its rate is held down by cases that the bot may yet pass. @param {Source} run */
export const isUnsettled = ({ summary }) => Boolean(summary?.errors || summary?.to_review);

/** An outage or an unread queue lowers the rate too, but only more failures are the bot's doing. @param {Source} run @param {Source | undefined} previous */
function toneOf(run, previous) {
  const hasFallen = previous && passRate(run.summary) < passRate(previous.summary);
  const isWorse = hasFallen && shareOf(run.summary, "failed") > shareOf(previous.summary, "failed");
  return [isWorse && "drop", isUnsettled(run) && "unsettled"].filter(Boolean).join(" ");
}

/** Takes the points in the order given, and leaves out each that would crowd an earlier one. @param {number[]} wanted @param {number} distance */
function spaced(wanted, distance) {
  /** @type {number[]} */
  const kept = [];
  for (const index of wanted) if (kept.every((other) => Math.abs(other - index) >= distance)) kept.push(index);
  return new Set(kept);
}

/** @param {Source[]} runs At least two, oldest first. */
export function trendChart(runs) {
  const width = Math.min(1100, document.documentElement.clientWidth - 66);
  const gap = (width - LEFT - RIGHT - RATE_WIDTH / 2) / (runs.length - 1);
  const x = (/** @type {number} */ index) => LEFT + RATE_WIDTH / 2 + gap * index;
  const y = (/** @type {number} */ rate) => TOP + (HEIGHT - TOP - BOTTOM) * (1 - rate);
  const rates = runs.map((run) => passRate(run.summary));
  const drop = (/** @type {number} */ index) => (rates[index - 1] ?? 0) - (rates[index] ?? 0);
  const [indexes, last] = [[...runs.keys()], runs.length - 1];
  const drops = indexes.filter((index) => drop(index) > 0).sort((a, b) => drop(b) - drop(a));
  const rated = spaced([...drops.slice(0, 1), last, ...drops, 0, ...indexes], RATE_WIDTH / gap);
  const timed = spaced([last, 0, ...indexes], (TIME_WIDTH * 1.2) / gap);

  const point = (/** @type {Source} */ run, /** @type {number} */ index) => {
    const rate = rates[index] ?? 0;
    const time = new Date(run.started).toLocaleString(language(), {
      month: "numeric",
      day: "numeric",
      hour: "numeric",
      minute: "numeric",
    });
    const anchor = { 0: "start", [last]: "end" }[index] ?? "middle";
    // A drop's label goes under its point, clear of the line that comes down to it.
    const labelY = y(rate) + (drop(index) > 0 ? 20 : -11);
    return svg(
      "a",
      {
        href: linkTo("cases", [run.id]),
        "aria-label": `${when(run.started)} ${percent(rate)}`,
        class: toneOf(run, runs[index - 1]),
      },
      svg(
        "circle",
        { cx: x(index), cy: y(rate), r: Math.min(5, gap / 2) },
        svg("title", null, `${nameOf(run)}: ${percent(rate)}`),
      ),
      rated.has(index) &&
        svg("text", { x: x(index), y: labelY, "text-anchor": "middle", class: "value" }, percent(rate)),
      timed.has(index) && svg("text", { x: x(index), y: HEIGHT - 4, "text-anchor": anchor }, time),
    );
  };
  const gridLine = (/** @type {number} */ rate) => [
    svg("line", { x1: LEFT, x2: width - RIGHT, y1: y(rate), y2: y(rate) }),
    svg("text", { x: LEFT - 8, y: y(rate) + 4, "text-anchor": "end" }, percent(rate)),
  ];
  return svg(
    "svg",
    { viewBox: `0 0 ${width} ${HEIGHT}`, class: "chart", role: "group", "aria-label": t("over_time") },
    [0, 0.5, 1].map(gridLine),
    svg("polyline", { points: rates.map((rate, index) => `${x(index)},${y(rate)}`).join(" ") }),
    runs.map(point),
  );
}
