// The controls with which a person answers one question, in the queue and beside a case.

import { h, typed } from "../core/dom.js";
import { redraw } from "../core/screen.js";
import { t } from "../core/words.js";
import { alertOf, keycap } from "../shared/parts.js";
import { answerText } from "../shared/verdicts.js";
import {
  answer,
  draftOf,
  dropHeld,
  heldFor,
  isOwn,
  reviewer,
  setDraft,
  setReviewer,
  troubleWith,
  withdraw,
} from "./answering.js";
import { questionKey } from "./questions.js";

// The second half of a double click would land on whatever has taken the button's place.
const DOUBLE_CLICK_MS = 500;
let isResting = false;

/** A button that stores something. @param {string} selector @param {Content} label @param {() => unknown} action */
export function carefulButton(selector, label, action) {
  const onclick = async (/** @type {MouseEvent} */ event) => {
    if (isResting || event.detail > 1) return;
    isResting = true;
    await action();
    redraw();
    setTimeout(() => {
      isResting = false;
      redraw();
    }, DOUBLE_CLICK_MS);
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  };
  return h(`button${selector}`, { onclick, onkeydown, "aria-disabled": isResting }, label);
}

/** @param {string} draft @param {(note: string) => void} keepDraft @param {boolean} hasKeys */
export function noteAndName(draft, keepDraft, hasKeys) {
  const onNote = (/** @type {Event} */ event) => keepDraft(typed(event));
  const onName = (/** @type {Event} */ event) => {
    setReviewer(typed(event));
    redraw();
  };
  const note = {
    type: "text",
    placeholder: t("note"),
    "aria-label": t("note"),
    value: draft,
    oninput: onNote,
  };
  const name = { type: "text", required: "", maxlength: 100, value: reviewer(), oninput: onName };
  return h(
    ".fields",
    { "data-key": "fields" },
    h("label.noting", null, h("input", note), hasKeys && keycap("M")),
    h("label.picker", null, t("reviewer"), h("input", name)),
  );
}

/** @param {Answer} standing @param {() => unknown} overrule */
function confirmation(standing, overrule) {
  return h(
    ".confirm",
    { "data-key": "confirm", role: "alertdialog", "aria-label": t("overrule_question") },
    h("p", null, h("b", null, t("overrule_question")), " ", answerText(standing)),
    h(
      ".buttons",
      null,
      h("button", { id: "keep", onclick: dropHeld }, t("keep")),
      carefulButton(".no", t("overrule"), overrule),
    ),
  );
}

/**
 * The queue passes `decide`, so that it can move on after an answer, and `more` buttons of its own.
 * @param {Run} run @param {Asked} asked
 * @param {{ decide: (decision: Decision, overrule?: boolean) => unknown, more: Content }} [queue]
 */
export function answerForm(run, asked, queue) {
  const decide = queue?.decide ?? ((decision, overrule) => answer(run, asked, decision, overrule));
  const { review, precedents } = asked.question;
  const [held, trouble] = [heldFor(asked), troubleWith(asked)];
  const buttons = h(
    ".buttons",
    { "data-key": "buttons" },
    carefulButton(".yes", [t("yes"), queue && keycap("Y")], () => decide("pass")),
    carefulButton(".no", [t("no"), queue && keycap("N")], () => decide("fail")),
    !queue && precedents?.answers.some(isOwn) && carefulButton("", t("withdraw"), () => withdraw(run, asked)),
    queue?.more,
  );
  return h(
    ".answering",
    { "data-key": queue ? "form" : questionKey(asked) },
    trouble && alertOf(trouble),
    noteAndName(draftOf(asked), (note) => setDraft(asked, note), Boolean(queue)),
    held && review ? confirmation(review, () => decide(held, true)) : buttons,
  );
}
