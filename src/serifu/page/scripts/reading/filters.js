// Which cases the address asks for.

import { verdictsOf } from "../common/verdicts.js";
import { inBoth, term } from "../core/words.js";

/** @param {string} text */
const plainly = (text) => text.normalize("NFKC").toLowerCase();

/** @type {WeakMap<object, string>} */
const searchable = new WeakMap();

/** Every word must occur. @template {object} T @param {T[]} items @param {string | undefined} query @param {(item: T) => unknown[]} textsOf */
export function searched(items, query, textsOf) {
  const words = plainly(query ?? "")
    .split(/\s+/)
    .filter(Boolean);
  if (!words.length) return items;
  return items.filter((item) => {
    const text = searchable.get(item) ?? plainly(textsOf(item).flat(3).join("\n"));
    searchable.set(item, text);
    return words.every((word) => text.includes(word));
  });
}

/** The phrases of a check that holds are left out: a forbidden word would match every case that avoids it. @param {Verdict} verdict */
function verdictTexts({ status, detail, hint, question }) {
  if (!question) return status === "PASS" ? [] : [inBoth(detail), inBoth(hint)];
  const answers = question.precedents?.answers ?? [question.review];
  return [inBoth(question.text), question.judgement?.reason, ...answers.flatMap((each) => [each?.by, each?.note])];
}

/** @param {Turn} turn */
export const turnTexts = (turn) => [
  turn.input,
  turn.reply?.text,
  ...(turn.reply?.attachments ?? []),
  ...(turn.reply?.tool_calls ?? []).map((call) => JSON.stringify(Object.values(call))),
  ...verdictsOf(turn).flatMap(verdictTexts),
];

/** @param {Case} item */
const caseTexts = (item) => [
  item.suite,
  item.id,
  item.description,
  item.tags,
  item.history?.map((message) => message.content),
  item.attempts.map((attempt) => attempt.turns.map(turnTexts)),
];

/** Each broken condition of a failed case. `turn` is a number from 1, or "overall". @param {Case} item */
export function failuresOf(item) {
  if (item.status !== "FAIL") return [];
  return item.attempts.flatMap((attempt) =>
    attempt.turns.flatMap((turn, index) =>
      turn.verdicts
        .filter((verdict) => verdict.status === "FAIL")
        .map((verdict) => ({ check: verdict.check, turn: verdict.overall ? "overall" : String(index + 1) })),
    ),
  );
}

/** @param {string} key */
export const checkName = (key) => term("check_name", key);

/** Each filter's name in the address, and the values under which it finds a case. */
export const FACETS = {
  status: (/** @type {Case} */ item) => [item.status],
  in: (/** @type {Case} */ item) => [item.suite],
  target: (/** @type {Case} */ item) => [item.target ?? ""],
  character: (/** @type {Case} */ item) => [item.character ?? ""],
  tag: (/** @type {Case} */ item) => item.tags ?? [],
  check: (/** @type {Case} */ item) => failuresOf(item).map((each) => each.check),
  turn: (/** @type {Case} */ item) => failuresOf(item).map((each) => each.turn),
};

/** @template T @param {T[]} items @param {Record<string, (item: T) => string[]>} facets @param {Params} params */
export function narrowed(items, facets, params) {
  let kept = items;
  for (const [name, valuesOf] of Object.entries(facets)) {
    const wanted = params[name];
    if (wanted) kept = kept.filter((item) => valuesOf(item).includes(wanted));
  }
  return kept;
}

/** @param {Case[]} cases @param {string | undefined} query */
export const searchedCases = (cases, query) => searched(cases, query, caseTexts);
