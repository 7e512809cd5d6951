// One case in full, alone or beside the same case of the other targets and characters.

import { briefing, conversation, passCount, suiteOf, tellingAttempt } from "../common/conversation.js";
import { badge, fold, sign, tag } from "../common/parts.js";
import { caseParams, here, linkWith, shift } from "../core/address.js";
import { h } from "../core/dom.js";
import { isLive } from "../core/setup.js";
import { langOf, percent, t } from "../core/words.js";
import { answerForm } from "../reviewing/answer_form.js";
import { changeWhileOpen } from "../reviewing/changes.js";
import { replyName } from "../reviewing/teaching.js";
import { editLink } from "../workbench/editor.js";

/** @param {Run} run @param {Case} item @param {Content} [title] */
export function caseHeader(run, item, title = item.id) {
  const about = [run.suites.length > 1 && h("span", null, item.suite), item.place && h("span.place", null, item.place)];
  return [
    h(
      "header",
      null,
      h("h2", null, title),
      badge(item.status, passCount(item)),
      item.reliability?.flaky && tag(t("flaky")),
      item.known && tag(t("known")),
    ),
    h("p.facts", null, about, item.tags?.map(tag)),
    [item.description, item.skip].map((text) => text && h("p", { lang: langOf(text) }, text)),
  ];
}

/** @param {Case} item @param {Attempt | undefined} shown */
function repeats(item, shown) {
  if (item.attempts.length < 2) return null;
  const chip = (/** @type {Attempt} */ attempt) => {
    const onclick = () => shift(linkWith({ ...caseParams(item), attempt: String(attempt.repeat) }));
    const label = t("attempt", { number: attempt.repeat });
    return h("button.chip", { "aria-pressed": attempt === shown, onclick }, sign(attempt.status), label);
  };
  return [reliability(item), h(".chips", null, item.attempts.map(chip))];
}

/** @param {Case} item */
function reliability(item) {
  if (!item.reliability) return null;
  const { passes, interval, k, passK } = item.reliability;
  const text = t("repeats", {
    passes,
    total: item.attempts.length,
    low: percent(interval[0]),
    high: percent(interval[1]),
  });
  return h("p.facts", null, h("span", null, text), h("span", null, t("pass_k", { k, share: percent(passK) })));
}

/** @param {Run} run @param {Case} item @param {Attempt | undefined} attempt @param {boolean} answerable */
export function attemptOf(run, item, attempt, answerable) {
  if (!attempt) return null;
  const controlsFor = (/** @type {Verdict} */ verdict, /** @type {number} */ turn) =>
    answerable && verdict.question && answerForm(run, { item, attempt, turn, verdict, question: verdict.question });
  const selectionOf = (/** @type {number} */ turn) => (answerable ? replyName(item, turn) : undefined);
  return conversation(attempt.turns, {
    selectionOf,
    history: item.history,
    speaker: suiteOf(run, item)?.speaker,
    controlsFor,
  });
}

/** The same case under each target of its character or, where there is one target, each character. @param {Run} run @param {Case} item */
function counterparts(run, item) {
  const own = suiteOf(run, item);
  const pairs = run.suites.filter((suite) => suite.name === own?.name);
  const ofCharacter = pairs.filter((suite) => suite.character === own?.character);
  const keys = new Set((ofCharacter.length > 1 ? ofCharacter : pairs).map((suite) => suite.key));
  return keys.size > 1 ? run.cases.filter((each) => each.id === item.id && keys.has(each.suite)) : [];
}

/** @param {Run} run @param {Case} item */
function column(run, item) {
  const suite = suiteOf(run, item);
  const name = [suite?.target, suite?.character].filter(Boolean).join(" · ");
  const href = linkWith({ ...caseParams(item), across: undefined, attempt: undefined });
  const header = h("header", null, h("h3", null, h("a.link", { href }, name)), badge(item.status, passCount(item)));
  return h(".column", null, header, attemptOf(run, item, tellingAttempt(item), false));
}

/** @type {WeakMap<Run["suites"], Map<string, number>>} The attempt first shown, which stays while it is answered. */
const firstShown = new WeakMap();

/** @param {Run} run @param {Case} item */
function chosenAttempt(run, item) {
  const known = firstShown.get(run.suites) ?? new Map();
  firstShown.set(run.suites, known);
  const key = JSON.stringify(caseParams(item));
  const repeat = Number(here().params.attempt) || known.get(key);
  const attempt = item.attempts.find((each) => each.repeat === repeat) ?? tellingAttempt(item);
  if (attempt && !repeat) known.set(key, attempt.repeat);
  return attempt;
}

/** @param {Run} run @param {Case} item */
export function caseDetail(run, item) {
  const others = counterparts(run, item);
  const isAcross = others.length > 1 && here().params.across;
  const href = linkWith({ ...caseParams(item), across: isAcross ? undefined : "1" });
  const toggle =
    others.length > 1 && h("a.button", { href }, isAcross ? t("only_this") : t("across", { count: others.length }));
  if (isAcross) {
    return [
      h("header", null, h("h2", null, item.id), toggle),
      h(
        ".columns",
        null,
        others.map((each) => column(run, each)),
      ),
    ];
  }
  const attempt = chosenAttempt(run, item);
  return [
    caseHeader(run, item),
    h(".buttons", null, toggle, isLive && editLink(run, item)),
    repeats(item, attempt),
    isLive && attempt && changeWhileOpen(run, item, attempt),
    briefing(run, item),
    item.metadata && fold(t("metadata"), JSON.stringify(item.metadata, null, 2)),
    h("div", { "data-key": `attempt ${attempt?.repeat}` }, attemptOf(run, item, attempt, isLive)),
  ];
}
