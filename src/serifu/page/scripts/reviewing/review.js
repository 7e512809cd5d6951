// The review queue, worked by keyboard. The address names the question on screen, so no change of data can swap it.
import { caseParams, here, linkTo, pin } from "../core/address.js";
import { h } from "../core/dom.js";
import { redraw, whenNew } from "../core/screen.js";
import { isWriting, openRun } from "../core/server.js";
import { forTab } from "../core/storage.js";
import { langOf, said, t, when } from "../core/words.js";
import { briefing, bubble, conversation, suiteOf } from "../shared/conversation.js";
import { differences } from "../shared/marks.js";
import { emptyCard, keycap, sign } from "../shared/parts.js";
import { decisionName, opinions, standardsOf, verdictList, verdictsOf } from "../shared/verdicts.js";
import { answerForm, carefulButton } from "./answer_form.js";
import { answer, dropHeld, isFromThisTab, withdraw } from "./answering.js";
import { findQuestion, isWaiting, questionKey, questionParams, questionsOf, waitingIn } from "./questions.js";

const MARGIN = 12;

/** @type {{ run?: string, text: () => string }} */
let status = { text: () => "" };
/** @type {Record<string, () => unknown>} What each key does to the question on screen. */
let keys = {};
let lastDecision = Promise.resolve();

/** The questions answered in this tab, oldest first. @param {Run} run @returns {Params[]} */
const answeredHere = (run) => JSON.parse(forTab.get(`answered.${run.id}`) ?? "[]");

/** @param {Run} run @param {Params[]} answered */
const setAnsweredHere = (run, answered) => forTab.set(`answered.${run.id}`, JSON.stringify(answered));

/** Does nothing once the reader has left the queue. @param {Run} run @param {Asked | undefined} asked */
function show(run, asked) {
  const { view, ids } = here();
  if (view === "review" && ids[0] === run.id) pin(linkTo("review", [run.id], asked && questionParams(asked)));
}

/** The nearest waiting question in that direction, going round. @param {Run} run @param {Asked} from @param {1 | -1} step */
function neighbour(run, from, step) {
  const all = run.cases.flatMap(questionsOf);
  if (step < 0) all.reverse();
  const now = findQuestion(run, questionParams(from));
  const position = typeof now === "string" ? -1 : all.indexOf(now);
  return all.slice(position + 1).find(isWaiting) ?? all.find(isWaiting);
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
  show(run, neighbour(openRun.value ?? run, asked, 1));
}

/** The last answer of this tab that is still its author's to withdraw. @param {Run} run */
function lastOwn(run) {
  for (const params of answeredHere(run).reverse()) {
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
  const label = [t("undo"), keycap("U")];
  return lastOwn(run) ? carefulButton("", label, () => undo(run)) : h("button", { disabled: "" }, label);
}

/** The older conversation is always on the left. @param {Approval} approval @param {number} turns */
function changesSince({ by, at, later, edits }, turns) {
  const pair = (/** @type {Edit} */ { turn, part, approved, shown }) => {
    const what = { input: t("input"), reply: t("reply"), calls: t("tool_call") }[part];
    const place = turns > 1 ? `${t("turn", { number: turn })} · ${what}` : what;
    const [older, newer] = later ? [shown, approved] : [approved, shown];
    const [olderName, newerName] = later ? [t("this_one"), t("approved_later")] : [t("approved"), t("this_one")];
    const [left, right] = differences(older, newer);
    return h(
      ".pair",
      null,
      bubble("edit", `${olderName} · ${place}`, older, older ? left : t("none")),
      bubble("edit", `${newerName} · ${place}`, newer, newer ? right : t("none")),
    );
  };
  const who = { name: by, time: when(at) };
  return h(
    ".approved",
    null,
    h("h3", null, later ? t("changed_before", who) : t("changed_since", who)),
    edits.length ? edits.map(pair) : h("p.aside", null, t("changed_elsewhere")),
  );
}

/** @param {Verdict} verdict */
const isMechanicalFault = (verdict) => !verdict.question && ["FAIL", "ERROR"].includes(verdict.status);

/** The conversation up to the reply in question, and whatever already fails the case. @param {Run} run @param {Asked} asked */
function evidence(run, { item, attempt, turn, verdict, question }) {
  const turns = verdict.overall ? attempt.turns : attempt.turns.slice(0, turn + 1);
  const focus = verdict.overall ? 0 : turn;
  const approval = question.precedents?.approval;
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
    }),
    later.length > 0 && h(".overall", null, h("h3", null, t("later_faults")), verdictList(later)),
  ];
}

/** Shows as much as fits, but never scrolls past the start of the turn in question unless its change lies further. */
export function revealTurn() {
  scrollTo(0, 0);
  const [focus, asking] = [document.querySelector(".queue .focus"), document.querySelector(".asking")];
  if (!focus || !asking) return;
  const room = innerHeight - asking.clientHeight - MARGIN;
  const toEnd = (focus.closest(".evidence")?.getBoundingClientRect().bottom ?? 0) - room;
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
    y: () => decide(run, asked, "pass"),
    n: () => decide(run, asked, "fail"),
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
  whenNew("question", questionKey(asked), revealTurn);
  return h(
    "section.card.queue",
    { "data-key": "queue" },
    h(
      "header",
      null,
      h("h2", null, h("a.link", { href: linkTo("cases", [run.id], caseParams(item)) }, item.id)),
      run.suites.length > 1 && h("span.aside", null, item.suite),
      h(".gap"),
      h("span.aside", null, position ? t("position", { position, total: waiting.length }) : t("already_answered")),
    ),
    h(".evidence", { "data-key": questionKey(asked) }, evidence(run, asked)),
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
  const next = waiting.find(({ item }) => item.suite === params.suite && item.id === params.case) ?? waiting[0];
  const goOn = () => show(run, next);
  keys = { ...keys, j: goOn };
  return emptyCard(
    t("not_answered"),
    t(what, { case: params.case ?? "" }),
    carefulButton("", [t("go_on"), keycap("J")], goOn),
  );
}

/** @param {Run} run */
function queueCard(run) {
  const { params } = here();
  const waiting = waitingIn(run);
  keys = { u: () => undo(run) };
  const asked = params.question ? findQuestion(run, params) : waiting[0];
  if (typeof asked === "string") return changedCard(run, asked, waiting);
  if (!asked) return h("section.card.empty", null, sign("PASS"), h("h2", null, t("done")), undoButton(run));
  show(run, asked);
  return questionCard(run, asked, waiting);
}

/** @param {Run} run */
export function reviewView(run) {
  return [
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

/** @param {KeyboardEvent} event */
export async function onReviewKey(event) {
  // Enter also confirms a kana conversion, and must not leave the field then.
  if (event.isComposing || event.keyCode === 229 || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement) {
    if (keys.m && ["Enter", "Escape"].includes(event.key)) event.target.blur();
    return;
  }
  const action = keys[event.key.toLowerCase()];
  if (!action || event.repeat) return;
  event.preventDefault();
  await action();
  redraw();
}
