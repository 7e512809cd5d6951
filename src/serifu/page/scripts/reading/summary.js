// A run for someone who will read nothing else: the outcome, where it went wrong, and each failure with its reason.

import { tellingAttempt } from "../common/conversation.js";
import { card, countBy, isProblem, paged, STATUSES, sign } from "../common/parts.js";
import { verdictsOf } from "../common/verdicts.js";
import { caseParams, linkTo } from "../core/address.js";
import { h } from "../core/dom.js";
import { openBoard } from "../core/server.js";
import { inBoth, number, said, t } from "../core/words.js";
import { boardCard } from "./board.js";
import { attemptOf, caseHeader } from "./case_detail.js";
import { cautions, facts, gateLines, headline } from "./facts.js";
import { checkName, FACETS } from "./filters.js";

const PAGE_SIZE = 20;
const MOST_BARS = 10;

/** @param {Run} run @param {Board | null} board @param {boolean} forPrint */
function outcome(run, board, forPrint) {
  const counts = countBy(run.cases, FACETS.status);
  const tile = (/** @type {Status} */ status) => {
    const href = linkTo("cases", [run.id], { status });
    return h(
      `a.tile.${status}`,
      { href },
      h("b", null, number(counts.get(status) ?? 0)),
      h("span", null, sign(status), t(status)),
    );
  };
  const shown = STATUSES.filter((status) => counts.has(status) || status === "PASS" || status === "FAIL");
  return h(
    "section.card",
    { "data-key": "outcome" },
    h("p.facts", null, [...new Set(run.suites.map((suite) => suite.name))].join(", ")),
    headline(run, "h2.headline"),
    cautions(run),
    h(".tiles", null, shown.map(tile)),
    h(
      ".about",
      null,
      gateLines(run, forPrint),
      facts(run),
      board?.cost.map((line) => h("p.facts", null, said(line))),
    ),
  );
}

/** @param {Run} run @param {Case[]} failed @param {"check" | "tag" | "turn"} facet @param {string} title @param {(value: string) => string} nameOf */
function bars(run, failed, facet, title, nameOf = String) {
  const counts = [...countBy(failed, FACETS[facet])].sort((one, other) => other[1] - one[1]);
  if (!counts.length) return null;
  const bar = (/** @type {[string, number]} */ [value, count]) =>
    h(
      "a.bar",
      { href: linkTo("cases", [run.id], { status: "FAIL", [facet]: value }) },
      h("span", null, nameOf(value)),
      h("progress", { value: count, max: failed.length, "aria-hidden": true }),
      h("b", null, number(count)),
    );
  const rest = counts.length - MOST_BARS;
  return card(
    title,
    h("div", null, counts.slice(0, MOST_BARS).map(bar)),
    rest > 0 && h("p.aside", null, t("more_bars", { count: rest })),
  );
}

/** @param {Run} run */
function breakdown(run) {
  const failed = run.cases.filter((item) => item.status === "FAIL");
  const hasTurns = run.cases.some((item) => item.attempts.some((attempt) => attempt.turns.length > 1));
  const hasRepeats = run.cases.some((item) => item.attempts.length > 1);
  const turnName = (/** @type {string} */ turn) => (turn === "overall" ? t("overall") : t("turn", { number: turn }));
  return (
    failed.length > 0 && [
      h(
        ".breakdown",
        null,
        bars(run, failed, "check", t("by_check"), checkName),
        bars(run, failed, "tag", t("by_tag")),
        hasTurns && bars(run, failed, "turn", t("by_turn"), turnName),
      ),
      (hasTurns || hasRepeats) && h("p.aside", null, t("bars_count_cases")),
    ]
  );
}

/** One attempt for each reason why the case did not pass. @param {Case} item */
function explaining(item) {
  const seen = new Set();
  const hasNewReason = (/** @type {Attempt} */ attempt) => {
    const before = seen.size;
    for (const verdict of attempt.turns.flatMap(verdictsOf)) {
      if (isProblem(verdict.status)) seen.add(`${verdict.check} ${verdict.question?.id ?? inBoth(verdict.detail)}`);
    }
    return seen.size > before;
  };
  return [tellingAttempt(item), ...item.attempts].filter((attempt) => attempt && hasNewReason(attempt));
}

/** @param {Run} run @param {Case} item */
function problemCard(run, item) {
  const title = h("a.link", { href: linkTo("cases", [run.id], caseParams(item)) }, item.id);
  const attempts = explaining(item).map((attempt) => [
    item.attempts.length > 1 && h("h3", null, t("attempt", { number: attempt?.repeat ?? 1 })),
    attemptOf(run, item, attempt, false),
  ]);
  return h(
    "section.card.problem",
    { "data-key": JSON.stringify(caseParams(item)) },
    caseHeader(run, item, title),
    attempts,
  );
}

/** On paper there is no list to turn to, so the other cases are named too. @param {Run} run */
function otherCases(run) {
  const others = run.cases.filter((item) => !isProblem(item.status));
  const name = (/** @type {Case} */ item) => (run.suites.length > 1 ? `${item.suite}: ${item.id}` : item.id);
  const entries = others.map((item) => h("li", null, sign(item.status), name(item)));
  return others.length > 0 && card(t("other_cases"), h("ul.roll", null, entries));
}

/** @param {Run} run */
export function summaryView(run, forPrint = false) {
  const problems = ["FAIL", "ERROR", "REVIEW"].flatMap((status) => run.cases.filter((item) => item.status === status));
  const { shown, pager } = forPrint ? { shown: problems, pager: null } : paged(problems, PAGE_SIZE);
  const board = run.board ?? openBoard.need(`boards/${run.id}`, run.revision).value;
  return [
    outcome(run, board, forPrint),
    board && boardCard(run, board),
    breakdown(run),
    problems.length > 0 && h("h2.part", { "data-anchor": "" }, t("problems", { count: problems.length })),
    shown.map((item) => problemCard(run, item)),
    pager,
    forPrint && otherCases(run),
  ];
}
