// The words that make a reply right, which a pass teaches as its points.

import { draft, draftField, dropDraft, setDraft } from "../common/drafts.js";
import { keycap } from "../common/parts.js";
import { dropSelection, selectedWords } from "../common/selection.js";
import { caseParams } from "../core/address.js";
import { h } from "../core/dom.js";
import { redraw } from "../core/screen.js";
import { isConverting } from "../core/typing.js";
import { langOf, t } from "../core/words.js";
import { draftName, ownAnswer } from "./reviewer.js";

/** @param {Verdict} verdict */
export const isTeachable = ({ question, check, label }) =>
  Boolean(question) && label !== "doubt" && ["reference", "points"].includes(check);

/** The name under which a reply's words are selected. @param {Case} item @param {number} turn */
export const replyName = (item, turn) => JSON.stringify({ ...caseParams(item), turn });

/** They start as those that the reviewer has taught already. @param {Asked} asked @returns {string[]} */
const addedPoints = (asked) =>
  JSON.parse(draft(draftName("points", asked)) ?? "null") ?? ownAnswer(asked)?.points ?? [];

/** @param {Asked} asked @param {string[]} points */
export const setPoints = (asked, points) => setDraft(draftName("points", asked), JSON.stringify([...new Set(points)]));

/** One that is typed counts without Enter. A selection does not, since people also select as they read. @param {Asked} asked */
export const pointsOf = (asked) =>
  [...addedPoints(asked), draft(draftName("point", asked))?.trim() ?? ""].filter(Boolean);

/** @param {Asked} asked */
export function dropPoints(asked) {
  dropDraft(draftName("points", asked));
  dropDraft(draftName("point", asked));
}

/** @param {Asked} asked @param {string} words */
function addSelected(asked, words) {
  setPoints(asked, [...addedPoints(asked), words]);
  dropSelection();
  redraw();
}

function toReply() {
  const reply = document.querySelector("[data-selectable]");
  if (!(reply instanceof HTMLElement)) return;
  reply.focus({ preventScroll: true });
  reply.scrollIntoView({ block: "nearest" });
}

/** P takes the selected words, and otherwise goes to the reply to select some. @param {Asked} asked */
export function teachingKeys(asked) {
  const words = selectedWords(replyName(asked.item, asked.turn));
  return isTeachable(asked.verdict) && { p: () => (words ? addSelected(asked, words) : toReply()) };
}

/** @param {Asked} asked @param {string} point */
function pointChip(asked, point) {
  const others = addedPoints(asked).filter((each) => each !== point);
  const onclick = () => {
    setPoints(asked, others);
    redraw();
  };
  const attributes = { "data-key": `point ${point}`, "aria-label": t("remove_point", { point }), onclick };
  return h("button.chip.point", attributes, h("span", { lang: langOf(point) }, point), "✕");
}

/** @param {Asked} asked */
function pointField(asked) {
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || isConverting(event)) return;
    setPoints(asked, pointsOf(asked));
    dropDraft(draftName("point", asked));
    redraw();
  };
  const attributes = { type: "text", placeholder: t("point_advice"), "aria-label": t("point"), onkeydown };
  return draftField("input", draftName("point", asked), attributes, redraw);
}

/** @param {Asked} asked @param {boolean} hasKeys */
export function teaching(asked, hasKeys) {
  if (!isTeachable(asked.verdict)) return null;
  const words = selectedWords(replyName(asked.item, asked.turn));
  const label = h("span", null, t("add_point", { words }));
  const onclick = () => addSelected(asked, words);
  return h(
    ".teaching",
    { "data-key": "teaching" },
    addedPoints(asked).map((point) => pointChip(asked, point)),
    pointField(asked),
    words && h("button.add-point", { "data-key": "add", onclick }, label),
    hasKeys && keycap("P"),
    hasKeys && h("p.aside.by-keys", null, t("select_by_keys")),
  );
}
