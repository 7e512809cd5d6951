// A blind sample: one drawn question at a time, with no result in sight and no way to skip it.

import { briefingOf, conversation } from "../common/conversation.js";
import { draft } from "../common/drafts.js";
import { alertOf, keycap, loading } from "../common/parts.js";
import { standardsOf } from "../common/verdicts.js";
import { h } from "../core/dom.js";
import { afterDraw, whenNew } from "../core/screen.js";
import { ask, asRefusal, isWriting, openSample, Refusal, whileWriting } from "../core/server.js";
import { langOf, said, t } from "../core/words.js";
import { noteAndName } from "./answer_form.js";
import { focusName } from "./answering.js";
import { carefulButton, carefully } from "./pacing.js";
import { revealTurn, takeKeys } from "./review.js";
import { reviewer } from "./reviewer.js";

/** @type {(() => string) | null} */
let complaint = null;

/** @param {string} key */
const noteOn = (key) => draft(key) ?? "";

/** @param {string} key @param {BlindAnswer["answer"]} answer */
async function store(key, answer) {
  if (isWriting()) return;
  if (!reviewer().trim()) {
    complaint = () => t("need_name");
    afterDraw(focusName);
    return;
  }
  await whileWriting(async () => {
    /** @type {Sample | Refusal} */
    const outcome = await ask("sample", { key, answer, by: reviewer(), note: noteOn(key) }).catch(asRefusal);
    if (outcome instanceof Refusal) {
      complaint = () => t("not_stored", { cause: outcome.text() });
      await openSample.reload();
    } else {
      complaint = null;
      openSample.put(outcome);
    }
  });
}

/** @param {Sample} sample @param {BlindQuestion} question */
function blindForm({ previous }, { key }) {
  const [pass, fail] = [() => store(key, "pass"), () => store(key, "fail")];
  const takeBack = () => previous && store(previous, "withdrawn");
  takeKeys({ y: carefully(pass), n: carefully(fail), u: takeBack });
  const undoLabel = [t("undo_previous"), keycap("U")];
  return h(
    ".answering",
    { "data-key": "form" },
    complaint && alertOf(complaint()),
    noteAndName(key, "", true),
    h(
      ".buttons",
      { "data-key": "buttons" },
      carefulButton(".yes", [t("yes"), keycap("Y")], pass, key),
      carefulButton(".no", [t("no"), keycap("N")], fail, key),
      h(".gap"),
      previous ? carefulButton("", undoLabel, takeBack, previous) : h("button", { disabled: "" }, undoLabel),
    ),
  );
}

/** @param {Sample} sample @param {BlindQuestion} question */
function blindCard(sample, question) {
  const { key, suite, turns, history, overall } = question;
  const text = said(question.prompt);
  const before = (/** @type {number} */ index) => index === (overall ? 0 : turns.length - 1) && h(".focus");
  whenNew("question", key, revealTurn);
  return h(
    "section.card.queue",
    { "data-key": "queue" },
    h(
      "header",
      null,
      h("h2", null, t("sample")),
      h("span.aside", null, sample.path),
      h(".gap"),
      h("span.aside", null, t("sample_position", { position: sample.answered + 1, total: sample.total })),
    ),
    h(
      ".evidence",
      { "data-key": key, tabindex: -1 },
      briefingOf(suite, question.system, true),
      conversation(turns, { history, speaker: suite.speaker, before }),
    ),
    h(
      ".asking",
      { "data-key": "asking" },
      h(
        ".asked",
        null,
        overall && h("p.aside", null, t("about_overall")),
        h("p.question", { lang: langOf(text) }, text),
        standardsOf(question, true),
      ),
      blindForm(sample, question),
    ),
  );
}

/** @returns {Content} */
export function sampleView() {
  const { value: sample, error } = openSample.need("sample");
  if (!sample) return error ? alertOf(error.text()) : loading();
  if (sample.question) return [h("p.status", null, t("sample_about")), blindCard(sample, sample.question)];
  return h(
    "section.card",
    { "data-key": "findings" },
    h("h2", null, t("sample_done", { count: sample.total })),
    sample.findings?.map((line) => h("p.finding", null, said(line))),
  );
}
