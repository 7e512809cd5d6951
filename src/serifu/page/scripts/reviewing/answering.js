// Sends a person's answers, and holds what they have typed but not yet sent.
import { isCase } from "../core/address.js";
import { afterDraw, redraw } from "../core/screen.js";
import { ask, asRefusal, isWriting, library, openRun, Refusal, whileWriting } from "../core/server.js";
import { forTab, rememberedName, rememberName } from "../core/storage.js";
import { t } from "../core/words.js";
import { questionKey, questionParams } from "./questions.js";

let name = rememberedName();
/** @type {{ key: string, decision: Decision } | null} An answer that waits for leave to overrule another. */
let held = null;
/** @type {{ key: string, text: () => string } | null} */
let trouble = null;

export const reviewer = () => name ?? library.value?.reviewer ?? "";

/** @param {string} value */
export function setReviewer(value) {
  name = value;
  rememberName(value);
}

/** @param {Answer} answer */
export const isOwn = (answer) => answer.by.normalize() === reviewer().trim().normalize();

/** Two people may sign with one name, so the name alone does not show who gave it. @param {Answer} answer */
export const isFromThisTab = (answer) => isOwn(answer) && forTab.get(`given.${answer.at}`) !== null;

/** @param {Asked} asked */
export const draftOf = (asked) => forTab.get(`note.${questionKey(asked)}`) ?? "";

/** @param {Asked} asked @param {string} note */
export const setDraft = (asked, note) => forTab.set(`note.${questionKey(asked)}`, note);

/** @param {Asked} asked */
export const heldFor = (asked) => (held?.key === questionKey(asked) ? held.decision : null);

/** @param {Asked} asked */
export const troubleWith = (asked) => (trouble?.key === questionKey(asked) ? trouble.text() : null);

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

/**
 * Resolves to whether it was stored. The caller redraws.
 * @param {Run} run @param {Asked} asked @param {Decision | "withdrawn"} choice @param {string} replacing
 */
async function send(run, asked, choice, replacing) {
  const [key, params] = [questionKey(asked), questionParams(asked)];
  if (!reviewer().trim()) {
    trouble = { key, text: () => t("need_name") };
    afterDraw(() => document.querySelector(".answering:has(.alert)")?.getElementsByTagName("input")[1]?.focus());
    return false;
  }
  held = null;
  trouble = null;
  const note = choice === "withdrawn" ? "" : draftOf(asked);
  const body = { ...params, source: run.id ?? "", answer: choice, by: reviewer(), note, replacing };
  /** @type {Receipt | Refusal} */
  const outcome = await ask("reviews", body).catch(asRefusal);
  if (outcome instanceof Refusal) {
    await openRun.reload();
    if (outcome.kind === "overruling" && choice !== "withdrawn") hold(asked, choice);
    else trouble = { key, text: () => t("not_stored", { cause: outcome.text() }) };
  } else {
    if (choice !== "withdrawn") setDraft(asked, "");
    forTab.set(`given.${outcome.at}`, "");
    await takeIn(run, outcome, params);
  }
  return !(outcome instanceof Refusal);
}

/**
 * Another person's answer is reversed only with `overrule`.
 * @param {Run} run @param {Asked} asked @param {Decision} decision
 */
export async function answer(run, asked, decision, overrule = false) {
  if (isWriting()) return false;
  const standing = asked.question.review;
  const mayReplace = standing && (overrule || isFromThisTab(standing));
  if (standing && !mayReplace && standing.verdict !== decision) {
    hold(asked, decision);
    return false;
  }
  return whileWriting(() => send(run, asked, decision, mayReplace ? standing.at : ""));
}

/** The withdrawn note becomes a draft again. @param {Run} run @param {Asked} asked */
export async function withdraw(run, asked) {
  if (isWriting()) return false;
  const own = asked.question.precedents?.answers.findLast(isOwn);
  const done = await whileWriting(() => send(run, asked, "withdrawn", own?.at ?? ""));
  if (done && own && !draftOf(asked)) setDraft(asked, own.note);
  return done;
}
