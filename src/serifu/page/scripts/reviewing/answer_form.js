// The controls with which a person answers one question, in the queue and beside a case.

import { draftField } from "../common/drafts.js";
import { alertOf, keycap } from "../common/parts.js";
import { answerText } from "../common/verdicts.js";
import { h, typed } from "../core/dom.js";
import { redraw } from "../core/screen.js";
import { t } from "../core/words.js";
import { answer, dropHeld, heldFor, noteOf, opposedBy, troubleWith, withdraw } from "./answering.js";
import { carefulButton } from "./pacing.js";
import { questionKey } from "./questions.js";
import { draftName, ownAnswer, reviewer, setReviewer } from "./reviewer.js";
import { pointsOf, teaching } from "./teaching.js";

/** @param {string} noteName The name of the note's draft. @param {string} note @param {boolean} hasKeys */
export function noteAndName(noteName, note, hasKeys) {
  const oninput = (/** @type {Event} */ event) => {
    setReviewer(typed(event));
    redraw();
  };
  const noting = { type: "text", placeholder: t("note"), "aria-label": t("note"), value: note };
  const name = { type: "text", required: "", maxlength: 100, value: reviewer(), oninput };
  return h(
    ".fields",
    { "data-key": "fields" },
    h("label.noting", null, draftField("input", noteName, noting), hasKeys && keycap("M")),
    h("label.picker", null, t("reviewer"), h("input", { ...name, "data-field": `name beside ${noteName}` })),
  );
}

/** @param {Asked} asked @param {boolean} hasKeys */
export const fieldsFor = (asked, hasKeys) => noteAndName(draftName("note", asked), noteOf(asked), hasKeys);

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
  const [held, trouble, key] = [heldFor(asked), troubleWith(asked), questionKey(asked)];
  const opposed = held && opposedBy(asked, held);
  const count = pointsOf(asked).length;
  const yes = count ? t("yes_and_teach", { count }) : t("yes");
  const buttons = h(
    ".buttons",
    { "data-key": "buttons" },
    carefulButton(".yes", [yes, queue && keycap("Y")], () => decide("pass"), key),
    carefulButton(".no", [t("no"), queue && keycap("N")], () => decide("fail"), key),
    !queue && ownAnswer(asked) && carefulButton("", t("withdraw"), () => withdraw(run, asked)),
    queue?.more,
  );
  return h(
    ".answering",
    { "data-key": queue ? "form" : key },
    trouble && alertOf(trouble),
    teaching(asked, Boolean(queue)),
    fieldsFor(asked, Boolean(queue)),
    opposed ? confirmation(opposed, () => decide(held, true)) : buttons,
  );
}
