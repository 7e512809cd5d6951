// The suites and runs that the server offers.

import { picker } from "../common/parts.js";
import { said, t, when } from "../core/words.js";

/** @param {Source} source */
const startOf = (source) => Date.parse(source.started) || 0;

/** A suite has none if all its cases need the bot. @param {Source} source */
export const hasResults = ({ kind, summary }) =>
  Boolean(summary && (kind === "run" || Object.values(summary).some(Boolean)));

/** @param {Source} source */
const rankOf = (source) => (hasResults(source) ? startOf(source) : -1);

/** The newest run comes first, then the suites, and last whatever has no results. @param {Library} library */
export const newestFirst = (library) => library.sources.toReversed().sort((a, b) => rankOf(b) - rankOf(a));

/** @param {Source} one @param {Source} other */
export const isOlder = (one, other) => startOf(one) < startOf(other);

/** Whether its pass rate stands for its suites. @param {Source} source */
export const isFull = (source) => source.whole && !source.selection.length;

/** Runs differ in this when one asked another bot, or took fewer suites, targets or characters. @param {Source} source */
export const scopeOf = (source) => JSON.stringify([source.suites.toSorted(), source.pairs, source.bot]);

const MOST_PAIRS_NAMED = 4;

/** @param {Source} source */
export function scopeName({ suites, pairs, bot, models }) {
  const named = pairs.length > MOST_PAIRS_NAMED ? t("pairs", { count: pairs.length }) : pairs.join(", ");
  if (named) return [`${suites.join(", ")} [${named}]`, said(bot)].filter(Boolean).join(" · ");
  return [suites.join(", "), said(bot), models.join(", ")].filter(Boolean).join(" · ");
}

/** @param {Source} source */
export function nameOf({ kind, path, shards }) {
  const [first, ...others] = shards;
  if (first) return t("joined_shards", { first, count: others.length });
  return kind === "run" ? (path.split(/[\\/]/).pop() ?? "") : path;
}

/** What keeps it from being a full run, if anything. @param {Source} source */
export function shortfall(source) {
  if (source.running) return t("running");
  if (source.selection.length) return t("partial", { flags: source.selection.join(" ") });
  if (source.left_out.length) return t("needs_bot");
  return source.whole ? "" : t("incomplete");
}

/** @param {string} label @param {Source[]} sources @param {string | undefined} chosen @param {(id: string) => string} link */
export function sourcePicker(label, sources, chosen, link) {
  /** @type {[string, string][]} */
  const choices = sources.map((each) => [
    each.id,
    [nameOf(each), each.kind === "run" && scopeName(each), when(each.started), shortfall(each)]
      .filter(Boolean)
      .join(" · "),
  ]);
  if (!sources.some((each) => each.id === chosen)) choices.unshift([chosen ?? "", "–"]);
  return picker(label, choices, chosen ?? "", link);
}
