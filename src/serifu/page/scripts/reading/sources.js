// The suites and runs that the server offers.

import { t, when } from "../core/words.js";
import { picker } from "../shared/parts.js";

/** @param {Source} source */
const startOf = (source) => Date.parse(source.started) || 0;

/** The newest run comes first, and suites last. @param {Library} library */
export const newestFirst = (library) => library.sources.toReversed().sort((a, b) => startOf(b) - startOf(a));

/** @param {Source} one @param {Source} other */
export const isOlder = (one, other) => startOf(one) < startOf(other);

/** Whether its pass rate stands for its suites. @param {Source} source */
export const isFull = (source) => source.whole && !source.selection.length;

/** Runs differ in this when one took fewer suites, targets or characters. @param {Source} source */
export const scopeOf = (source) => JSON.stringify([source.suites.toSorted(), source.pairs]);

const MOST_PAIRS_NAMED = 4;

/** @param {Source} source */
export function scopeName({ suites, pairs }) {
  const names = suites.join(", ");
  if (!pairs.length) return names;
  const named = pairs.length > MOST_PAIRS_NAMED ? t("pairs", { count: pairs.length }) : pairs.join(", ");
  return `${names} [${named}]`;
}

/** @param {Source} source */
export const nameOf = (source) => (source.kind === "run" ? (source.path.split(/[\\/]/).pop() ?? "") : source.path);

/** What keeps it from being a full run, if anything. @param {Source} source */
export function shortfall(source) {
  if (source.running) return t("running");
  if (source.selection.length) return t("partial", { flags: source.selection.join(" ") });
  return source.whole ? "" : t("incomplete");
}

/** @param {string} label @param {Source[]} sources @param {string | undefined} chosen @param {(id: string) => string} link */
export function sourcePicker(label, sources, chosen, link) {
  /** @type {[string, string][]} */
  const choices = sources.map((each) => [
    each.id,
    [nameOf(each), when(each.started), shortfall(each)].filter(Boolean).join(" · "),
  ]);
  if (!sources.some((each) => each.id === chosen)) choices.unshift([chosen ?? "", "–"]);
  return picker(label, choices, chosen ?? "", link);
}
