// Sends a person's answers, with the note and the points that they have drafted.

import { draft, dropDraft, setDraft } from "../common/drafts.js";
import { isCase } from "../core/address.js";
import { afterDraw, redraw } from "../core/screen.js";
import { ask, asRefusal, isWriting, openRun, Refusal, whileWriting } from "../core/server.js";
import { forTab } from "../core/storage.js";
import { t } from "../core/words.js";
import { questionKey, questionParams } from "./questions.js";
import { draftName, isFromThisTab, isOwn, ownAnswer, reviewer } from "./reviewer.js";
import { dropPoints, pointsOf, setPoints } from "./teaching.js";

/** @type {{ key: string, decision: Decision } | null} An answer that waits for leave to overrule another. */
let held = null;
/** @type {{ key: string, text: () => string } | null} */
let trouble = null;

/** It starts as the note of the reviewer's own answer, so that changing the answer keeps it. @param {Asked} asked */
export const noteOf = (asked) => draft(draftName("note", asked)) ?? ownAnswer(asked)?.note ?? "";

/** @param {Asked} asked */
export const heldFor = (asked) => (held?.key === questionKey(asked) ? held.decision : null);

/** @param {Asked} asked */
export const troubleWith = (asked) => (trouble?.key === draftName("trouble", asked) ? trouble.text() : null);

export function dropHeld() {
  held = null;
  redraw();
}

/** @param {Asked} asked @param {Decision} decision */
function hold(asked, decision) {
  held = { key: questionKey(asked), decision };
  // The harmless choice has the focus, so that a second press of the same key overrules nobody.
  afterDraw(() => document.getElementById("keep")?.focus());
}

/** @param {Run} run @param {Receipt} receipt @param {Params} params */
async function takeIn(run, receipt, params) {
  const shown = openRun.value;
  if (!shown || shown.id !== run.id) return;
  if (shown.revision !== receipt.before || receipt.after === receipt.before) return openRun.reload();
  const cases = shown.cases.map((item) => (isCase(item, params) ? receipt.case : item));
  openRun.put({ ...shown, cases, overview: receipt.overview, revision: receipt.after });
}

export function focusName() {
  /** @type {HTMLElement | null} */ (document.querySelector(".answering:has(.alert) input:required"))?.focus();
}

/**
 * Resolves to whether it was stored. The caller redraws.
 * @param {Run} run @param {Asked} asked @param {Decision | "withdrawn"} choice @param {string} replacing
 */
async function send(run, asked, choice, replacing) {
  const [key, params] = [draftName("trouble", asked), questionParams(asked)];
  if (!reviewer().trim()) {
    trouble = { key, text: () => t("need_name") };
    afterDraw(focusName);
    return false;
  }
  held = null;
  trouble = null;
  const [note, points] = [noteOf(asked), pointsOf(asked)];
  const given = { pass: { note, points }, fail: { note }, withdrawn: {} }[choice];
  const body = { ...params, ...given, source: run.id ?? "", answer: choice, by: reviewer(), replacing };
  /** @type {Receipt | Refusal} */
  const outcome = await ask("reviews", body).catch(asRefusal);
  if (outcome instanceof Refusal) {
    await openRun.reload();
    if (outcome.kind === "overruling" && choice !== "withdrawn") hold(asked, choice);
    else trouble = { key, text: () => t("not_stored", { cause: outcome.text() }) };
    return false;
  }
  // What the answer does not hold stays a draft, and so does what was typed while it was on its way.
  if (choice === "withdrawn") setDraft(draftName("note", asked), note);
  else if (noteOf(asked) === note) dropDraft(draftName("note", asked));
  dropPoints(asked);
  if (choice !== "pass") setPoints(asked, points);
  forTab.set(`given.${outcome.at}`, "");
  await takeIn(run, outcome, params);
  return true;
}

/** The answer that this decision would reverse, even one that the reviewer has since agreed with. @param {Asked} asked @param {Decision} decision */
export function opposedBy({ question: { review, precedents } }, decision) {
  if (!review || review.verdict === decision) return undefined;
  if (!isFromThisTab(review)) return review;
  const colleague = precedents?.answers.findLast((each) => !isOwn(each));
  return colleague?.verdict === review.verdict ? colleague : undefined;
}

/**
 * Another person's answer is reversed only with `overrule`.
 * @param {Run} run @param {Asked} asked @param {Decision} decision
 */
export async function answer(run, asked, decision, overrule = false) {
  if (isWriting()) return false;
  if (!overrule && opposedBy(asked, decision)) {
    hold(asked, decision);
    return false;
  }
  return whileWriting(() => send(run, asked, decision, asked.question.review?.at ?? ""));
}

/** The withdrawn note and points become drafts again. @param {Run} run @param {Asked} asked */
export async function withdraw(run, asked) {
  if (isWriting()) return false;
  return whileWriting(() => send(run, asked, "withdrawn", ownAnswer(asked)?.at ?? ""));
}
