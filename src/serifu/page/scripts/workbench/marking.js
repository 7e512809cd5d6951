// Turns the words that are selected in a reply into a condition.

import { keycap } from "../common/parts.js";
import { dropSelection, selectedWords } from "../common/selection.js";
import { h } from "../core/dom.js";
import { langOf, t, term } from "../core/words.js";

/** @typedef {{ name: string, turn: number | undefined }} Markable A reply, by the name of its selection. */
/** @typedef {(writing: Writing) => void} Mark */

/** @type {[Writing["key"], string, () => string][]} */
const CHOICES = [
  ["must_include", "R", () => t("require_words")],
  ["must_not_include", "F", () => t("forbid_words")],
  ["points", "P", () => t("point_words")],
];

/** One that has no name here goes by that of its check. @param {string} key */
export const conditionName = (key) =>
  ({
    must_include: t("is_required"),
    must_not_include: t("is_forbidden"),
    points: t("is_point"),
    reference: t("reference"),
    judge: t("is_criterion"),
    review: t("is_for_person"),
    must_answer: t("is_answer"),
    must_refuse: t("is_refusal"),
    no_invented_figures: t("is_sourced"),
  })[key] ?? term("check_name", key);

/** @param {Markable[]} replies @param {Writing["key"]} key @param {Mark} mark */
function markSelected(replies, key, mark) {
  const reply = replies.find(({ name }) => selectedWords(name));
  if (!reply) return;
  const text = selectedWords(reply.name);
  dropSelection();
  mark({ key, text, turn: reply.turn });
}

/** For the element that holds the replies. @param {Markable[]} replies @param {Mark} mark */
export const markingKeys = (replies, mark) => (/** @type {KeyboardEvent} */ event) => {
  const isInReply = event.target instanceof Element && event.target.hasAttribute("data-selectable");
  const choice = CHOICES.find(([, letter]) => event.key.toUpperCase() === letter);
  if (isInReply && choice && !(event.ctrlKey || event.metaKey || event.altKey)) markSelected(replies, choice[0], mark);
};

/** @param {Markable[]} replies @param {Mark} mark */
export function markingBar(replies, mark) {
  if (!replies.length) return null;
  const words = replies.map(({ name }) => selectedWords(name)).find(Boolean);
  const buttons = CHOICES.map(([key, letter, name]) =>
    h("button", { onclick: () => markSelected(replies, key, mark) }, name(), keycap(letter)),
  );
  const content = words
    ? [h("q", { lang: langOf(words) }, words), buttons]
    : h("span.aside", null, t("select_to_mark"));
  return h(".buttons.marking", { "data-key": "marking" }, content);
}
