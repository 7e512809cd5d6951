// The review queue, worked by keyboard. The address names the question on screen, so no change of data can swap it.

import { briefing, conversation, suiteOf } from "../common/conversation.js";
import { emptyCard, keycap, sign } from "../common/parts.js";
import { decisionName, opinions, standardsOf, verdictList, verdictsOf } from "../common/verdicts.js";
import { caseParams, here, isCase, linkTo, pin } from "../core/address.js";
import { h } from "../core/dom.js";
import { redraw, whenNew } from "../core/screen.js";
import { isWriting, openRun } from "../core/server.js";
import { forTab } from "../core/storage.js";
import { isConverting, isField } from "../core/typing.js";
import { langOf, said, t } from "../core/words.js";
import { gateLines, headline } from "../reading/facts.js";
import { answerForm, fieldsFor } from "./answer_form.js";
import { answer, dropHeld, withdraw } from "./answering.js";
import { changesOnScreen, changesSince } from "./changes.js";
import { carefulButton, carefully, endRest } from "./pacing.js";
import { findQuestion, questionKey, questionParams } from "./questions.js";
import { isMechanicalFault, neighbour, riskOf, waitingIn } from "./queue.js";
import { isFromThisTab, ownAnswer } from "./reviewer.js";
import { isTeachable, replyName, teachingKeys } from "./teaching.js";

const MARGIN = 12;

/** @type {{ run?: string, text: () => string }} */
let status = { text: () => "" };
/** @type {Record<string, () => unknown>} What each key does to the question on screen. */
let keys = {};
let lastDecision = Promise.resolve();
/** @type {Asked | undefined} The question that was last on screen, as it was then. */
let lastShown;

/** The questions answered in this tab, oldest first. @param {Run} run @returns {Params[]} */
const answeredHere = (run) => JSON.parse(forTab.get(`answered.${run.id}`) ?? "[]");

/** @param {Run} run @param {Params[]} answered */
const setAnsweredHere = (run, answered) => forTab.set(`answered.${run.id}`, JSON.stringify(answered));

/** Does nothing once the reader has left the queue. @param {Run} run @param {Asked | undefined} asked */
function show(run, asked) {
  const { view, ids } = here();
  if (view === "review" && ids[0] === run.id) pin(linkTo("review", [run.id], asked && questionParams(asked)));
}

/** @param {Run} run @param {Asked} asked @param {Decision} decision @param {boolean} [overrule] */
function decide(run, asked, decision, overrule) {
  if (!isWriting()) lastDecision = answerAndMoveOn(run, asked, decision, overrule);
  return lastDecision;
}

/** @param {Run} run @param {Asked} asked @param {Decision} decision @param {boolean} [overrule] */
async function answerAndMoveOn(run, asked, decision, overrule) {
  if (!(await answer(run, asked, decision, overrule))) return;
  setAnsweredHere(run, [...answeredHere(run), questionParams(asked)]);
  status = { run: run.id, text: () => t("saved", { case: asked.item.id, decision: decisionName(decision) }) };
  const now = openRun.value ?? run;
  show(now, neighbour(now, findQuestion(now, questionParams(asked)), 1));
}

/** This tab's answer to the question on screen, or else its last that can still be withdrawn. @param {Run} run */
function lastOwn(run) {
  for (const params of [here().params, ...answeredHere(run).reverse()]) {
    const asked = findQuestion(run, params);
    if (typeof asked !== "string" && asked.question.precedents?.answers.some(isFromThisTab)) return asked;
  }
  return undefined;
}

/** A slip is noticed at once, often while its answer is still on the way. @param {Run} shown */
async function undo(shown) {
  await lastDecision;
  const run = openRun.value && openRun.value.id === shown.id ? openRun.value : shown;
  const asked = lastOwn(run);
  if (!asked || isWriting()) return;
  if (await withdraw(run, asked)) {
    setAnsweredHere(
      run,
      answeredHere(run).filter((params) => JSON.stringify(params) !== questionKey(asked)),
    );
    status = { run: run.id, text: () => t("undone", { case: asked.item.id }) };
  }
  show(run, asked);
}

