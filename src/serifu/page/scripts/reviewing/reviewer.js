// Who is answering, and which answers and drafts are theirs.
import { caseParams } from "../core/address.js";
import { library, openRun } from "../core/server.js";
import { forTab, rememberedName, rememberName } from "../core/storage.js";

let name = rememberedName();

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
export const ownAnswer = ({ question }) => question.precedents?.answers.findLast(isOwn);

/** It leaves the reply out, so that a draft outlives a change of it. @param {string} part @param {Asked} asked */
export const draftName = (part, { item, attempt, turn, question }) =>
  JSON.stringify([part, openRun.value?.id, caseParams(item), attempt.repeat, turn, question.id]);
