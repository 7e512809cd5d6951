// The questions of a run, and what identifies each.
import { caseParams, isCase } from "../core/address.js";

/** @type {WeakMap<Case, Asked[]>} */
const askedIn = new WeakMap();

/** Repeats that gave the same reply are one question. @param {Case} item */
export function questionsOf(item) {
  const known = askedIn.get(item);
  if (known) return known;
  /** @type {Map<string, Asked>} */
  const found = new Map();
  for (const attempt of item.attempts) {
    attempt.turns.forEach(({ verdicts }, turn) => {
      for (const verdict of verdicts) {
        const { question } = verdict;
        if (!question) continue;
        const key = question.id + question.conversation;
        if (!found.has(key)) found.set(key, { item, attempt, turn, verdict, question });
      }
    });
  }
  const all = [...found.values()];
  askedIn.set(item, all);
  return all;
}

/** An ERROR here is a judge that gave no answer, which leaves the question to a person. @param {Asked} asked */
export const isWaiting = ({ verdict }) => verdict.status === "REVIEW" || verdict.status === "ERROR";

/** @param {Asked} asked */
export const questionParams = ({ item, question }) => ({
  ...caseParams(item),
  question: question.id,
  conversation: question.conversation,
});

/** @param {Asked} asked */
export const questionKey = (asked) => JSON.stringify(questionParams(asked));

/** The question that these parameters name, or what has become of it. @param {Run} run @param {Params} params */
export function findQuestion(run, params) {
  const item = run.cases.find((each) => isCase(each, params));
  if (!item) return "case_gone";
  const alike = questionsOf(item).filter(({ question }) => question.id === params.question);
  if (!alike.length) return "question_gone";
  return alike.find(({ question }) => question.conversation === params.conversation) ?? "conversation_changed";
}