/** @param {Run} run */
function undoButton(run) {
  const asked = lastOwn(run);
  const own = asked && ownAnswer(asked);
  if (!own) return h("button.undo", { disabled: "" }, t("undo"), keycap("U"));
  const title = t("undo_named", { case: asked.item.id, decision: decisionName(own.verdict) });
  return carefulButton(".undo", [h("span", { title }, title), keycap("U")], () => undo(run), own.at);
}

/** The conversation up to the reply in question, and whatever already fails the case. @param {Run} run @param {Asked} asked */
function evidence(run, { item, attempt, turn, verdict, question }) {
  const turns = verdict.overall ? attempt.turns : attempt.turns.slice(0, turn + 1);
  const focus = verdict.overall ? 0 : turn;
  const { rejection, approval } = question.precedents ?? {};
  const before = (/** @type {number} */ index) =>
    index === focus && h(".focus", null, approval && changesSince(approval, turns.length));
  const later = attempt.turns.slice(turns.length).flatMap(verdictsOf).filter(isMechanicalFault);
  return [
    briefing(run, item, true),
    conversation(turns, {
      history: item.history,
      speaker: suiteOf(run, item)?.speaker,
      shows: isMechanicalFault,
      before,
      selectionOf: (index) => (index === turn && isTeachable(verdict) ? replyName(item, turn) : undefined),
    }),
    rejection && changesSince(rejection, turns.length),
    later.length > 0 && h(".overall", null, h("h3", null, t("later_faults")), verdictList(later)),
  ];
}

/** Shows as much as fits, but never scrolls past the start of the turn in question unless its change lies further. */
export function revealTurn() {
  scrollTo(0, 0);
  const [focus, asking] = [document.querySelector(".queue .focus"), document.querySelector(".asking")];
  if (!focus || !asking) return;
  // The button that was pressed has gone, and Tab and Space go on from the new question.
  const reading = focus.closest(".evidence");
  if (document.activeElement === document.body && reading instanceof HTMLElement)
    reading.focus({ preventScroll: true });
  const room = innerHeight - asking.clientHeight - MARGIN;
  const toEnd = (reading?.getBoundingClientRect().bottom ?? 0) - room;
  const toStart = focus.getBoundingClientRect().top - MARGIN;
  const change = focus.querySelector("ins, del");
  const toChange = change ? change.getBoundingClientRect().top + 4 * MARGIN - room : 0;
  scrollTo(0, Math.max(Math.min(toStart, toEnd), toChange));
}

/** @param {Asked} asked */
function questionText({ verdict, question }) {
  const text = said(question.prompt ?? question.text);
  return [
    verdict.overall && h("p.aside", null, t("about_overall")),
    h("p.question", { lang: langOf(text) }, text),
    verdict.hint && h("p.aside", null, said(verdict.hint)),
    standardsOf(question, true),
    opinions(question),
  ];
}

/** @param {Run} run @param {Asked} asked @param {Asked[]} waiting */
function questionCard(run, asked, waiting) {
  const move = (/** @type {1 | -1} */ step) => () => {
    if (!isWriting()) show(run, neighbour(run, asked, step));
    redraw();
  };
  takeKeys({
    ...teachingKeys(asked),
    y: carefully(() => decide(run, asked, "pass")),
    n: carefully(() => decide(run, asked, "fail")),
    j: move(1),
    k: move(-1),
    escape: dropHeld,
  });
  const disabled = waiting.length === 1 && waiting[0] === asked ? "" : null;
  const more = [
    h(".gap"),
    undoButton(run),
    h("button", { onclick: move(-1), disabled }, t("previous"), keycap("K")),
    h("button", { onclick: move(1), disabled }, t("later"), keycap("J")),
  ];
  const { item } = asked;
  const position = waiting.indexOf(asked) + 1;
  const risk = riskOf(run, asked);
  lastShown = asked;
  whenNew("question", questionKey(asked), revealTurn);
  return h(
    "section.card.queue",
    { "data-key": "queue" },
    h(
      "header",
      null,
      h("h2", null, h("a.link", { href: linkTo("cases", [run.id], caseParams(item)) }, item.id)),
      run.suites.length > 1 && h("span.aside", null, item.suite),
      risk && h("span.tag.risk", null, t(risk)),
      h(".gap"),
      h("span.aside", null, position ? t("position", { position, total: waiting.length }) : t("already_answered")),
    ),
    h(".evidence", { "data-key": questionKey(asked), tabindex: -1 }, evidence(run, asked)),
    h(
      ".asking",
      { "data-key": "asking" },
      h(".asked", null, questionText(asked)),
      answerForm(run, asked, { decide: (decision, overrule) => decide(run, asked, decision, overrule), more }),
    ),
  );
}

