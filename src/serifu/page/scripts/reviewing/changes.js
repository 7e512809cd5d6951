// How a conversation differs from one that a person answered, or from the one that was just on screen.

import { bubble } from "../common/conversation.js";
import { differences } from "../common/marks.js";
import { caseParams } from "../core/address.js";
import { h } from "../core/dom.js";
import { redraw, whenNew } from "../core/screen.js";
import { t, when } from "../core/words.js";
import { rest } from "./pacing.js";

/** @param {Edit} edit @param {number} turns @param {string} otherName @param {boolean} [isOtherNewer] */
function editPair({ turn, part, approved: other, shown }, turns, otherName, isOtherNewer) {
  const what = { input: t("input"), reply: t("reply"), calls: t("tool_call") }[part];
  const place = turns > 1 ? `${t("turn", { number: turn })} · ${what}` : what;
  const [older, newer] = isOtherNewer ? [shown, other] : [other, shown];
  const [olderName, newerName] = isOtherNewer ? [t("this_one"), otherName] : [otherName, t("this_one")];
  const [left, right] = differences(older, newer);
  return h(
    ".pair",
    null,
    bubble("edit", `${olderName} · ${place}`, older, older ? left : t("none")),
    bubble("edit", `${newerName} · ${place}`, newer, newer ? right : t("none")),
  );
}

/** The older conversation is always on the left. @param {Precedent} precedent @param {number} turns */
export function changesSince({ answer, later, edits, masked }, turns) {
  const who = { name: answer.by, time: when(answer.at) };
  const passed = later
    ? { title: t("changed_before", who), name: t("approved_later") }
    : { title: t("changed_since", who), name: t("approved") };
  const { title, name } = answer.verdict === "pass" ? passed : { title: t("since_failed", who), name: t("rejected") };
  const unseen = masked.length ? t("changed_under_mask") : t("changed_elsewhere");
  const caution = edits.length ? masked.length > 0 && t("mask_not_compared") : unseen;
  return h(
    answer.verdict === "pass" ? ".approved" : ".approved.rejected",
    null,
    h("h3", null, title),
    caution && h("p.aside", null, caution),
    (edits.length ? edits : masked).map((edit) => editPair(edit, turns, name, later)),
  );
}

/** @param {Turn | undefined} turn */
const partsOf = (turn) => ({
  input: turn?.input ?? "",
  calls: (turn?.reply?.tool_calls ?? []).map((call) => JSON.stringify(call)).join("\n"),
  reply: turn?.reply?.text ?? "",
});

/** @param {Attempt} before @param {Attempt} now */
function editsBetween(before, now) {
  /** @type {Edit[]} */
  const edits = [];
  for (let index = 0; index < Math.max(before.turns.length, now.turns.length); index++) {
    const [was, is] = [partsOf(before.turns[index]), partsOf(now.turns[index])];
    for (const part of /** @type {const} */ (["input", "calls", "reply"])) {
      if (was[part] !== is[part]) edits.push({ turn: index + 1, part, approved: was[part], shown: is[part] });
    }
  }
  return edits;
}

/** @param {Attempt} before @param {Attempt} now */
export function changesOnScreen(before, now) {
  const edits = editsBetween(before, now);
  if (!edits.length) return h("p.aside", null, t("changed_unseen"));
  return edits.map((edit) => editPair(edit, now.turns.length, t("as_opened")));
}

/** The hash of the conversation that each question is about. @param {Attempt} attempt */
const hashesIn = (attempt) =>
  new Map(
    attempt.turns.flatMap(({ verdicts }, turn) =>
      verdicts.flatMap(({ question }) => (question ? [[turn + question.id, question.conversation]] : [])),
    ),
  );

/** The hashes also tell a change that masking hides. @param {Attempt} before @param {Attempt} now */
function hasChanged(before, now) {
  const hashes = hashesIn(before);
  const isRehashed = [...hashesIn(now)].some(([question, hash]) => (hashes.get(question) ?? hash) !== hash);
  return isRehashed || editsBetween(before, now).length > 0;
}

/** @type {{ key: string, attempt: Attempt } | null} */
let opened = null;

/** Stays until the reader has seen it, or opens another case. @param {Run} run @param {Case} item @param {Attempt} attempt */
export function changeWhileOpen(run, item, attempt) {
  const key = JSON.stringify([run.id, caseParams(item), attempt.repeat]);
  if (opened?.key !== key || opened.attempt.status === "PENDING") opened = { key, attempt };
  if (!hasChanged(opened.attempt, attempt)) return null;
  whenNew("change", JSON.stringify([attempt.turns.map(partsOf), [...hashesIn(attempt)]]), () => {
    rest();
    document.querySelector(".changed")?.scrollIntoView({ block: "nearest" });
  });
  const onclick = () => {
    opened = null;
    redraw();
  };
  return h(
    ".approved.changed",
    { "data-key": "changed", role: "alert" },
    h("header", null, h("h3", null, t("changed_while_open")), h(".gap"), h("button", { onclick }, t("seen"))),
    changesOnScreen(opened.attempt, attempt),
  );
}
