// What is said of a run as a whole, above its summary and its cases.

import { alertOf, firstFew, fold, notice } from "../common/parts.js";
import { decisionName } from "../common/verdicts.js";
import { linkTo } from "../core/address.js";
import { h } from "../core/dom.js";
import { percent, said, t, when } from "../core/words.js";

/** @param {Run} run */
function progress(run) {
  const attempts = run.cases.flatMap((item) => item.attempts);
  const done = attempts.filter((attempt) => attempt.status !== "PENDING").length;
  const text = t("progress", { done, total: attempts.length });
  return notice(text, h("progress", { value: done, max: attempts.length, "aria-label": text }));
}

/** Why the counts may not be those of a whole run. @param {Run} run */
export function cautions(run) {
  const { running, faults, selection } = run.overview;
  return [
    running && progress(run),
    faults.map((fault) => alertOf(said(fault))),
    selection.length > 0 && notice(t("selected", { flags: selection.join(" ") })),
  ];
}

/** The outcome in a sentence, and in the colour of its status. @param {Run} run @param {string} element */
export function headline({ overview }, element) {
  if (overview.running) return h(element, null, t("running"));
  return h(`${element}.${overview.outcome}`, null, said(overview.headline));
}

/** Each of the gate's limits, with the figures that it is held against. @param {Run} run */
export function gateLines({ overview }, forPrint = false) {
  if (overview.running) return null;
  const lines = overview.gate.map((line) => h("p.gate", null, said(line)));
  return forPrint ? lines : firstFew(lines);
}

/** @param {Run} run @param {Agreement} agreement @param {string} which Of the questions. @param {string} who Settled them. */
function agreementFold(run, { agreement, count, kappa, disagreements }, which, who) {
  const title = t("agreement", { which, who, share: percent(agreement), count, kappa: kappa?.toFixed(2) ?? "–" });
  const lines = disagreements.map((each) => {
    const href = linkTo("cases", [run.id], { suite: each.suite, case: each.case });
    const answers = { who, judge: decisionName(each.judge), person: decisionName(each.person) };
    return h(
      "p",
      null,
      h("a.link", { href }, each.case),
      `: ${t("disagreement", { question: each.question, ...answers })}`,
    );
  });
  return h("details.fold.agreement", { "data-key": which + who }, h("summary", null, title), lines);
}

/** @param {Run} run @param {Totals | SampleFindings} found @param {string} which */
const agreementFolds = (run, { judge_agreement, rule_agreement }, which) => [
  judge_agreement && agreementFold(run, judge_agreement, which, t("the_judge")),
  rule_agreement && agreementFold(run, rule_agreement, which, t("the_rules")),
];

/** @param {Run} run */
export function facts(run) {
  const { started, totals, correction, warnings, known, fixed } = run.overview;
  const { p50, p95 } = totals.latency;
  const lines = [
    when(started),
    known > 0 && t("known_failures", { count: known }),
    totals.models.join(", "),
    totals.input_tokens + totals.output_tokens > 0 &&
      t("tokens", { input: totals.input_tokens, output: totals.output_tokens }),
    p50 !== undefined && p95 !== undefined && t("latency", { median: p50.toFixed(2), p95: p95.toFixed(2) }),
  ].filter(Boolean);
  return [
    lines.length > 0 &&
      h(
        "p.facts",
        null,
        lines.map((line) => h("span", null, line)),
      ),
    correction && h("p.gate.correction", null, said(correction)),
    totals.sample && agreementFolds(run, totals.sample, t("sampled_questions")),
    agreementFolds(run, totals, t("chosen_questions")),
    fixed.length > 0 && fold(t("fixed_failures", { count: fixed.length }), fixed.map(said).join("\n")),
    warnings.length > 0 && fold(t("warnings", { count: warnings.length }), warnings.map(said).join("\n")),
  ];
}