/** @param {Run} run @param {"case_gone" | "question_gone" | "conversation_changed"} what @param {Asked[]} waiting */
function changedCard(run, what, waiting) {
  const { params } = here();
  const ofCase = waiting.filter(({ item }) => isCase(item, params));
  const next = ofCase.find(({ question }) => question.id === params.question) ?? ofCase[0] ?? waiting[0];
  const goOn = () => show(run, next);
  const goOnButton = carefulButton("", [t("go_on"), keycap("J")], goOn);
  const why = t(what, { case: params.case ?? "" });
  takeKeys({ j: goOn });
  const was = lastShown;
  if (!was || !isCase(was.item, params)) return emptyCard(t("not_answered"), why, goOnButton);
  const item = run.cases.find((each) => isCase(each, params));
  const now = what === "conversation_changed" && item?.attempts.find((each) => each.repeat === was.attempt.repeat);
  return h(
    "section.card.queue",
    { "data-key": "changed" },
    h("header", null, h("h2", null, t("not_answered"))),
    h(".approved.changed", { role: "status" }, h("p", null, why), now && changesOnScreen(was.attempt, now)),
    // The note stays where it was, since its author may be in the middle of it.
    h(".asking", null, h(".answering", null, fieldsFor(was, true), h(".buttons", null, goOnButton))),
  );
}

/** Its sign is the run's, since an empty queue is no pass. @param {Run} run */
function doneCard(run) {
  const hasDrafts = run.cases.some(
    ({ status, tags }) => status === "REVIEW" && tags?.some((tag) => tag.toLowerCase() === "draft"),
  );
  const toDrafts = hasDrafts && h("a.link", { href: linkTo("edit", [run.id], { drafts: "1" }) }, t("drafts_wait"));
  return h("section.card.empty", null, sign(run.overview.outcome), h("h2", null, t("done")), toDrafts, undoButton(run));
}

/** @param {Run} run */
function queueCard(run) {
  const { params } = here();
  const waiting = waitingIn(run);
  keys = { u: () => undo(run) };
  const asked = params.question ? findQuestion(run, params) : waiting[0];
  if (typeof asked === "string") return changedCard(run, asked, waiting);
  if (!asked) return doneCard(run);
  show(run, asked);
  return questionCard(run, asked, waiting);
}

/** @param {Run} run */
export function reviewView(run) {
  return [
    h(".standing", { "data-key": "standing" }, headline(run, "p.outcome"), gateLines(run)),
    h("p.status", { "data-key": "status", role: "status" }, status.run === run.id && status.text()),
    queueCard(run),
  ];
}

/** For a question on screen, which always has a field for a note. @param {typeof keys} actions */
export function takeKeys(actions) {
  keys = { ...keys, ...actions, m: () => document.querySelector(".noting")?.querySelector("input")?.focus() };
}

/** Called before each draw, so that no key acts on a question that has left the screen. */
export function releaseKeys() {
  keys = {};
}

/** A Japanese keyboard may give a full-width letter or a kana, and the key's place then tells. @param {KeyboardEvent} event */
function keyOf({ key, code }) {
  const name = key.normalize("NFKC");
  return (/^[ -~]+$/.test(name) ? name : code.replace("Key", "")).toLowerCase();
}

/** @param {KeyboardEvent} event */
export async function onReviewKey(event) {
  if (isConverting(event) || event.ctrlKey || event.metaKey || event.altKey) return;
  if (isField(event.target) || event.target instanceof HTMLSelectElement) {
    if (keys.m && ["Enter", "Escape"].includes(event.key)) event.target.blur();
    return;
  }
  const key = keyOf(event);
  const action = keys[key];
  if (!action || event.repeat) return;
  event.preventDefault();
  // Whoever moves, undoes or writes has seen what is on screen.
  if (["j", "k", "u", "m", "p"].includes(key)) endRest();
  await action();
  redraw();
}
