// A blind choice between two runs. Only the server knows which side is which.

import { briefingOf, conversation } from "../common/conversation.js";
import { alertOf, emptyCard, keycap, loading } from "../common/parts.js";
import { linkTo } from "../core/address.js";
import { h, typed } from "../core/dom.js";
import { redraw, whenNew } from "../core/screen.js";
import { ask, asRefusal, isWriting, Refusal, whileWriting } from "../core/server.js";
import { said, t } from "../core/words.js";
import { carefulButton, carefully } from "../reviewing/pacing.js";
import { takeKeys } from "../reviewing/review.js";
import { reviewer, setReviewer } from "../reviewing/reviewer.js";

/** @typedef {{ base: string, new: string }} Runs */
/** @typedef {{ about: string, choosing: Choosing | null, complaint: (() => string) | null }} Session */

/** @type {Session} */
let session = { about: "", choosing: null, complaint: null };
let made = 0;
let requests = 0;

/** Changes with each choice, so that the comparison loads its tally anew. */
export const choicesMade = () => made;

/** @param {Runs} runs @param {Pick<BlindChoice, "key" | "choice">} choice */
async function send(runs, choice = {}) {
  const [request, own] = [++requests, session];
  /** @type {Choosing | Refusal} */
  const outcome = await ask("choices", { ...runs, by: reviewer(), ...choice }).catch(asRefusal);
  if (request !== requests) return;
  if (!(outcome instanceof Refusal)) Object.assign(own, { choosing: outcome, complaint: null });
  else if (choice.choice) own.complaint = () => t("not_stored", { cause: outcome.text() });
  else own.complaint = () => outcome.text();
}

/** @param {Runs} runs @param {string} key @param {BlindChoice["choice"]} choice */
async function choose(runs, key, choice) {
  if (isWriting()) return;
  await whileWriting(() => send(runs, { key, choice }));
  made++;
}

/** Each person has pairs of their own left to choose on. @param {Runs} runs */
function nameField(runs) {
  const oninput = (/** @type {Event} */ event) => {
    setReviewer(typed(event));
    send(runs).then(redraw);
  };
  const field = h("input", {
    "data-field": "name",
    type: "text",
    required: "",
    maxlength: 100,
    value: reviewer(),
    oninput,
  });
  return h(".fields", { "data-key": "name" }, h("label.picker", null, t("reviewer"), field));
}

/** @param {Runs} runs @param {Choosing} choosing */
function undoButton(runs, { last }) {
  if (!last) return h("button", { disabled: "" }, t("undo"), keycap("U"));
  const undo = () => choose(runs, last.key, "withdrawn");
  takeKeys({ u: undo });
  return carefulButton("", [t("blind_undo", { case: last.id }), keycap("U")], undo, last.key);
}

/** @param {Runs} runs @param {Choosing} choosing @param {BlindPair} pair */
function pairCard(runs, choosing, pair) {
  const { key, speaker, persona, history } = pair;
  const first = () => choose(runs, key, "first");
  const second = () => choose(runs, key, "second");
  const tie = () => choose(runs, key, "tie");
  takeKeys({ a: carefully(first), b: carefully(second), t: carefully(tie) });
  whenNew("blind pair", key, () => scrollTo(0, 0));
  const side = (/** @type {string} */ name, /** @type {Turn[]} */ turns) =>
    h(
      "section.column",
      { "aria-label": name },
      h("header", null, h("h2", null, name)),
      conversation(turns, { history, speaker }),
    );
  const position = t("blind_position", { position: choosing.chosen + 1, total: choosing.total });
  return h(
    "section.card.queue.blind",
    { "data-key": "blind" },
    h(
      "header",
      null,
      h("h2", null, pair.id),
      h("span.aside", null, pair.suite),
      h(".gap"),
      h("span.aside", { role: "status" }, position),
    ),
    h(
      ".evidence",
      { "data-key": key },
      briefingOf({ key: "", name: "", speaker, persona }, pair.system),
      h(".pair", null, side("A", pair.first), side("B", pair.second)),
    ),
    h(
      ".asking",
      { "data-key": "asking" },
      h("p.question", null, t("blind_question")),
      session.complaint && alertOf(session.complaint()),
      h(
        ".buttons",
        { "data-key": "buttons" },
        carefulButton(".side", [t("blind_better", { side: "A" }), keycap("A")], first, `A ${key}`),
        carefulButton(".side", [t("blind_tie"), keycap("T")], tie, `tie ${key}`),
        carefulButton(".side", [t("blind_better", { side: "B" }), keycap("B")], second, `B ${key}`),
        h(".gap"),
        undoButton(runs, choosing),
      ),
    ),
  );
}

/** @param {Runs} runs @param {Choosing} choosing */
const tallyCard = (runs, choosing) =>
  h(
    "section.card",
    { "data-key": "tally" },
    h("h2", null, t("blind_done", { count: choosing.total })),
    choosing.tally.map((line) => h("p.gate", { role: "status" }, said(line))),
    session.complaint && alertOf(session.complaint()),
    h(".buttons", null, undoButton(runs, choosing)),
  );

/** @param {string} base @param {string} next @param {string} version Of the two runs. @returns {Content} */
export function blindView(base, next, version) {
  const runs = { base, new: next };
  const about = `${base} ${next} ${version}`;
  if (session.about !== about) {
    session = { about, choosing: null, complaint: null };
    send(runs).then(redraw);
  }
  const { choosing, complaint } = session;
  const leave = h(
    "a.button",
    { href: linkTo("compare", [base, next]) },
    choosing?.pair ? t("blind_leave") : t("blind_back"),
  );
  if (!choosing) return complaint ? [alertOf(complaint()), leave] : loading();
  if (!choosing.total) return emptyCard(t("blind_nothing"), t("blind_needs"), leave);
  return [
    h(".toolbar", { "data-key": "blind bar" }, leave, nameField(runs)),
    choosing.pair
      ? [h("p.aside", null, t("blind_about")), pairCard(runs, choosing, choosing.pair)]
      : tallyCard(runs, choosing),
  ];
}
