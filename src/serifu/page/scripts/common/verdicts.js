// What each condition found, and what the judge and people said.
import { h } from "../core/dom.js";
import { said, t, term, when } from "../core/words.js";
import { fold, sign, tag } from "./parts.js";

/** @type {Status[]} */
const SEVERITY = ["SKIP", "PASS", "REVIEW", "FAIL", "ERROR"];

/** @param {Verdict} one @param {Verdict} other */
export const mildestFirst = (one, other) => SEVERITY.indexOf(one.status) - SEVERITY.indexOf(other.status);

/** @param {string} decision Of a person or of the judge. */
export const decisionName = (decision) => ({ pass: t("PASS"), fail: t("FAIL") })[decision] ?? t("unsure");

/** @param {Answer} answer */
export function answerText(answer) {
  const text = t("answered", { name: answer.by, time: when(answer.at), decision: decisionName(answer.verdict) });
  const taught = answer.points?.length ? t("taught", { points: answer.points.join(" / ") }) : "";
  return [text, answer.note, taught].filter(Boolean).join(" — ");
}

/** @param {Content[]} content */
const aside = (...content) => h(".aside", null, content);

/** The guidance and the scale. @param {{standards?: Said[]}} question @param {boolean} [open] */
export const standardsOf = ({ standards }, open) =>
  standards?.length ? fold(t("standards"), standards.map(said).join("\n"), open) : null;

/** @param {Claim} each */
function claimRow({ claim, support }) {
  const status = support ? "PASS" : "FAIL";
  const found = aside(support ? t("support", { passage: support }) : t("no_support"));
  return h("li.claim", null, sign(status), h("div", null, claim, found));
}

/** @param {Judgement} judgement */
function judgeOpinion({ model, verdict, score, reason, claims }) {
  const judged = t("judged", { model, decision: decisionName(verdict) });
  return [
    aside([judged, score && t("score", { score }), reason].filter(Boolean).join(" — ")),
    claims?.length ? h("ul.claims", null, claims.map(claimRow)) : null,
  ];
}

/** The judge's answer, and each person's. @param {Question} question */
export function opinions({ judgement, review, precedents }) {
  const others = (precedents?.answers ?? []).filter((each) => each.at !== review?.at);
  const answerLine = (/** @type {Answer} */ answer) =>
    h(".aside.answer", null, answerText(answer), answer.verdict !== review?.verdict && [" ", tag(t("replaced"))]);
  const rejection = precedents?.rejection;
  return [
    judgement && judgeOpinion(judgement),
    rejection && h(".aside.earlier", null, t("other_reply_answered", { answer: answerText(rejection.answer) })),
    others.map(answerLine),
    review && answerLine(review),
  ];
}

/** Who or what gave the result. Nobody has yet for one that is open. @param {Verdict} verdict */
function deciderOf({ status, check, rule, question }) {
  if (status !== "PASS" && status !== "FAIL") return "";
  if (question?.review) return t("by_person", { name: question.review.by });
  if (rule === "taught points") return t("by_taught_points");
  if (rule === "judge") return t("by_judge");
  return t("by_rule", { rule: rule ? term("rule", rule) : check });
}

/** @param {Verdict} verdict @param {Content} [controls] */
export function verdictRow(verdict, controls) {
  const { question } = verdict;
  const decider = deciderOf(verdict);
  const body = h(
    "div",
    null,
    h("b", { title: verdict.rule && term("rule", verdict.rule) }, term("label", verdict.label)),
    " ",
    said(question ? question.text : verdict.detail),
    decider && [" ", h("span.tag.decider", null, decider)],
    verdict.known && [" ", tag(t("known"))],
    verdict.hint && aside(said(verdict.hint)),
    verdict.warning && aside(said(verdict.warning)),
    question && [standardsOf(question), opinions(question)],
    verdict.place && h(".aside.place", null, verdict.place),
    controls,
  );
  const key = question && question.id + question.conversation;
  return h(`li.verdict.${verdict.status}`, { "data-key": key }, sign(verdict.status), body);
}

/** @param {Verdict} verdict */
const isRoutine = (verdict) => verdict.status === "PASS" && !verdict.question && !verdict.warning;

/**
 * The worst come first, and the mechanical checks that hold are folded into one line. Questions keep their order,
 * so that none moves from under the pointer when it is answered.
 * @param {Verdict[]} verdicts @param {(verdict: Verdict) => Content} [controlsFor]
 */
export function verdictList(verdicts, controlsFor) {
  if (!verdicts.length) return null;
  const notable = verdicts.filter((each) => !each.question && !isRoutine(each)).sort((a, b) => mildestFirst(b, a));
  const questions = verdicts.filter((each) => each.question);
  const routine = verdicts.filter(isRoutine).map((each) => verdictRow(each));
  const summary = h("summary.verdict.PASS", null, sign("PASS"), t("holding", { count: routine.length }));
  return h(
    "ul.verdicts",
    null,
    notable.map((each) => verdictRow(each)),
    questions.map((each) => verdictRow(each, controlsFor?.(each))),
    routine.length > 0 && h("li", null, h("details", null, summary, h("ul.verdicts", null, routine))),
  );
}

/** A turn's verdicts, with the error that left it unanswered as one of them. @param {Turn} turn @returns {Verdict[]} */
export const verdictsOf = (turn) =>
  turn.error
    ? [{ status: "ERROR", check: "error", label: "error", detail: turn.error }, ...turn.verdicts]
    : turn.verdicts;
